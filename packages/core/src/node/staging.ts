import { closeSync, fchmodSync, fsync, openSync, renameSync, rmSync, symlinkSync, writeSync } from 'node:fs'
import { readdir, rm } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { lineHasher } from '../anchors/line-hasher.ts'
import { randomUint32 } from '../state/journal.ts'
import { encodeUtf8 } from '../text/bytes.ts'

/** The one step of a write that leaves the event loop, so that many files wait for the disk together. */
export const flush = promisify(fsync)

export function writeAt(descriptor: number, bytes: Uint8Array, position: number): void {
  for (let done = 0; done < bytes.length;)
    done += writeSync(descriptor, bytes, done, bytes.length - done, position + done)
}

/** Not the file's own name, which may be as long as a name can be. */
const stagingPrefix = (path: string): string => `.hashline-${lineHasher(0)(encodeUtf8(basename(path))).toString(16)}-`

const stagingPath = (path: string): string =>
  join(dirname(path), `${stagingPrefix(path)}${randomUint32().toString(16)}.tmp`)

interface StagedWrite {
  mode: number
  fill: (descriptor: number, staging: string) => void
  /** Synchronous, so that nothing in this process runs between it and the rename. */
  isUnchanged: () => boolean
}

/** Fills a new file beside `path` and renames it there. False if `path` changed meanwhile. */
export async function writeStaged(path: string, { mode, fill, isUnchanged }: StagedWrite): Promise<boolean> {
  const staging = stagingPath(path)
  const descriptor = openSync(staging, 'wx', mode)
  let isRenamed = false
  try {
    try {
      fill(descriptor, staging)
      await flush(descriptor)
    } finally {
      closeSync(descriptor)
    }
    if (!isUnchanged()) return false
    renameSync(staging, path)
    return (isRenamed = true)
  } finally {
    if (!isRenamed) rmSync(staging, { force: true })
  }
}

/** With no mode the file gets the umask's. */
export function create(
  path: string,
  bytes: Uint8Array,
  mode: number | undefined,
  isUnchanged: () => boolean,
): Promise<boolean> {
  function fill(descriptor: number): void {
    writeAt(descriptor, bytes, 0)
    if (mode !== undefined) fchmodSync(descriptor, mode)
  }
  return writeStaged(path, { mode: mode === undefined ? 0o666 : 0o600, fill, isUnchanged })
}

export function placeLink(path: string, target: Uint8Array, isUnchanged: () => boolean): boolean {
  const staging = stagingPath(path)
  symlinkSync(Buffer.from(target), staging)
  try {
    if (!isUnchanged()) return false
    renameSync(staging, path)
    return true
  } finally {
    rmSync(staging, { force: true })
  }
}

/** Removes the staging files of writers that were killed. Failing to must not stop the call. */
export async function removeLeftovers(path: string): Promise<void> {
  const prefix = stagingPrefix(path)
  const names = await readdir(dirname(path)).catch(() => [])
  await Promise.allSettled(names.filter((name) => name.startsWith(prefix)).map((name) => rm(join(dirname(path), name))))
}
