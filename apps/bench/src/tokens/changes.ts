import { execFileSync } from 'node:child_process'
import { existsSync, globSync, mkdtempSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { diffArrays } from 'diff'

export interface ReplayedHunk {
  /** 0-based, in the old file. */
  start: number
  removed: string[]
  added: string[]
}

export interface ReplayedFile {
  path: string
  before: string
  after: string
  hunks: ReplayedHunk[]
}

const RELEASES = [
  { name: 'express', versions: ['4.17.1', '4.21.2'], glob: 'lib/**/*.js' },
  { name: 'rxjs', versions: ['7.5.7', '7.8.1'], glob: 'src/**/*.ts' },
  { name: 'node-gyp', versions: ['10.0.1', '10.2.0'], glob: '**/*.py' },
  { name: 'nan', versions: ['2.17.0', '2.22.0'], glob: '*.h' },
  { name: 'bootstrap', versions: ['5.3.0', '5.3.3'], glob: 'scss/**/*.scss' },
]

const SOURCE_FILE = /\.([cm]?[jt]sx?|py|rs|go|java|c|cc|cpp|h|cs|rb)$/
const FILES_A_REPOSITORY = 40

function download(spec: string, under: string): string {
  const cwd = mkdtempSync(join(under, 'package-'))
  const tarball = execFileSync('npm', ['pack', '--silent', '--ignore-scripts', spec], { cwd, encoding: 'utf8' }).trim()
  execFileSync('tar', ['-xzf', tarball], { cwd })
  return join(cwd, 'package')
}

export function changeOf(path: string, before: string, after: string): ReplayedFile[] {
  // Edits of whole lines cannot express a change of line endings, in either tool.
  const isPlain = [before, after].every((text) => text.endsWith('\n') && !/[\r\uFEFF]/.test(text))
  return isPlain && before !== after ? [{ path, before, after, hunks: hunksBetween(before, after) }] : []
}

/** For each package, the files that differ between two published versions. */
export const releaseChanges = (scratch: string): ReplayedFile[][] =>
  RELEASES.map(({ name, versions, glob }) => {
    const [older, newer] = versions.map((version) => download(`${name}@${version}`, scratch)) as [string, string]
    const paths = globSync(glob, { cwd: older }).filter((path) => existsSync(join(newer, path)))
    return paths
      .sort()
      .flatMap((path) =>
        changeOf(path, readFileSync(join(older, path), 'utf8'), readFileSync(join(newer, path), 'utf8')),
      )
  })

/** The latest change of each of the source files that a git repository changed last. */
export function commitChanges(repository: string): ReplayedFile[] {
  const git = (...args: string[]) =>
    execFileSync('git', ['-C', repository, ...args], { encoding: 'utf8', maxBuffer: 2 ** 30 })
  const log = git(
    'log',
    '--no-merges',
    '--no-renames',
    '--diff-filter=M',
    '--raw',
    '--no-abbrev',
    '--format=',
    '-n',
    '1000',
  )
  const changes = new Map<string, ReplayedFile>()
  for (const [, before = '', after = '', path = ''] of log.matchAll(/^:100\d+ 100\d+ (\w+) (\w+) M\t(.+)$/gm)) {
    if (changes.size === FILES_A_REPOSITORY) break
    if (changes.has(path) || !SOURCE_FILE.test(path)) continue
    for (const change of changeOf(path, git('cat-file', 'blob', before), git('cat-file', 'blob', after)))
      changes.set(path, change)
  }
  return [...changes.values()]
}

export const linesOf = (text: string): string[] => text.split('\n').slice(0, -1)

function hunksBetween(before: string, after: string): ReplayedHunk[] {
  const hunks: ReplayedHunk[] = []
  let line = 0
  for (const { added, removed, value } of diffArrays(linesOf(before), linesOf(after))) {
    if (added || removed) {
      const last = hunks.at(-1)
      if (!last || last.start + last.removed.length < line) hunks.push({ start: line, removed: [], added: [] })
      hunks.at(-1)![added ? 'added' : 'removed'].push(...value)
    }
    if (!added) line += value.length
  }
  return hunks
}
