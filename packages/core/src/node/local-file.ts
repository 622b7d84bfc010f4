import { accessSync, type BigIntStats, constants, lstatSync, readFileSync, statSync, unlinkSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { abridge, HashlineError } from '../errors.ts'
import { type FileHandle, isSettled } from '../ports.ts'
import { create, missingFolders, removeEmptyFolders } from './create.ts'
import { isMissing, refusingAs } from './errno.ts'
import { replace } from './replace.ts'
import { removeLeftovers } from './staging.ts'

/** Below this, a read costs less than the trip through the thread pool. */
const SMALL_FILE_BYTES = 256 * 1024

function statOf(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true, throwIfNoEntry: false })
  } catch (error) {
    if (isMissing(error)) return undefined
    throw error
  }
}

const versionOf = ({ dev, ino, size, mtimeNs, ctimeNs }: BigIntStats): string =>
  [dev, ino, size, mtimeNs, ctimeNs].join(':')

/** Hard links are one file under several real paths. A file can gain or lose them, and DSH knows it by its path. */
function keysOf(path: string, stats: BigIntStats | undefined): Pick<FileHandle, 'key' | 'aliases'> {
  if (!stats?.isFile()) return { key: path }
  const formatOneKey = `inode:${stats.dev}:${stats.ino}`
  // The time of birth tells a file from an earlier one that had its inode.
  const inode = `inode:${stats.birthtimeNs}:${stats.dev}:${stats.ino}`
  return stats.nlink > 1 ? { key: inode, aliases: [path, formatOneKey] } : { key: path, aliases: [inode] }
}

function assertReplaceable(path: string, name: string, { mode }: BigIntStats): void {
  // Renaming over a file needs no right to write it, and root has every right.
  if ((mode & 0o222n) === 0n) {
    throw new HashlineError('E_ACCESS', `${abridge(name)} is read-only. Make it writable if it should be edited.`)
  }
  accessSync(path, constants.W_OK)
}

function assertCreatable(path: string, name: string): void {
  const outermost = missingFolders(path).at(-1) ?? path
  const folder = dirname(outermost)
  const refusal = (cause: string) => new HashlineError('E_ACCESS', `Cannot create ${abridge(name)}: ${cause}.`)
  if (name.endsWith('/')) throw refusal('a path that ends in a slash names a folder')
  if (!statSync(folder).isDirectory()) throw refusal(`${abridge(folder)} is a file, not a folder`)
  if (lstatSync(outermost, { throwIfNoEntry: false })?.isSymbolicLink()) {
    throw refusal(`${abridge(outermost)} is a link that leads nowhere`)
  }
  accessSync(folder, constants.W_OK)
}

/** `path` is real: it holds no link. `name` is what the caller wrote. */
export function openLocalFile(path: string, name: string): FileHandle {
  let stats = statOf(path)
  // Noted before any file of the change is written, so that the last one to be removed takes a shared folder with it.
  const newFolders = stats ? 0 : missingFolders(path).length
  let isVersionExact = false
  let knownBytes: Uint8Array | undefined

  /** The last check before a write. A second change within one clock tick leaves the version as it was. */
  function isStill(version: string): boolean {
    if (!isVersionExact && knownBytes && statOf(path) && !readFileSync(path).equals(knownBytes)) return false
    const now = statOf(path)
    return now !== undefined && versionOf(now) === version
  }

  async function createFile(bytes: Uint8Array, isPrivate: boolean): Promise<boolean> {
    assertCreatable(path, name)
    try {
      return await create(path, bytes, isPrivate)
    } catch (error) {
      removeEmptyFolders(path, newFolders)
      throw error
    }
  }

  async function replaceFile(bytes: Uint8Array, version: string): Promise<boolean> {
    const current = statOf(path)
    if (!current) return false
    assertReplaceable(path, name, current)
    return replace({ path, bytes, current, isUnchanged: () => isStill(version) })
  }

  return {
    ...keysOf(path, stats),
    path,
    newFolders,

    stat: () =>
      refusingAs(name, async () => {
        stats = statOf(path)
        if (!stats) return undefined
        const changedAt = Number(stats.ctimeMs)
        isVersionExact = isSettled(changedAt)
        const type = stats.isFile() ? 'file' : stats.isDirectory() ? 'directory' : 'other'
        return { type, size: Number(stats.size), version: versionOf(stats), changedAt }
      }),

    read: () =>
      refusingAs(
        name,
        async () => (knownBytes = stats && stats.size < SMALL_FILE_BYTES ? readFileSync(path) : await readFile(path)),
      ),

    checkWritable: () =>
      refusingAs(name, async () => {
        const current = statOf(path)
        return current ? assertReplaceable(path, name, current) : assertCreatable(path, name)
      }),

    write: (bytes, version, isPrivate = false) =>
      refusingAs(name, async () => {
        if (!(await (version === undefined ? createFile(bytes, isPrivate) : replaceFile(bytes, version))))
          return undefined
        // A rollback starts from what was written.
        knownBytes = bytes
        isVersionExact = false
        const after = statOf(path)
        // The file was written even if someone has removed it already.
        return after ? versionOf(after) : 'removed'
      }),

    remove: (version, folders = newFolders) =>
      refusingAs(name, async () => {
        if (!isStill(version)) return false
        unlinkSync(path)
        removeEmptyFolders(path, folders)
        return true
      }),

    async cleanUp(folders = 0) {
      await removeLeftovers(path)
      removeEmptyFolders(path, folders)
    },
  }
}
