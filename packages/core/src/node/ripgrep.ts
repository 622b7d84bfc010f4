import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { MAX_FILE_BYTES } from '../limits.ts'
import type { Finding, SearchOptions, Tally } from '../ports.ts'
import { linksBeside } from './links.ts'
import { type Ripgrep, runRipgrep } from './run-ripgrep.ts'
import { hiddenWorktreeTest } from './worktrees.ts'

const WALK = ['--hidden', '--no-require-git', '--glob=!.{git,hg,svn,jj}']
const COUNT = [...WALK, '--count', '--with-filename', '--binary']
const LINES = ['--with-filename', '--no-heading', '--line-number', '--column', '--threads=1', '--no-mmap']
const SHORTENED = ['--max-columns=400', '--max-columns-preview']
/** Windows takes a command line of 32,767. */
const MAX_PATH_CHARACTERS = 10_000

const EVERY_MATCH: SearchOptions = { multiline: false, wants: () => true, limit: Infinity, perFile: 2 ** 32 }

/**
 * To give a column, or to match across lines, ripgrep spends memory and time on every match in a line, and a minified
 * one can have millions. Taking in the rest of the line leaves it one.
 */
const toEndOfLine = (pattern: string) => String.raw`(?:${pattern})(?-u:[^\n]*)`

type Run = (args: readonly string[], separator?: string) => AsyncIterable<string>

/**
 * `FileSystem.search` for local files. It counts the matches of every file in parallel, then lists the lines of the
 * first files by name, so a search that is cut gives the same lines each time.
 */
export async function* ripgrep(
  program: Ripgrep,
  pattern: string,
  path: string,
  options = EVERY_MATCH,
): AsyncIterable<Finding> {
  const { wants, multiline, encoding, signal } = options
  const unreadable = new Set<string>()
  const modes = [multiline ? '--multiline' : '--no-multiline', `--encoding=${encoding ?? 'auto'}`]
  const run: Run = (args, separator) => runRipgrep({ ...program, signal }, [...modes, ...args], unreadable, separator)

  const isInWorktree = hiddenWorktreeTest(program.cwd, path)
  const counted = multiline ? toEndOfLine(pattern) : pattern
  async function count(...flags: string[]): Promise<Tally[]> {
    const found: Tally[] = []
    for await (const [file, lines] of byFile(run([...COUNT, ...flags, `--regexp=${counted}`, '--', path]))) {
      if (wants(file) && !isInWorktree(file)) found.push({ path: file, count: Number(lines) })
    }
    return found.sort((a, b) => (a.path < b.path ? -1 : 1))
  }
  async function list(...flags: string[]): Promise<string[]> {
    const found: string[] = []
    for await (const file of run([...WALK, ...flags, '--files', '--', path], '\0')) found.push(file)
    return found
  }

  let tallies = await count()
  let files = tallies.length ? [] : await list()
  // Whoever names a folder whose every file is ignored, such as `.venv`, means those files.
  const isNamed = resolve(program.cwd, path) !== resolve(program.cwd)
  if (!tallies.length && isNamed && files.every((file) => /\.(git)?keep$/.test(file))) {
    tallies = await count('--no-ignore')
    if (!tallies.length) files = await list('--no-ignore')
  }

  yield* tallies
  if (tallies.length) yield* listLines(run, program.cwd, pattern, tallies, options, unreadable)
  else {
    const hasFiles = files.some(wants)
    if (!hasFiles && !unreadable.size) yield { gap: 'empty' }
    for await (const { link, leadsOut } of linksBeside(files, program.cwd, path)) {
      signal?.throwIfAborted()
      if (leadsOut || (!hasFiles && wants(link))) yield { gap: 'link', path: link }
    }
  }
  for (const file of unreadable) yield { gap: 'unreadable', path: file }
}

/** Splits each line at the NUL after its path. Only the notice of a binary file has none, or a name with a newline. */
async function* byFile(lines: AsyncIterable<string>): AsyncIterable<[path: string, rest: string]> {
  let start = ''
  for await (const line of lines) {
    const cut = line.indexOf('\0')
    if (cut >= 0) yield [start + line.slice(0, cut), line.slice(cut + 1)]
    start = cut >= 0 || /binary file/.test(line) ? '' : `${start}${line}\n`
  }
}

async function* listLines(
  run: Run,
  cwd: string,
  pattern: string,
  tallies: readonly Tally[],
  { limit, perFile }: SearchOptions,
  unreadable: ReadonlySet<string>,
): AsyncIterable<Finding> {
  const flags = [...LINES, ...SHORTENED, `--max-count=${perFile}`, `--regexp=${toEndOfLine(pattern)}`, '--']
  for (let next = 0; next < tallies.length && limit > 0;) {
    const counts = new Map<string, number>()
    for (let lines = 0, length = 0; next < tallies.length && lines < limit && length < MAX_PATH_CHARACTERS;) {
      const { path, count } = tallies[next++]!
      if ((statSync(resolve(cwd, path), { throwIfNoEntry: false })?.size ?? 0) > MAX_FILE_BYTES) {
        yield { gap: 'large', path }
        continue
      }
      counts.set(path, 0)
      lines += Math.min(count, perFile)
      length += path.length + 1
    }
    if (!counts.size) return
    let last: string | undefined
    for await (const [path, rest] of byFile(run([...flags, ...counts.keys()]))) {
      const [, line, column, text] = /^(\d+):(\d+):(.*?)\r?$/s.exec(rest) ?? []
      if (!line || counts.get(path)! >= perFile) continue
      counts.set((last = path), counts.get(path)! + 1)
      yield { path, line: Number(line), column: Number(column) - 1, text }
      if (--limit === 0) break
    }
    for (const [path, count] of counts) {
      if (!limit && path === last) break
      if (!count && !unreadable.has(path)) yield { gap: 'binary', path }
    }
  }
}
