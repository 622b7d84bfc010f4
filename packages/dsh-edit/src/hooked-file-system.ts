import { randomUUID } from 'node:crypto'
import { homedir } from 'node:os'
import { type FileHandle, type FileSystem, findTwin, respellPath } from '@hashline/core'
import { listProject } from '@hashline/core/ripgrep'
import { type Context, type Execution, isLocal, type Target } from '@hashline/dsh-shared/host'
import { announceAbsent, announceWrite } from './announcer.ts'
import { CallFileSystem, codeOf } from './file-system.ts'
import { Gate } from './gate.ts'
import type { Hooks } from './hooks.ts'
import { applyUmask } from './local-disk.ts'
import { search } from './search.ts'

type SearchArguments = Parameters<NonNullable<FileSystem['search']>>

interface Place {
  /** The path with `~` and the like worked out. */
  meant: string
  target: Target
}

/**
 * The file system of the installed plugin. Unlike the dynamic one, it can put each file before the user's hooks,
 * tell DSH's other plugins of a write, and search.
 */
export class HookedFileSystem extends CallFileSystem {
  readonly gate: Gate
  /** DSH's target for the `path` of each handle. */
  readonly targets = new Map<string, Target>()
  readonly #knownFiles = new Set<string>()
  readonly #asksBeforeOpening: boolean
  /** Where each path led when it was last followed, so that the hooks judge the file that is then used. */
  readonly #places = new Map<string, Place>()

  /** A read names all its paths first, and can ask about them at once. Any other call asks when it has met them all. */
  constructor(ctx: Context, exec: Execution, hooks: Hooks, { asksBeforeOpening }: { asksBeforeOpening: boolean }) {
    super(ctx, exec)
    this.gate = new Gate(ctx, exec, hooks, (path) => this.#spellingsOf(path))
    this.#asksBeforeOpening = asksBeforeOpening
  }

  /** Core reaches every file through here before it locks it, those of an undo or a folder too. */
  override async resolve(path: string): Promise<FileHandle> {
    const { meant, target } = await this.#follow(path)
    const handle = this.open(target)
    this.targets.set(handle.path!, target)
    // A folder, or a file that is about to be created, has no lines to show.
    if (this.#knownFiles.has(handle.key) || (await handle.stat())?.type === 'file') {
      this.#knownFiles.add(handle.key)
      await this.gate.checkRead(path)
    }
    return { ...handle, twin: () => findTwin(meant, { exists: this.#exists, list: this.#list }) }
  }

  async *search(...[pattern, path, options]: SearchArguments) {
    const { meant, target } = await this.#follow(path)
    await this.gate.checkSearch(pattern, path)
    const cwd = this.ctx.fs.processPath(await this.locate('.'))
    yield* search(this.ctx, this.exec, { cwd, target }, pattern, meant, options)
  }

  override async *list(path: string, signal?: AbortSignal) {
    const { meant, target } = await this.#follow(path)
    await this.gate.checkList(path)
    const { fs } = this.ctx
    if (!(await isLocal(fs, target))) return yield* super.list(meant)
    yield* listProject(fs.processPath(await this.locate('.')), fs.processPath(target), signal)
  }

  async withhold(paths: string[]): Promise<Map<string, string>> {
    const folders = new Set<string>()
    for (const path of paths) {
      const { target } = await this.#follow(path)
      const isFolder = this.#asksBeforeOpening && (await this.open(target).stat())?.type === 'directory'
      if (isFolder) folders.add(path)
      else this.#knownFiles.add(target.targetKey)
    }
    const denied = await this.gate.deniedReads(paths, folders)
    if (this.#asksBeforeOpening) await this.gate.settle()
    return denied
  }

  protected override open(target: Target): FileHandle {
    const { ctx, exec } = this
    const { fs } = ctx
    const handle = super.open(target)
    return {
      ...handle,
      async stat() {
        const info = await handle.stat()
        if (!info) announceAbsent(ctx, exec, target)
        return info
      },
      write: (bytes, version) =>
        announceWrite(ctx, exec, target, version, async () => {
          const written = await handle.write(bytes, version)
          return written && version === undefined ? applyUmask(fs, target, written) : written
        }),
      checkWritable: () => this.#checkWritable(target),
    }
  }

  /** DSH's sandbox has no question but a write, so this is an edit that cannot apply, at a version that no file has. */
  async #checkWritable(target: Target): Promise<void> {
    const { fs } = this.ctx
    if (fs.sandboxMode === undefined) return
    const never = randomUUID()
    const edit = { oldString: never, newString: '', replaceAll: false }
    await fs.editText(target, edit, { version: never }, undefined, this.sandbox.policy).catch((error: unknown) => {
      if (codeOf(error) === 'FS_SANDBOX_DENIED') this.refuse(target.displayPath, error)
    })
  }

  async #follow(path: string): Promise<Place> {
    const isHomeOurs = /[~$%]/.test(path) && (await isLocal(this.ctx.fs, await this.locate('.')))
    const meant = await respellPath(path, { home: () => (isHomeOurs ? homedir() : undefined), exists: this.#exists })
    const place = { meant, target: await this.locate(meant) }
    this.#places.set(path, place)
    return place
  }

  /** The paths by which a hook may know this file: as it was given, and where a link leads. */
  async #spellingsOf(path: string): Promise<string[]> {
    const { fs } = this.ctx
    const { meant, target } = this.#places.get(path) ?? (await this.#follow(path))
    const real = fs.processPath(target)
    if (real === target.displayPath) return [...new Set([path, meant])]
    const folder = fs.processPath(await this.locate('.'))
    const inside = real.startsWith(folder) && /^[\\/](.+)/s.exec(real.slice(folder.length))?.[1]
    return [...new Set([path, meant, inside || real, real])]
  }

  readonly #exists = (path: string): Promise<boolean> =>
    this.locate(path)
      .then((target) => this.ctx.fs.stat(target))
      .then(Boolean, () => false)

  readonly #list = (folder: string): Promise<string[]> =>
    this.locate(folder)
      .then((target) => this.ctx.fs.listDir(target))
      .then(
        (entries) => entries.map(({ name }) => name),
        () => [],
      )
}
