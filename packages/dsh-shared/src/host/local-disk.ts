// DSH's file system may be another machine's, so Node's own is used only on evidence that they are one.

import { statSync } from 'node:fs'
import type { HostFileSystem, Target } from './file-system.ts'

/** DSH's local versions start with the device and the inode. */
export function isSameFile(path: string, version: string | undefined): boolean {
  try {
    const { dev, ino } = statSync(path, { bigint: true })
    return version?.startsWith(`${dev}:${ino}:`) ?? false
  } catch {
    return false
  }
}

export async function isLocal(fs: HostFileSystem, target: Target): Promise<boolean> {
  return isSameFile(fs.processPath(target), (await fs.stat(target).catch(() => undefined))?.version)
}
