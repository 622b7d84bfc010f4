// `FileSystem.search` for local files. ripgrep is given each file by name, since its own idea of what is ignored is
// not git's.
import { readFileSync, realpathSync, statSync } from 'node:fs'
import { HashlineError } from '../errors.ts'
import { MAX_FILE_BYTES } from '../limits.ts'
import type { Finding, Gap, ProjectPath, SearchOptions, Tally } from '../ports.ts'
import { listProject, startingAt } from './coverage.ts'

export { listProject }

export interface Ripgrep {
  /** The program's path. */
  binary: string
  /** Where relative paths start. */
  cwd: string
}

const COUNT = ['--count', '--binary']
/** Left to itself, ripgrep notices a NUL only in the part of a file that it reads for the matches. */
const HOLDS_NUL = ['--count', '--max-count=1', '--text', '--regexp=\\x00']
/** Up to this size, looking for one here is quicker than starting ripgrep for it. */
const SMALL_FILE_BYTES = 64 * 1024
const LINES = ['--text', '--no-heading', '--line-number', '--column', '--field-match-separator=\\x00', '--threads=1']
const SHORTENED = ['--max-columns=400', '--max-columns-preview']
/** Windows takes a command line of 32,767. */
const MAX_COMMAND_CHARACTERS = process.platform === 'win32' ? 30_000 : 200_000
const MAX_PROCESSES = 4
const MAX_COMPLAINT_CHARACTERS = 100_000
const UNREADABLE = /^(?:rg: )?(.+?): (?:IO error for operation on .*: )?[^:]*\(os error (\d+)\)$/gm

const EVERY_MATCH: SearchOptions = { multiline: false, wants: () => true, limit: Infinity, perFile: 2 ** 32 }

/**
 * To give a column, or to match across lines, ripgrep spends memory and time on every match in a line, and a minified
 * one can have millions. Taking in the rest of the line leaves it one.
 */
const toEndOfLine = (pattern: string) => String.raw`(?:${pattern})(?-u:[^\n]*)`

/** With a space, and the quotes that it may need. */
const lengthOnCommandLine = (path: string) => path.length + 3

/**
 * Counts the matches of every file in parallel, then lists the lines of the first files by name, so a search that is
 * cut gives the same lines each time.
 */
export async function* ripgrep(
  program: Ripgrep,
  pattern: string,
  path: string,
  options = EVERY_MATCH,
): AsyncIterable<Finding> {
  const search = new LocalSearch(program, pattern, options)
  await search.count(path)
  yield* search.lines()
  yield* search.summary()
}

class LocalSearch {
  readonly #program: Ripgrep
  readonly #pattern: string
  readonly #options: SearchOptions
  readonly #roomForPaths: number
  readonly #tallies: Tally[] = []
  readonly #files: string[] = []
  readonly #folders: string[] = []
  readonly #links: string[] = []
  readonly #ignored: string[] = []
  readonly #unreadable = new Set<string>()
  /** The searched path, with a slash after a folder's. */
  #top = ''
  #hasLines = false

  constructor(program: Ripgrep, pattern: string, options: SearchOptions) {
    this.#program = program
    this.#pattern = pattern
    this.#options = options
    // Quoting can double a pattern.
    this.#roomForPaths = Math.max(1000, MAX_COMMAND_CHARACTERS - 2 * pattern.length)
  }

  /** The walk goes on while ripgrep reads the files that it has found so far. */
  async count(path: string): Promise<void> {
    const { cwd } = this.#program
    const { wants, signal } = this.#options
    const isFolder = statSync(startingAt(cwd, path), { throwIfNoEntry: false })?.isDirectory()
    const entries: AsyncIterable<ProjectPath> | ProjectPath[] = isFolder
      ? listProject(cwd, path, signal)
      : [{ path: '', kind: 'file' }]
    this.#top = path.replace(/(?<![\\/])$/, isFolder ? '/' : '')
    const counting: Promise<void>[] = []
    let [counted, length] = [0, 0]
    for await (const entry of entries) {
      const found = this.#top + entry.path
      if (entry.kind === 'folder') this.#folders.push(found)
      else if (entry.kind === 'link') this.#links.push(found)
      else if (entry.kind === 'unreadable') this.#unreadable.add(found)
      else if (!entry.isFolder && !wants(found)) continue
      else if (entry.kind === 'ignored') this.#ignored.push(found)
      else {
        this.#files.push(found)
        length += lengthOnCommandLine(found)
      }
      if (length < this.#roomForPaths) continue
      await counting.at(-MAX_PROCESSES)
      const batch = this.#countIn(this.#files.slice(counted))
      // Its failure is thrown where it is awaited.
      batch.catch(() => {})
      counting.push(batch)
      counted = this.#files.length
      length = 0
    }
    await Promise.all([...counting, this.#countIn(this.#files.slice(counted))])
    this.#tallies.sort((a, b) => (a.path < b.path ? -1 : 1))
  }

  async #countIn(files: readonly string[]): Promise<void> {
    const pattern = this.#options.multiline ? toEndOfLine(this.#pattern) : this.#pattern
    for await (const [path, count] of this.#run([...COUNT, `--regexp=${pattern}`], files)) {
      this.#tallies.push({ path, count: Number(count) })
    }
  }

  /** The first matching lines. A file whose lines are all given has its count set to theirs. */
  async *lines(): AsyncIterable<Finding> {
    const { perFile } = this.#options
    let { limit } = this.#options
    const flags = [...LINES, ...SHORTENED, `--max-count=${perFile}`, `--regexp=${toEndOfLine(this.#pattern)}`]
    for (let next = 0; next < this.#tallies.length && limit > 0;) {
      const batch = new Map<string, { tally: Tally; listed: number }>()
      const suspects: string[] = []
      for (let lines = 0, length = 0; next < this.#tallies.length && lines < limit && length < this.#roomForPaths;) {
        const tally = this.#tallies[next++]!
        const { path } = tally
        const file = startingAt(this.#program.cwd, path)
        const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0
        if (size > MAX_FILE_BYTES) {
          yield { gap: 'large', path }
          continue
        }
        batch.set(path, { tally, listed: 0 })
        if (!size || size > SMALL_FILE_BYTES || mayHoldNul(file)) suspects.push(path)
        lines += Math.min(tally.count, perFile)
        length += lengthOnCommandLine(path)
      }
      for await (const [path] of this.#run(HOLDS_NUL, suspects, false)) {
        batch.delete(path)
        yield { gap: 'binary', path }
      }

      let cutAt: string | undefined
      for await (const [path, rest] of this.#run(flags, [...batch.keys()])) {
        const [, line, column, text] = /^(\d+)\0(?:(\d+)\0)?(.*?)\r?$/s.exec(rest) ?? []
        if (!line || batch.get(path)!.listed >= perFile) continue
        batch.get(path)!.listed++
        this.#hasLines = true
        yield { path, line: Number(line), column: column ? Number(column) - 1 : undefined, text }
        if (--limit > 0) continue
        cutAt = path
        break
      }
      for (const [path, { tally, listed }] of batch) {
        if (path === cutAt) break
        if (listed < perFile) tally.count = listed
      }
    }
  }

  /** The count of each file, and where the search fell short. */
  *summary(): Iterable<Finding> {
    yield* this.#tallies.filter(({ count }) => count)
    if (!this.#files.length && !this.#unreadable.size) yield { gap: 'empty' }
    for (const path of this.#unreadable) yield { gap: 'unreadable', path }
    if (!this.#hasLines) for (const path of this.#ignored) yield { gap: 'ignored', path }
    if (this.#links.length && (!this.#hasLines || this.#options.wantsLinks)) yield* this.#linksElsewhere()
  }

  /** The links whose targets were not searched under their own names. */
  *#linksElsewhere(): Iterable<Gap> {
    const real = (path: string) => realpathSync.native(startingAt(this.#program.cwd, path))
    const top = `${real(this.#top)}/`.replaceAll('\\', '/')
    const searched = new Set([this.#top, ...this.#files, ...this.#folders])
    for (const path of this.#links) {
      try {
        const target = real(path).replaceAll('\\', '/')
        if (`${target}/`.startsWith(top) && searched.has(this.#top + target.slice(top.length))) continue
        const info = statSync(target)
        if (info.isDirectory()) yield { gap: 'link', path, isFolder: true }
        else if (info.isFile() && this.#options.wants(path)) yield { gap: 'link', path }
      } catch {
        // It leads nowhere.
      }
    }
  }

  /** Yields each line of ripgrep's output for these files, split after its path. */
  async *#run(
    args: readonly string[],
    files: readonly string[],
    multiline = this.#options.multiline,
  ): AsyncIterable<[path: string, rest: string]> {
    if (!files.length) return
    const { binary, cwd } = this.#program
    const { encoding = 'auto', signal } = this.#options
    // Loaded late, so that commands that do not search start sooner.
    const { spawn } = await import('node:child_process')
    signal?.throwIfAborted()
    const modes = ['--no-config', '--no-ignore', '--no-mmap', '--null', '--with-filename', `--encoding=${encoding}`]
    const flags = [...modes, ...(multiline ? ['--multiline'] : []), ...args, '--', ...files]
    const child = spawn(binary, flags, { cwd, signal, stdio: ['ignore', 'pipe', 'pipe'] })
    let complaint = ''
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      if (complaint.length < MAX_COMPLAINT_CHARACTERS) complaint += text
    })
    const ended = new Promise<Error | number | null>((resolve) => child.on('error', resolve).once('close', resolve))
    try {
      yield* splitAtPaths(child.stdout.setEncoding('utf8'))
      const status = await ended
      signal?.throwIfAborted()
      this.#judge(status, complaint)
    } finally {
      child.kill()
    }
  }

  #judge(status: Error | number | null, complaint: string): void {
    if (typeof status !== 'number' || status > 2) {
      const cause = status instanceof Error ? status.message : 'it was stopped, perhaps for lack of memory'
      throw new HashlineError('E_ACCESS', `ripgrep failed: ${cause}. Narrow the search.`)
    }
    const failures = [...complaint.matchAll(UNREADABLE)]
    // Error 2 is for a file that has just gone, or one whose name is not UTF-8.
    for (const [, path, code] of failures) if (code !== '2' || path!.includes('\uFFFD')) this.#unreadable.add(path!)
    if (status !== 2 || failures.length) return
    throw new HashlineError(/regex|pattern/.test(complaint) ? 'E_BAD_SHAPE' : 'E_ACCESS', complaint.slice(0, 30_000))
  }
}

/** A zero byte may also be half of a character in UTF-16, which ripgrep can tell. */
function mayHoldNul(file: string): boolean {
  try {
    return readFileSync(file).includes(0)
  } catch {
    return true
  }
}

/** A NUL follows each path. A line with none is the start of a name that holds a newline. */
async function* splitAtPaths(output: AsyncIterable<string>): AsyncIterable<[path: string, rest: string]> {
  let [partial, start] = ['', '']
  // Not readline, which also ends a line at U+2028.
  for await (const chunk of output) {
    const lines = (partial + chunk).split('\n')
    partial = lines.pop()!
    for (const line of lines) {
      const cut = line.indexOf('\0')
      if (cut >= 0) yield [start + line.slice(0, cut), line.slice(cut + 1)]
      start = cut >= 0 ? '' : `${start}${line}\n`
    }
  }
}
