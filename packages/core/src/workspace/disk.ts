import { changesMode, type FileChange, type FileSide, isSameContent } from '../change/change-set.ts'
import type { Content } from '../change/content.ts'
import { isFolder } from '../change/steps.ts'
import { abridge, HashlineError } from '../errors.ts'
import { MAX_FILE_BYTES } from '../limits.ts'
import type { FileHandle, FileSystem } from '../ports.ts'
import type { ChangeLog } from '../state/change-log.ts'
import { commonPrefixLength, equalsJoined } from '../text/bytes.ts'

/** `torn` by a write in place. `foreign` if the file is on neither side, since someone else has changed it. */
export type StepStanding = 'old' | 'new' | 'torn' | 'foreign'

const SIDE_TYPES = { file: 'file', link: 'link', directory: 'folder', other: 'folder' } as const

export const pathOfHandle = ({ path, key }: FileHandle): string => path ?? key

/** Undefined if the path now leads elsewhere, through a link in the place of one of its folders. */
export async function resolveExactly(fs: FileSystem, path: string): Promise<FileHandle | undefined> {
  const handle = await fs.resolve(path, { isExact: true })
  return pathOfHandle(handle) === path ? handle : undefined
}

/** Nothing is at such a path, and nothing can be put there while the link stays. */
function behindLink(path: string): FileHandle {
  const refuse = () => Promise.reject(new HashlineError('E_ACCESS', `A folder above ${abridge(path)} is now a link.`))
  return { key: path, stat: async () => undefined, read: refuse, write: refuse, checkWritable: refuse }
}

/** The locked files of one change, as bytes. Each write is guarded by the version that was last seen. */
export class Disk {
  /** By path. An absent file has none. */
  readonly versions = new Map<string, string | undefined>()
  readonly #fs: FileSystem
  readonly #log: ChangeLog
  readonly #handles: Map<string, FileHandle>
  readonly #contents = new Map<string, Content>()
  /** The last step on each file that the change reaches by several names. */
  readonly #linked = new Map<string, Promise<unknown>>()

  constructor(fs: FileSystem, log: ChangeLog, handles: Iterable<FileHandle>) {
    this.#fs = fs
    this.#log = log
    this.#handles = new Map(Array.from(handles, (handle) => [pathOfHandle(handle), handle]))
    for (const [key, names] of Map.groupBy(this.#handles.values(), (handle) => handle.key)) {
      if (names.length > 1) this.#linked.set(key, Promise.resolve())
    }
  }

  /** Folders are not locked, so they are resolved only when they are needed. */
  async handle(path: string): Promise<FileHandle> {
    return this.#handles.get(path) ?? (await resolveExactly(this.#fs, path)) ?? behindLink(path)
  }

  /** Bytes that need not be fetched from the log. */
  offer(contents: readonly Content[]): void {
    for (const content of contents) this.#contents.set(content.hash, content)
  }

  async bytesOf({ hash = '', path }: FileSide): Promise<Uint8Array> {
    const bytes = this.#contents.get(hash)?.bytes() ?? (await this.#log.content(hash))
    if (bytes) return bytes
    throw new HashlineError('E_UNDO_STALE', `The stored text of ${abridge(path)} is damaged, or no longer kept.`)
  }

  /** What is at a path now. */
  async look(path: string): Promise<{ side?: FileSide; bytes?: Uint8Array }> {
    const handle = await this.handle(path)
    const info = await handle.stat()
    this.versions.set(path, info?.version)
    if (!info) return {}
    const { mode, size } = info
    const type = SIDE_TYPES[info.type]
    if (type === 'folder') return { side: { path, type, mode } }
    const bytes = size > MAX_FILE_BYTES ? undefined : await handle.read(MAX_FILE_BYTES)
    return { side: { path, type, mode, size, hash: bytes && this.#log.hash(bytes) }, bytes }
  }

  /** The first path at which the disk is not as these files' change finds it. Folders come and go as they can. */
  async firstMismatch(files: readonly FileChange[]): Promise<string | undefined> {
    const freed = new Set(files.map(({ before }) => before?.path))
    for (const file of files) {
      const { before, after } = file
      const found = before && !isFolder(before) && (await this.look(before.path))
      if (found && !holds(found.side, before, file)) return before.path
      const there = after && !freed.has(after.path) && (await this.look(after.path)).side
      if (there && !(isFolder(there) && isFolder(after))) return after.path
    }
    return undefined
  }

  async standingOf(step: FileChange): Promise<StepStanding> {
    const { before, after } = step
    const [from, to] = [(before ?? after)!.path, (after ?? before)!.path]
    const source = await this.look(from)
    const target = to === from ? source : await this.look(to)
    // A host that cannot delete leaves a file empty.
    const isEmptied = source.side?.size === 0 && !(await this.handle(from)).remove
    const isAt = ({ side }: typeof source, wanted: FileSide | undefined) =>
      holds(side, wanted, step) || (!wanted && isEmptied)
    if (isAt(source, before) && (to === from || !target.side)) return 'old'
    if (isAt(target, after) && (to === from || !source.side)) return 'new'
    if (!source.bytes || !before?.hash || !after?.hash || to !== from) return 'foreign'
    return isTorn(source.bytes, await this.bytesOf(before), await this.bytesOf(after)) ? 'torn' : 'foreign'
  }

  /** Makes one of the steps of `wavesOf`. False if its file has changed since it was last seen. */
  perform(step: FileChange): Promise<boolean> {
    const { path } = (step.before ?? step.after)!
    const key = this.#handles.get(path)?.key ?? path
    const earlier = step.before && this.#linked.get(key)
    if (!earlier) return this.#perform(step)
    // A step through one hard link gives the others a new version, and perhaps the new bytes.
    const performed = earlier.then(async () => {
      const seen = this.versions.get(path)
      const standing = await this.standingOf(step)
      return standing === 'new' || ((standing === 'old' || this.versions.get(path) === seen) && this.#perform(step))
    })
    this.#linked.set(key, Promise.allSettled([performed]))
    return performed
  }

  async #perform(step: FileChange): Promise<boolean> {
    const { before, after } = step
    const { path } = (before ?? after)!
    if (isFolder(before ?? after)) return this.#performOnFolder(path, step)
    const handle = await this.handle(path)
    const version = this.versions.get(path)
    if (after && !(before && isSameContent(before, after))) {
      const mode = !before || changesMode(step) ? after.mode : undefined
      const options = after.type === 'link' ? { type: after.type } : mode === undefined ? undefined : { mode }
      return this.write(path, await this.bytesOf(after), options)
    }
    if (!after)
      return handle.remove ? (await handle.remove(version!)) && this.#note(path) : this.write(path, new Uint8Array())

    const target = await this.handle(after.path)
    if (!handle.moveTo || !handle.setMode) {
      throw new HashlineError('E_ACCESS', `This host cannot rename ${abridge(path)} or change its mode.`)
    }
    if (target === handle) await handle.setMode(after.mode!)
    else if (!(await handle.moveTo(target, version!))) return false
    return this.#note(path) && this.#note(after.path, (await target.stat())?.version)
  }

  async write(path: string, bytes: Uint8Array, options?: Parameters<FileHandle['write']>[2]): Promise<boolean> {
    // A copy, since the host may free it.
    const version = await (await this.handle(path)).write(new Uint8Array(bytes), this.versions.get(path), options)
    return version !== undefined && this.#note(path, version)
  }

  /** A folder that holds something else stays, which is no reason to stop. */
  async #performOnFolder(path: string, { before, after }: FileChange): Promise<true> {
    const handle = await this.handle(path)
    const info = await handle.stat()
    const isThere = info?.type === 'directory'
    if (!after && isThere && (await handle.children?.())?.length === 0) await handle.remove?.(info.version)
    // Other hosts make a folder with its first file.
    if (!after || !handle.setMode) return true
    if (!before && !info) await handle.write(new Uint8Array(), undefined, { type: 'folder' })
    // A new folder stays open to its owner until its files are in it.
    if (after.mode !== undefined && (before ? isThere : !info))
      await handle.setMode(before ? after.mode : after.mode | 0o700)
    return true
  }

  #note(path: string, version?: string): true {
    this.versions.set(path, version)
    return true
  }
}

/** A mode matters only to a change that sets it. */
const holds = (found: FileSide | undefined, wanted: FileSide | undefined, change: FileChange): boolean =>
  isSameContent(found, wanted) && (!changesMode(change) || found!.mode === wanted!.mode)

/** A write in place adds what the file gains at its end, then overwrites from the start, then cuts off the rest. */
function isTorn(bytes: Uint8Array, old: Uint8Array, written: Uint8Array): boolean {
  const reached = Math.min(commonPrefixLength(bytes, written), old.length)
  const rest = [old.subarray(reached), written.subarray(old.length, bytes.length)]
  return equalsJoined(rest, bytes.subarray(reached))
}
