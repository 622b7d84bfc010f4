import {
  type BigIntStats,
  closeSync,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsync,
  ftruncateSync,
  openSync,
  renameSync,
  rmSync,
  writeSync,
} from 'node:fs'
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { lineHasher } from '../anchors/anchor.ts'
import { randomUint32 } from '../state/journal.ts'
import { encodeUtf8 } from '../text/bytes.ts'
import { errnoOf } from './errno.ts'

interface Write {
  path: string
  bytes: Uint8Array
  current: BigIntStats
  /** Synchronous, so that nothing in this process runs between it and the change. */
  isUnchanged: () => boolean
}

const flush = promisify(fsync)

/** Not the file's own name, which may be as long as a name can be. */
const stagingPrefix = (path: string): string => `.hashline-${lineHasher(0)(encodeUtf8(basename(path))).toString(16)}-`

/** `impossible` if a new file could not have the old one's owner. */
export async function replaceAtomically({
  path,
  bytes,
  current,
  isUnchanged,
}: Write): Promise<'written' | 'changed' | 'impossible'> {
  const staging = join(dirname(path), `${stagingPrefix(path)}${randomUint32().toString(16)}.tmp`)
  const descriptor = openSync(staging, 'wx', 0o600)
  try {
    try {
      if (!takeOwner(descriptor, current)) return 'impossible'
      writeAt(descriptor, bytes, 0)
      // Last, because a write or a change of owner clears the set-id bits.
      fchmodSync(descriptor, Number(current.mode & 0o7777n))
      await flush(descriptor)
    } finally {
      closeSync(descriptor)
    }
    if (!isUnchanged()) return 'changed'
    renameSync(staging, path)
    return 'written'
  } finally {
    rmSync(staging, { force: true })
  }
}

function takeOwner(descriptor: number, { uid, gid }: BigIntStats): boolean {
  const own = fstatSync(descriptor, { bigint: true })
  try {
    if (own.uid !== uid || own.gid !== gid) fchownSync(descriptor, Number(uid), Number(gid))
    return true
  } catch (error) {
    if (errnoOf(error) === 'EPERM') return false
    throw error
  }
}

/** Keeps the inode, and with it the links and the owner. It is not atomic. */
export async function writeInPlace({ path, bytes, current, isUnchanged }: Write): Promise<'written' | 'changed'> {
  const size = Number(current.size)
  const descriptor = openSync(path, 'r+')
  try {
    if (!isUnchanged()) return 'changed'
    try {
      // What the file gains goes first, so that a full disk is met before any old byte is lost.
      writeAt(descriptor, bytes.subarray(size), size)
    } catch (error) {
      ftruncateSync(descriptor, size)
      throw error
    }
    writeAt(descriptor, bytes.subarray(0, size), 0)
    ftruncateSync(descriptor, bytes.length)
    await flush(descriptor)
    return 'written'
  } finally {
    closeSync(descriptor)
  }
}

/** False if the file exists. */
export async function create(path: string, bytes: Uint8Array): Promise<boolean> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 })
  try {
    await writeFile(path, bytes, { flag: 'wx', mode: 0o600 })
    return true
  } catch (error) {
    if (errnoOf(error) === 'EEXIST') return false
    throw error
  }
}

function writeAt(descriptor: number, bytes: Uint8Array, position: number): void {
  for (let done = 0; done < bytes.length;)
    done += writeSync(descriptor, bytes, done, bytes.length - done, position + done)
}

/** Removes the staging files of writers that were killed. Failing to must not stop the call. */
export async function removeLeftovers(path: string): Promise<void> {
  const prefix = stagingPrefix(path)
  const names = await readdir(dirname(path)).catch(() => [])
  await Promise.allSettled(names.filter((name) => name.startsWith(prefix)).map((name) => rm(join(dirname(path), name))))
}
