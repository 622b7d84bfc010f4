// Which files are part of a project: what `git ls-files --cached --others --exclude-standard` would list, in nested
// repositories and submodules too. Searches, folder trees and history all take their files from here.
import { existsSync, lstatSync, readdirSync, realpathSync } from 'node:fs'
import { dirname, isAbsolute, join, relative, sep } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import type { ProjectPath } from '../ports.ts'
import { isMissing } from './errno.ts'
import { asBytes, foldCase, IgnoreRules } from './git/ignore-rules.ts'
import {
  findRepository,
  type GitSettings,
  isWorktree,
  readText,
  type Repository,
  repositoryAt,
  settingsOf,
  trackedPaths,
} from './git/repository.ts'

export interface WalkOptions {
  /** Outside a repository, the ignore files from this folder down apply, if it holds the one that is walked. */
  cwd?: string
  /** Take no notice of ignore files. */
  includeIgnored?: boolean
  /** Lists a folder, by its real path. A caller that walks often can answer from a cache. */
  readFolder?: (
    path: string,
  ) => readonly ({ name: string } & Record<'isFile' | 'isDirectory' | 'isSymbolicLink', () => boolean>)[]
}

/** The weakest first. */
const IGNORE_FILES = ['.gitignore', '.ignore']
const VERSION_CONTROL = new Set(['.git', '.hg', '.svn', '.jj'])
/** What keeps an empty folder in a repository. */
const PLACEHOLDER = /\.(keep|gitkeep|gitignore)$/
/** Between these, the host's other work gets its turn. */
const ENTRIES_AT_ONCE = 1000

/**
 * Yields all that is in a folder, level by level. Whoever starts in an ignored folder means its files,
 * and if nothing in it is tracked, the rules from above are dropped.
 */
export function* walkProject(folder: string, options: WalkOptions = {}): Generator<ProjectPath> {
  const { includeIgnored, readFolder = (path) => readdirSync(path, { withFileTypes: true }) } = options
  const start = realpathSync.native(folder)
  const waiting = [{ real: start, prefix: '', above: rulesAbove(start, options.cwd) }]
  const checkouts = new Set<Checkout>()
  for (const { real, prefix, above } of waiting) {
    let entries
    try {
      entries = readFolder(real)
    } catch (error) {
      // A name that is not UTF-8 cannot be spelled again, so it seems to be missing.
      if (!isMissing(error) || prefix.includes('\uFFFD')) yield { path: prefix.slice(0, -1), kind: 'unreadable' }
      continue
    }
    const hasGit = entries.some(({ name }) => name === '.git')
    // A worktree in a hidden folder, such as `.claude/worktrees`, is another agent's copy of the project.
    if (hasGit && /(^|\/)\./.test(prefix) && isWorktree(real)) continue
    if (prefix) yield { path: prefix.slice(0, -1), kind: 'folder' }

    const hasFile = (wanted: string) => entries.some((entry) => entry.name === wanted && entry.isFile())
    const rules = above.enter(real, hasGit ? repositoryAt(real) : undefined, IGNORE_FILES.filter(hasFile))
    checkouts.add(rules.checkout)
    for (const entry of entries) {
      const { name } = entry
      if (VERSION_CONTROL.has(name)) continue
      const path = prefix + name
      const isFolder = entry.isDirectory()
      const isIgnored = !includeIgnored && rules.ignores(name, isFolder)
      if (isIgnored && !rules.tracks(name, isFolder)) yield { path, kind: 'ignored', isFolder }
      else if (isFolder) {
        const inner = real.endsWith(sep) ? real + name : real + sep + name
        waiting.push({ real: inner, prefix: `${path}/`, above: rules.into(name, isIgnored ? 'all' : 'same') })
      } else if (entry.isFile()) yield { path, kind: 'file' }
      else if (entry.isSymbolicLink()) yield { path, kind: 'link' }
    }
  }
  for (const { repository, isDamaged } of checkouts) {
    if (isDamaged)
      yield { path: relative(start, join(repository!.root, '.git')).replaceAll(sep, '/'), kind: 'unreadable' }
  }
}

/**
 * `FileSystem.list` for local folders. Whoever names a folder whose every file is ignored, such as `.venv`, means those
 * files.
 */
export async function* listProject(cwd: string, path: string, signal?: AbortSignal): AsyncIterable<ProjectPath> {
  const folder = realpathSync.native(startingAt(cwd, path))
  const includeIgnored =
    folder !== realpathSync.native(cwd) &&
    walkProject(folder, { cwd }).every(({ path, kind }) => kind !== 'file' || PLACEHOLDER.test(path))
  let count = 0
  for (const entry of walkProject(folder, { cwd, includeIgnored })) {
    if (++count % ENTRIES_AT_ONCE === 0) await setImmediate()
    signal?.throwIfAborted()
    yield entry
  }
}

/** Not `resolve`, which would drop `link/..` before the link is followed. */
export const startingAt = (cwd: string, path: string): string => (isAbsolute(path) ? path : cwd + sep + path)

/** The rules that reach a folder from those above it. */
function rulesAbove(start: string, cwd: string | undefined): FolderRules {
  const repository = findRepository(start)
  const top = repository?.root ?? topWithoutGit(start, cwd)
  let rules = FolderRules.atTop(repository)
  let real = top
  for (const name of relative(top, start).split(sep).filter(Boolean)) {
    const files = IGNORE_FILES.filter((file) => lstatSync(join(real, file), { throwIfNoEntry: false })?.isFile())
    rules = rules.enter(real, undefined, files)
    const isApart = VERSION_CONTROL.has(name) || (rules.ignores(name, true) && !rules.tracks(name, true))
    rules = rules.into(name, isApart ? 'none' : 'same')
    real = join(real, name)
  }
  return rules
}

/** Jujutsu reads `.gitignore` files too. */
function topWithoutGit(start: string, cwd: string | undefined): string {
  const working = cwd && existsSync(cwd) ? realpathSync.native(cwd) : start
  let top = start
  for (let folder = start; folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, '.jj'))) return folder
    if (folder === working) top = folder
  }
  return top
}

/** A repository, or a folder outside any. */
class Checkout {
  readonly repository: Repository | undefined
  readonly settings: GitSettings
  /** Whether its index was needed and could not be read. */
  isDamaged = false
  #tracked: string[] | undefined

  constructor(repository: Repository | undefined) {
    this.repository = repository
    this.settings = settingsOf(repository)
  }

  /** A name as the rules and the index are compared with it. Git on macOS composes accents. */
  spell(name: string): string {
    return this.#fold(asBytes(process.platform === 'darwin' ? name.normalize() : name))
  }

  readRules(file: string, base: string): IgnoreRules[] {
    const text = readText(file, 'latin1')
    return text ? [new IgnoreRules(this.#fold(text), base)] : []
  }

  /** Whether this path, or with `isFolder` any under it, is tracked. The index is read only once that is asked. */
  tracks(path: string, isFolder: boolean): boolean {
    if (!this.repository) return false
    if (!this.#tracked) {
      const paths = trackedPaths(this.repository, this.settings)
      this.isDamaged = !paths
      this.#tracked = (this.settings.ignoresCase ? paths?.map(foldCase).sort() : paths) ?? []
    }
    return this.#firstFrom(path) === path || (isFolder && this.#firstFrom(`${path}/`).startsWith(`${path}/`))
  }

  #firstFrom(path: string): string {
    const tracked = this.#tracked!
    let [low, high] = [0, tracked.length]
    while (low < high) {
      const middle = (low + high) >>> 1
      if (tracked[middle]! < path) low = middle + 1
      else high = middle
    }
    return tracked[low] ?? ''
  }

  #fold(text: string): string {
    return this.settings.ignoresCase ? foldCase(text) : text
  }
}

/** What decides which of one folder's entries are left out. */
class FolderRules {
  readonly checkout: Checkout
  /** From the top of the checkout, as it spells names, with a slash after each. */
  readonly #path: string
  /** The strongest first. In an ignored folder, which is entered for its tracked files, no rule brings others back. */
  readonly #rules: readonly IgnoreRules[] | 'all'

  private constructor(checkout: Checkout, path: string, rules: readonly IgnoreRules[] | 'all') {
    this.checkout = checkout
    this.#path = path
    this.#rules = rules
  }

  static atTop(repository: Repository | undefined): FolderRules {
    const checkout = new Checkout(repository)
    const rules = checkout.settings.excludeFiles.flatMap((file) => checkout.readRules(file, ''))
    return new FolderRules(checkout, '', rules.reverse())
  }

  /** Adds the folder's own ignore files. A repository starts afresh. */
  enter(real: string, repository: Repository | undefined, files: readonly string[]): FolderRules {
    if (repository && this.#path) return FolderRules.atTop(repository).enter(real, undefined, files)
    if (!files.length || this.#rules === 'all') return this
    const own = files.flatMap((file) => this.checkout.readRules(join(real, file), this.#path))
    return new FolderRules(this.checkout, this.#path, [...own.reverse(), ...this.#rules])
  }

  /** The rules that reach a subfolder, which leave out the `same`, `all` or `none`. */
  into(name: string, leftOut: 'same' | 'all' | 'none'): FolderRules {
    const rules = leftOut === 'same' ? this.#rules : leftOut === 'all' ? leftOut : []
    return new FolderRules(this.checkout, `${this.#path}${this.checkout.spell(name)}/`, rules)
  }

  ignores(name: string, isFolder: boolean): boolean {
    if (this.#rules === 'all') return true
    const spelled = this.checkout.spell(name)
    for (const rules of this.#rules) {
      const verdict = rules.ignores(this.#path, spelled, isFolder)
      if (verdict !== undefined) return verdict
    }
    return false
  }

  tracks(name: string, isFolder: boolean): boolean {
    return this.checkout.tracks(this.#path + this.checkout.spell(name), isFolder)
  }
}
