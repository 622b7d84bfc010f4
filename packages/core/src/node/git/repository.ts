// What a search needs of a git repository, read from its files. Git is never run: it may not be installed, and a
// repository's settings, which an agent can write, can name programs for it to start.
import { readFileSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, resolve, sep } from 'node:path'
import { MAX_FILE_BYTES } from '../../limits.ts'
import { isMissing } from '../errno.ts'
import { asBytes, foldCase, pathMatcher } from './ignore-rules.ts'
import { pathsInIndex } from './index-file.ts'

export interface Repository {
  /** The top of its checkout. */
  root: string
  /** Holds this checkout's `HEAD` and index. */
  gitFolder: string
  /** Holds what all worktrees share: settings, branches and `info/exclude`. */
  commonFolder: string
}

/** The repository whose checkout holds this folder, which must be a real path. */
export function findRepository(folder: string): Repository | undefined {
  return repositoryAt(folder) ?? (dirname(folder) === folder ? undefined : findRepository(dirname(folder)))
}

export function repositoryAt(root: string): Repository | undefined {
  const gitFolder = resolve(root, pointerAt(root) ?? '.git')
  if (!readText(join(gitFolder, 'HEAD'))) return undefined
  return { root, gitFolder, commonFolder: resolve(gitFolder, readText(join(gitFolder, 'commondir')).trim()) }
}

/** In a worktree or a submodule, `.git` is a file that names the real folder. */
const pointerAt = (root: string) => /^gitdir: (.+)/.exec(readText(join(root, '.git')))?.[1]

export const isWorktree = (folder: string): boolean => /[\\/]worktrees[\\/][^\\/]+$/.test(pointerAt(folder) ?? '')

/** Empty for anything but a readable file of a sane size: to open a pipe would be to wait for ever. */
export function readText(path: string, encoding: 'utf8' | 'latin1' = 'utf8'): string {
  try {
    const info = statSync(path, { throwIfNoEntry: false })
    return info?.isFile() && info.size <= MAX_FILE_BYTES ? readFileSync(path, encoding) : ''
  } catch {
    return ''
  }
}

export interface GitSettings {
  /** The ignore files that lie outside the checkout, the weakest first. */
  excludeFiles: string[]
  ignoresCase: boolean
  hashBytes: number
}

/** With no repository, the user's own settings. */
export function settingsOf(repository: Repository | undefined): GitSettings {
  const { env } = process
  const userFolder = join(env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git')
  const files = [
    ...(isTrue(env.GIT_CONFIG_NOSYSTEM) ? [] : [env.GIT_CONFIG_SYSTEM ?? '/etc/gitconfig']),
    ...(env.GIT_CONFIG_GLOBAL ? [env.GIT_CONFIG_GLOBAL] : [join(userFolder, 'config'), join(homedir(), '.gitconfig')]),
    ...(repository ? [join(repository.commonFolder, 'config'), join(repository.gitFolder, 'config.worktree')] : []),
  ]
  const values = new Map(files.flatMap((file) => [...readConfig(file, repository, new Set())]))
  const global = expandHome(values.get('core.excludesfile') ?? join(userFolder, 'ignore'))
  return {
    excludeFiles: repository
      ? [resolve(repository.root, global), join(repository.commonFolder, 'info', 'exclude')]
      : [global],
    ignoresCase: isTrue(values.get('core.ignorecase')),
    hashBytes: values.get('extensions.objectformat') === 'sha256' ? 32 : 20,
  }
}

const isTrue = (value = '') => /^(true|yes|on|1)$/i.test(value)

const expandHome = (path: string) => path.replace(/^~(?=\/)/, homedir)

const SECTION = /^\s*\[([\w.-]+)(?:\s+"(.*?)")?\]/
const SETTING = /^\s*([a-z][\w-]*)\s*(?:=((?:"(?:\\.|[^"\\])*"|\\.|[^"\\#;])*))?/i

/** Each `section.name` with its value, in order, and those of the files that it includes. */
function* readConfig(file: string, repository: Repository | undefined, read: Set<string>): Iterable<[string, string]> {
  if (read.has(file)) return
  read.add(file)
  let section = ''
  for (const line of readText(file)
    .replaceAll(/\\\r?\n/g, '')
    .split(/\r?\n/)) {
    const [header = '', title, subsection] = SECTION.exec(line) ?? []
    if (title) section = title.toLowerCase() + (subsection === undefined ? '' : `.${subsection}`)
    if (section.startsWith('includeif.') && title && isMet(subsection ?? '', file, repository)) section = 'include'
    const [, name, spelled = 'true'] = SETTING.exec(line.slice(header.length)) ?? []
    if (!name) continue
    const key = `${section}.${name.toLowerCase()}`
    const value = spelled.trim().replaceAll(/\\(.)|"/g, '$1')
    if (key === 'include.path') yield* readConfig(resolve(dirname(file), expandHome(value)), repository, read)
    else yield [key, value]
  }
}

/** Of the conditions of `includeIf`, only `gitdir` is known. */
function isMet(condition: string, file: string, repository: Repository | undefined): boolean {
  const [, anyCase, spelled] = /^gitdir(\/i)?:(.+)/.exec(condition) ?? []
  if (!spelled || !repository) return false
  const plain = (path: string) => asBytes((anyCase ? foldCase(path) : path).replaceAll(sep, '/'))
  const pattern = plain(expandHome(spelled).replace(/^\.(?=\/)/, () => dirname(file))).replace(/\/$/, '/**')
  return pathMatcher(/^(\w:)?\//.test(pattern) ? pattern : `**/${pattern}`)(plain(repository.gitFolder))
}

/** The paths that a repository tracks, as `pathsInIndex` gives them, or undefined if its index cannot be read. */
export function trackedPaths({ gitFolder }: Repository, { hashBytes }: GitSettings): string[] | undefined {
  function read(name: string): Buffer {
    const path = join(gitFolder, name)
    if (!statSync(path).isFile()) throw new RangeError(`${path} is not a file`)
    return readFileSync(path)
  }
  try {
    return pathsInIndex(read('index'), hashBytes, read)
  } catch (error) {
    // A new repository has no index yet.
    return isMissing(error) && (error as NodeJS.ErrnoException).path === join(gitFolder, 'index') ? [] : undefined
  }
}
