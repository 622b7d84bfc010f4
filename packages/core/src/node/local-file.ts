import {
  accessSync,
  type BigIntStats,
  chmodSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmdirSync,
  statSync,
  unlinkSync,
} from 'node:fs'
import { readFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { abridge, HashlineError } from '../errors.ts'
import { type FileHandle, type FileInfo, isSettled, type WriteOptions } from '../ports.ts'
import { leadsNowhere, refusingAs } from './errno.ts'
import { lineEndingFor } from './line-ending.ts'
import { replace } from './replace.ts'
import { create, placeLink, removeLeftovers } from './staging.ts'

/** Below this, a read costs less than the trip through the thread pool. */
const SMALL_FILE_BYTES = 256 * 1024

function statOf(path: string): BigIntStats | undefined {
  try {
    return lstatSync(path, { bigint: true, throwIfNoEntry: false })
  } catch (error) {
    if (leadsNowhere(error)) return undefined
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

/** The folders above `path` that do not exist, innermost first. */
function missingFolders(path: string): string[] {
  const folder = dirname(path)
  return folder === path || existsSync(folder) ? [] : [folder, ...missingFolders(folder)]
}

function typeOf(stats: BigIntStats): FileInfo['type'] {
  return stats.isFile() ? 'file' : stats.isDirectory() ? 'directory' : stats.isSymbolicLink() ? 'link' : 'other'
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

/** `path` holds no link, but with `isExact` its last name may be one. `name` is what the caller wrote. */
export function openLocalFile(path: string, name: string, isExact = false): FileHandle {
  let stats = statOf(path)
  // Otherwise a link here is one that leads nowhere, and stands for a file that is missing.
  const find = () => {
    const found = statOf(path)
    return found?.isSymbolicLink() && !isExact ? undefined : found
  }
  let isVersionExact = false
  let knownBytes: Uint8Array | undefined

  /** The last check before a write. A second change within one clock tick leaves the version as it was. */
  function isStill(version: string): boolean {
    if (knownBytes && statOf(path)?.isFile() && !readFileSync(path).equals(knownBytes)) return false
    const now = statOf(path)
    return now !== undefined && versionOf(now) === version
  }

  function assertWritable(current: BigIntStats | undefined): void {
    if (!current) assertCreatable(path, name)
    else if (!isExact) assertReplaceable(path, name, current)
  }

  function put(bytes: Uint8Array, version: string | undefined, { type, mode, isPrivate, splitsLinks }: WriteOptions) {
    const current = version === undefined ? undefined : find()
    if (version !== undefined && !current) return false
    assertWritable(current)
    const isUnchanged = () => (version === undefined ? !statOf(path) : isStill(version))
    if (!current)
      mkdirSync(type === 'folder' ? path : dirname(path), { recursive: true, mode: isPrivate ? 0o700 : 0o777 })
    if (type) return type === 'folder' || placeLink(path, bytes, isUnchanged)
    return current
      ? replace({ path, bytes, current, mode, splitsLinks, isUnchanged })
      : create(path, bytes, isPrivate ? 0o600 : mode, isUnchanged)
  }

  const refusing =
    <Args extends unknown[], Result>(task: (...args: Args) => Result | Promise<Result>) =>
    (...args: Args) =>
      refusingAs(name, async () => task(...args))

  return {
    ...keysOf(path, stats),
    path,
    newFolders: stats ? 0 : missingFolders(path).length,

    stat: refusing(() => {
      stats = find()
      if (!stats) return undefined
      const changedAt = Number(stats.ctimeMs)
      isVersionExact = isSettled(changedAt)
      if (isVersionExact) knownBytes = undefined
      const mode = Number(stats.mode & 0o7777n)
      return { type: typeOf(stats), size: Number(stats.size), mode, version: versionOf(stats), changedAt }
    }),

    read: refusing(async () => {
      if (stats?.isSymbolicLink()) return readlinkSync(path, 'buffer')
      const bytes = stats && stats.size < SMALL_FILE_BYTES ? readFileSync(path) : await readFile(path)
      knownBytes = isVersionExact ? undefined : bytes
      return bytes
    }),

    checkWritable: refusing(() => assertWritable(find())),

    write: refusing(async (bytes: Uint8Array, version: string | undefined, options: WriteOptions = {}) => {
      if (!(await put(bytes, version, options))) return undefined
      knownBytes = undefined
      const after = statOf(path)
      // The file was written even if someone has removed it already.
      return after ? versionOf(after) : 'removed'
    }),

    remove: refusing((version: string) => {
      if (statOf(path)?.isDirectory()) rmdirSync(path)
      else if (isStill(version)) unlinkSync(path)
      else return false
      return true
    }),

    moveTo: refusing((destination: FileHandle, version: string) => {
      mkdirSync(dirname(destination.path!), { recursive: true })
      if (!isStill(version) || statOf(destination.path!)) return false
      renameSync(path, destination.path!)
      return true
    }),

    setMode: refusing((mode: number) => (statOf(path)?.isSymbolicLink() ? undefined : chmodSync(path, mode))),

    children: refusing(() => readdirSync(path)),

    lineEnding: async () => lineEndingFor(path),

    cleanUp: () => removeLeftovers(path),
  }
}
