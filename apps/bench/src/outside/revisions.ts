import { execFileSync } from 'node:child_process'
import { format } from 'prettier'
import { canParse, isScript } from './functions.ts'

/** One file, before and after a change that Hashline did not make. */
export interface FileRevision {
  path: string
  /** Where it comes from, for looking into a failure. */
  label: string
  before: string
  after: string
}

/** Larger files are bundles or generated. */
const MAX_CHARACTERS = 300_000
/** How many of its own changes a file goes back in a checkout. */
const CHECKOUT_DISTANCE = 10

const git = (repository: string, ...args: string[]) =>
  execFileSync('git', ['-C', repository, ...args], { encoding: 'utf8', maxBuffer: 2 ** 30, stdio: 'pipe' })

const isOrdinary = ({ before, after }: FileRevision) =>
  before !== after && [before, after].every((text) => text.length < MAX_CHARACTERS && !/[\0\r]/.test(text))

/** Each change to a source file, newest first. */
function loggedChanges(repository: string) {
  const log = git(
    repository,
    'log',
    '--raw',
    '--no-abbrev',
    '--no-merges',
    '--no-renames',
    '--diff-filter=M',
    '--format=',
  )
  return Array.from(log.matchAll(/^:100\d+ 100\d+ (\w+) (\w+) M\t(.+)$/gm), ([, older, newer, path]) => ({
    path: path!,
    older: older!,
    newer: newer!,
  })).filter(({ path }) => canParse(path))
}

function* between(
  repository: string,
  changes: { path: string; older: string; newer: string }[],
): Generator<FileRevision> {
  for (const { path, older, newer } of changes) {
    const [before, after] = [git(repository, 'cat-file', 'blob', older), git(repository, 'cat-file', 'blob', newer)]
    const revision = { path, label: `git diff ${older.slice(0, 10)} ${newer.slice(0, 10)}`, before, after }
    if (isOrdinary(revision)) yield revision
  }
}

const commits = (repository: string) => between(repository, loggedChanges(repository))

/** Goes back many changes at once, as a switch to an older branch does. */
function checkouts(repository: string): Generator<FileRevision> {
  const changes = loggedChanges(repository)
  const histories = Map.groupBy(changes, ({ path }) => path)
  const jumps = changes.flatMap((change) => {
    const history = histories.get(change.path)!
    const index = history.indexOf(change)
    const target = index % CHECKOUT_DISTANCE ? undefined : history[index + CHECKOUT_DISTANCE - 1]
    return target ? [{ path: change.path, older: change.newer, newer: target.older }] : []
  })
  return between(repository, jumps)
}

/** The file's own quotes and semicolons, so that a run leaves some functions as they were. */
function styleOf(text: string) {
  const count = (part: string) => text.split(part).length
  return { singleQuote: count("'") > count('"'), semi: count(';\n') * 20 > count('\n') }
}

/** Prettier formats scripts. `FORMATTER` names a shell command for other files, which filters its input. */
async function* formatterRuns(repository: string): AsyncGenerator<FileRevision> {
  const command = process.env.FORMATTER
  for (const path of git(repository, 'ls-tree', '-r', '-z', '--name-only', 'HEAD').split('\0')) {
    if (!(command ? canParse(path) && !isScript(path) : isScript(path))) continue
    try {
      const before = git(repository, 'cat-file', 'blob', `HEAD:${path}`)
      const after = command
        ? execFileSync('sh', ['-c', command], { input: before, encoding: 'utf8', stdio: 'pipe' })
        : await format(before, { filepath: path, ...styleOf(before) })
      const revision = { path, label: 'formatted', before, after }
      if (isOrdinary(revision)) yield revision
    } catch {
      // Repositories hold files that are broken on purpose.
    }
  }
}

export const REVISIONS = { Commits: commits, Checkouts: checkouts, 'Formatter runs': formatterRuns }
