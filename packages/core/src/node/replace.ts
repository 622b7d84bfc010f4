import { type BigIntStats, closeSync, fchmodSync, fchownSync, fstatSync, ftruncateSync, openSync } from 'node:fs'
import { setImmediate } from 'node:timers/promises'
import { copyAttributes } from './attributes.ts'
import { errnoOf } from './errno.ts'
import { flush, writeAt, writeStaged } from './staging.ts'

interface FileSwap {
  path: string
  bytes: Uint8Array
  current: BigIntStats
  /** Default: the one that it has. */
  mode?: number
  splitsLinks?: boolean
  isUnchanged: () => boolean
}

/** No new file can take the old one's place: the folder is closed, the owner is out of reach, or the file is a mount point. */
const IRREPLACEABLE = ['EACCES', 'EPERM', 'EROFS', 'EINVAL', 'ENOTSUP', 'EBUSY', 'EXDEV']
const ENDING_SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP', 'SIGQUIT'] as const

/** Changes a file's bytes and nothing else about it, atomically if that can be done. False if it changed meanwhile. */
export async function replace(replacement: FileSwap): Promise<boolean> {
  const isLinked = replacement.current.nlink > 1
  try {
    if (!isLinked || replacement.splitsLinks) return await replaceAtomically(replacement)
  } catch (error) {
    if (isLinked || !IRREPLACEABLE.includes(errnoOf(error) ?? '')) throw error
  }
  return delayingSignals(() => writeInPlace(replacement))
}

function replaceAtomically({ path, bytes, current, mode, isUnchanged }: FileSwap): Promise<boolean> {
  function fill(descriptor: number, staging: string): void {
    const { uid, gid } = fstatSync(descriptor, { bigint: true })
    if (uid !== current.uid || gid !== current.gid) fchownSync(descriptor, Number(current.uid), Number(current.gid))
    writeAt(descriptor, bytes, 0)
    if (!copyAttributes(path, staging)) throw Object.assign(new Error('attributes'), { code: 'ENOTSUP' })
    // Last, because a write or a change of owner clears the set-id bits.
    fchmodSync(descriptor, mode ?? Number(current.mode & 0o7777n))
  }
  return writeStaged(path, { mode: 0o600, fill, isUnchanged })
}

/** Keeps the inode, and all that belongs to it. Recovery after a kill knows a torn file by the order of these steps. */
async function writeInPlace({ path, bytes, current, mode, isUnchanged }: FileSwap): Promise<boolean> {
  const size = Number(current.size)
  const descriptor = openSync(path, 'r+')
  try {
    if (!isUnchanged()) return false
    try {
      // What the file gains goes first, so that a full disk is met before any old byte is lost.
      writeAt(descriptor, bytes.subarray(size), size)
    } catch (error) {
      ftruncateSync(descriptor, size)
      throw error
    }
    writeAt(descriptor, bytes.subarray(0, size), 0)
    ftruncateSync(descriptor, bytes.length)
    // The write cleared any set-id bits, which only the owner may put back.
    if (mode !== undefined || (current.mode & 0o6000n && Number(current.uid) === process.geteuid?.())) {
      fchmodSync(descriptor, mode ?? Number(current.mode & 0o7777n))
    }
    await flush(descriptor)
    return true
  } finally {
    closeSync(descriptor)
  }
}

/** A signal with no listener ends the process at once. With one, it waits for the synchronous part of `task`. */
async function delayingSignals<Result>(task: () => Promise<Result>): Promise<Result> {
  const unheard = ENDING_SIGNALS.filter((signal) => !process.listenerCount(signal))
  const resend = (signal: NodeJS.Signals) => process.kill(process.pid, signal)
  for (const signal of unheard) process.once(signal, resend)
  try {
    return await task()
  } finally {
    // A signal that was caught is delivered on the event loop's next turn.
    await setImmediate()
    for (const signal of unheard) process.off(signal, resend)
  }
}
