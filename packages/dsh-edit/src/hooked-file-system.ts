import { homedir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { type ChangedFile, type FileHandle, type FileSystem, findTwin, respellPath } from '@hashline/core'
import { realPath } from '@hashline/core/node'
import { listProject } from '@hashline/core/ripgrep'
import { type CallInFlight, type Context, isLocalPath, type Target } from '@hashline/dsh-shared/host'
import { Announcer } from './announcer.ts'
import { CallFileSystem } from './file-system.ts'
import { Gate, type NamedPath, pathsOf } from './gate.ts'
import { localTarget, openSandboxed } from './local-file.ts'
import { search } from './search.ts'

type SearchArguments = Parameters<NonNullable<FileSystem['search']>>

interface Located {
  target: Target
  /** With every link followed. */
  real: string
}

interface Destination extends Located {
  /** The path with `~` and the like worked out. */
  meant: string
  isLocal: boolean
}

/**
 * The file system of the installed plugin. Unlike the dynamic one, it can put each file before the user's hooks,
 * tell DSH's other plugins of a write, and use Node's own calls.
 */
export class HookedFileSystem extends CallFileSystem {
  /** Set once the call has met a file on another machine. */
  override textOnly = false
  readonly gate: Gate
  readonly announcer: Announcer
  readonly #knownFiles = new Set<string>()
  readonly #asksBeforeOpening: boolean
  /** Where each path led when it was last followed, so that the hooks judge the file that is then used. */
  readonly #destinations = new Map<string, Destination>()
  readonly #located = new Map<string, Promise<Located>>()
  readonly #localFolders = new Map<string, Promise<boolean>>()

  /** A read names all its paths first, and can ask about them at once. Any other call asks when it has met them all. */
  constructor(ctx: Context, call: CallInFlight, { asksBeforeOpening }: { asksBeforeOpening: boolean }) {
    super(ctx, call.exec)
    this.gate = new Gate(ctx, call, (path) => this.#spellingsOf(path))
    this.announcer = new Announcer(ctx, call.exec)
    this.#asksBeforeOpening = asksBeforeOpening
  }

  /**
   * Core reaches each file whose lines it may show through here, before it locks it. It asks for exact paths under its
   * locks too, where no hook may run: those come before the hooks with the change.
   */
  override async resolve(path: string, { isExact = false } = {}): Promise<FileHandle> {
    const { meant, target, real, isLocal } = await this.#follow(path, isExact)
    this.textOnly ||= !isLocal
    const opened = isLocal ? openSandboxed(this.host, this.sandbox, real, path, isExact) : this.open(target)
    const handle = this.announcer.watch(opened, target, isExact)
    // A folder, or a file that is about to be created, has no lines to show.
    if (!isExact && (this.#knownFiles.has(handle.key) || (await handle.stat())?.type === 'file')) {
      this.#knownFiles.add(handle.key)
      await this.gate.checkRead(path)
    }
    return { ...handle, twin: () => findTwin(meant, { exists: this.#exists, list: this.#list }) }
  }

  /** Announces a change before its files are locked, since a listener may take its time. */
  async intend(files: readonly ChangedFile[]): Promise<void> {
    const isFolder = ({ sides }: ChangedFile) => (sides?.before ?? sides?.after)?.type === 'folder'
    // Core asks only about files, and passes over a folder that cannot go.
    await this.checkWritable(files.filter(isFolder))
    for (const named of files.filter((file) => !isFolder(file)).flatMap(pathsOf)) {
      await this.announcer.intend((await this.#destinationOf(named)).target)
    }
  }

  async checkWritable(files: readonly ChangedFile[]): Promise<void> {
    for (const { path, isExact } of files.flatMap(pathsOf))
      await (await this.resolve(path, { isExact })).checkWritable?.()
  }

  async *search(...[pattern, path, options]: SearchArguments) {
    const { meant, target } = await this.#follow(path)
    await this.gate.checkSearch(pattern, path)
    const cwd = await this.#realPath('.')
    yield* search(this.ctx, this.exec, { cwd, target }, pattern, meant, options)
  }

  override async *list(path: string, signal?: AbortSignal) {
    const { meant, real: folder } = await this.#follow(path)
    await this.gate.checkList(path)
    if (!(await this.#isLocal(folder))) return yield* super.list(meant)
    yield* listProject(await this.#realPath('.'), folder, signal)
  }

  async withhold(paths: string[]): Promise<Map<string, string>> {
    const folders = new Set<string>()
    const note = async (path: string) => {
      const { target } = await this.#follow(path)
      const isFolder = this.#asksBeforeOpening && (await this.open(target).stat())?.type === 'directory'
      if (isFolder) folders.add(path)
      else this.#knownFiles.add(target.targetKey)
    }
    await Promise.all(paths.map(note))
    const denied = await this.gate.deniedReads(paths, folders)
    if (this.#asksBeforeOpening) await this.gate.settle()
    return denied
  }

  async #follow(path: string, isExact = false): Promise<Destination> {
    const destination = (isExact && (await this.#findEntry(path))) || (await this.#find(path))
    this.#destinations.set(`${isExact} ${path}`, destination)
    return destination
  }

  async #destinationOf({ path, isExact = false }: NamedPath): Promise<Destination> {
    return this.#destinations.get(`${isExact} ${path}`) ?? this.#follow(path, isExact)
  }

  async #find(path: string): Promise<Destination> {
    const isHomeOurs = /[~$%]/.test(path) && (await this.#isLocal(await this.#realPath('.')))
    const meant = await respellPath(path, { home: () => (isHomeOurs ? homedir() : undefined), exists: this.#exists })
    const located = await this.#locate(meant)
    return { ...located, meant, isLocal: await this.#isLocal(dirname(located.real)) }
  }

  /** DSH takes long over a path, so it is asked again only about one that is not local, or that now leads elsewhere. */
  async #locate(path: string): Promise<Located> {
    const earlier = this.#located.get(path)
    const known = earlier && (await earlier.catch(() => undefined))
    const isLocal = known && (await (this.#localFolders.get(known.real) ?? this.#isLocal(dirname(known.real))))
    if (isLocal && realPath(known.target.displayPath) === known.real) return known
    const located = this.locate(path).then((target) => ({ target, real: this.host.processPath(target) }))
    this.#located.set(path, located)
    return located
  }

  /** Undefined on another machine, where DSH follows every link. */
  async #findEntry(path: string): Promise<Destination | undefined> {
    const entry = await this.#entryPath(path)
    if (await this.#isLocal(dirname(entry)))
      return { meant: path, target: localTarget(entry), real: entry, isLocal: true }
    return undefined
  }

  /** With the last link not followed. DSH cannot resolve a folder in whose place a file stands, which a change may remove. */
  async #entryPath(path: string): Promise<string> {
    const [folder, name] = [dirname(path), basename(path)]
    if (['', '.', '..'].includes(name)) return this.#realPath(path)
    return join(await this.#realPath(folder).catch(() => this.#entryPath(folder)), name)
  }

  async #realPath(path: string): Promise<string> {
    return (await this.#locate(path)).real
  }

  /** Asked of a file's folder, which stays the same while a program replaces the file. */
  #isLocal(folder: string): Promise<boolean> {
    const answer = this.#localFolders.get(folder) ?? isLocalPath(this.host, folder)
    this.#localFolders.set(folder, answer)
    return answer
  }

  /** The paths by which a hook may know this file: as it was given, and where a link leads. */
  async #spellingsOf(named: NamedPath): Promise<string[]> {
    const { path, isExact } = named
    const { meant, target, real } = await this.#destinationOf(named)
    const spelled = isExact ? await this.#spelledEntry(path) : target.displayPath
    if (real === spelled) return [...new Set([path, meant])]
    const folder = await this.#realPath('.')
    const inside = real.startsWith(folder) && /^[\\/](.+)/s.exec(real.slice(folder.length))?.[1]
    return [...new Set([path, meant, inside || real, real])]
  }

  /** The whole path, with no link followed. */
  #spelledEntry(path: string): Promise<string | undefined> {
    return this.#locate(dirname(path)).then(
      ({ target }) => join(target.displayPath, basename(path)),
      () => undefined,
    )
  }

  readonly #exists = (path: string): Promise<boolean> =>
    this.locate(path)
      .then((target) => this.host.stat(target))
      .then(Boolean, () => false)

  readonly #list = (folder: string): Promise<string[]> =>
    this.locate(folder)
      .then((target) => this.host.listDir(target))
      .then(
        (entries) => entries.map(({ name }) => name),
        () => [],
      )
}
