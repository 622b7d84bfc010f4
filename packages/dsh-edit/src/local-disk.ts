import { chmodSync } from 'node:fs'
import { type HostFileSystem, isSameFile, type Target } from '@hashline/dsh-shared/host'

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
