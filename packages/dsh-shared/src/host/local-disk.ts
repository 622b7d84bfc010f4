// DSH's file system may be another machine's, so Node's own is used only on evidence that they are one.

import { type BigIntStats, statSync } from 'node:fs'
import { dirname } from 'node:path'
import type { HostFileSystem, Target } from './file-system.ts'

function statOf(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true })
  } catch {
    return undefined
  }
}

/** A path that leads nowhere is on the machine of the nearest folder above it. */
export async function isLocalPath(fs: HostFileSystem, path: string): Promise<boolean> {
  const before = statOf(path)
  const info = await fs
    .resolve(path, {})
    .then((target) => fs.stat(target))
    .catch(() => undefined)
  if (!info) return dirname(path) !== path && isLocalPath(fs, dirname(path))
  const after = statOf(path)
  // DSH's local versions are the device, inode, size, mtime and ctime. Machines made from one image share the first two.
  const [, identity, changedAt] = /^(\d+:\d+):\d+:-?\d+:(\d+)$/.exec(info.version) ?? []
  if (!before || !after || !changedAt || identity !== `${after.dev}:${after.ino}`) return false
  return before.ctimeNs <= BigInt(changedAt) && BigInt(changedAt) <= after.ctimeNs
}

export const isLocal = (fs: HostFileSystem, target: Target): Promise<boolean> => isLocalPath(fs, fs.processPath(target))
