// Looking at single files and folders on the local disk. Links are never followed.
import {
  closeSync,
  constants,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
  type Stats,
} from 'node:fs'
import { basename, dirname, join, relative, resolve, sep } from 'node:path'
import { type ChangeStore, type Content, type FileSide, isWithin } from '@hashline/core'
import { findRepository, readText, realPath, walkProject } from '@hashline/core/node'

export const PERMISSION_BITS = 0o7777
export const IGNORE_FILES = ['.gitignore', '.ignore']
const NO_THROW = { throwIfNoEntry: false }
/** It may have become a link or a pipe since it was looked at. */
const READ_FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK

/** What is at a path. One that is too large, or cannot be read, has no bytes and no hash. */
export interface Found {
  side: FileSide
  bytes?: Uint8Array
}

export const contentOf = (hash: string, bytes: Uint8Array): Content => ({ hash, bytes: () => bytes })

export const isInGitFolder = (path: string): boolean => /(^|[\\/])\.git([\\/]|$)/i.test(path)

/** Undefined if nothing is there. It throws if that cannot be told. */
export function statOf(path: string): Stats | undefined {
  try {
    return lstatSync(path, NO_THROW)
  } catch (error) {
    if (['ENOTDIR', 'ELOOP'].includes((error as NodeJS.ErrnoException).code!)) return undefined
    throw error
  }
}

export function typeOf(entry: Pick<Stats, 'isFile' | 'isDirectory' | 'isSymbolicLink'>): FileSide['type'] | undefined {
  return entry.isFile() ? 'file' : entry.isDirectory() ? 'folder' : entry.isSymbolicLink() ? 'link' : undefined
}

/** As a change has it: only its last name may be a link. */
export const sidePath = (path: string): string => join(realPath(dirname(path)), basename(path))

/** A file's bytes or a link's target. Undefined if it cannot be read. A file that is smaller than `room` is read into it. */
export function bytesAt(path: string, type: FileSide['type'], room = new Uint8Array()): Uint8Array | undefined {
  try {
    if (type === 'link') return readlinkSync(path, 'buffer')
    const descriptor = openSync(path, READ_FLAGS)
    try {
      for (let length = 0, count; length < room.length; length += count) {
        count = readSync(descriptor, room, length, room.length - length, length)
        if (!count) return room.subarray(0, length)
      }
      return readFileSync(descriptor)
    } finally {
      closeSync(descriptor)
    }
  } catch {
    return undefined
  }
}

/** What lies beyond a link to a folder is not at this path. */
export const statInPlace = (path: string): Stats | undefined => (sidePath(path) === path ? statOf(path) : undefined)

export function look(path: string, maxBytes: number, store: Pick<ChangeStore, 'hash'>): Found | undefined {
  const stats = statInPlace(path)
  if (!stats) return undefined
  // A pipe or a device is in the way as a file is, and has no bytes to keep.
  const type = typeOf(stats) ?? 'file'
  const side: FileSide = { path, type, ...(type !== 'link' && { mode: stats.mode & PERMISSION_BITS }) }
  if (type === 'folder') return { side }
  const bytes = typeOf(stats) && stats.size <= maxBytes ? bytesAt(path, type) : undefined
  return bytes
    ? { side: { ...side, hash: store.hash(bytes), size: bytes.length }, bytes }
    : { side: { ...side, size: stats.size } }
}

/** The folder that is recorded for a call in `folder`: its repository's root, unless that ignores it, or else itself. */
export function historyRoot(folder: string): string {
  const real = realPath(resolve(folder))
  const root = findRepository(real)?.root ?? real
  if (root === real) return root
  const readFolder = (path: string) =>
    readdirSync(path, { withFileTypes: true }).filter(
      ({ name }) => name === '.git' || IGNORE_FILES.includes(name) || isWithin(real, join(path, name)),
    )
  const wanted = relative(root, real).replaceAll(sep, '/')
  return walkProject(root, { readFolder }).some(({ path, kind }) => kind === 'folder' && path === wanted) ? root : real
}

/** Git's branch and commit, as a person would name them. Empty outside a repository. */
export function headOf(root: string): string {
  const repository = findRepository(root)
  if (!repository) return ''
  const head = readText(join(repository.gitFolder, 'HEAD')).trim()
  const ref = /^ref: (refs\/(?!.*\.\.).+)/.exec(head)?.[1]
  const short = (text = '') => /^[\da-f]{10}/.exec(text)?.[0] ?? 'no commit'
  if (!ref) return short(head)
  const commit =
    readText(join(repository.commonFolder, ref)) ||
    readText(join(repository.commonFolder, 'packed-refs'))
      .split('\n')
      .find((line) => line.endsWith(` ${ref}`))
  return `${ref.replace('refs/heads/', '')} (${short(commit)})`
}
