// DSH's file system may be another machine's, so Node's own is used only on evidence that they are one.

import { chmodSync, statSync } from 'node:fs'
import type { HostFileSystem, Target } from '@hashline/dsh-shared/host'

/** DSH's local versions start with the device and the inode. */
function isSameFile(path: string, version: string | undefined): boolean {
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

const withoutChangeTime = (version: string) => version.slice(0, version.lastIndexOf(':'))

/** DSH creates each file with mode 0600. Gives one that it has just created the usual mode, and returns its version. */
export async function applyUmask(fs: HostFileSystem, target: Target, version: string): Promise<string> {
  const path = fs.processPath(target)
  if (!isSameFile(path, version)) return version
  try {
    chmodSync(path, 0o666 & ~process.umask())
    const now = (await fs.stat(target))?.version
    // If more than the mode has changed, the old version makes the next call look at the file.
    return now && withoutChangeTime(now) === withoutChangeTime(version) ? now : version
  } catch {
    // The file is written, and some file systems have no modes.
    return version
  }
}
