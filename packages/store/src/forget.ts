import { realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve, sep } from 'node:path'
import { pathOf } from './keys.ts'

/** How the local file system keys a file with hard links. Such a key does not tell where the file is. */
const INODE_PREFIX = 'file:inode:'

/** Picks the keys of the logs that may hold text from `path`, a file or a folder that need no longer exist. */
export function coversPath(path: string): (key: string) => boolean {
  const real = realPath(resolve(path))
  const folder = join(real, sep)
  const stats = statSync(real, { bigint: true, throwIfNoEntry: false })
  return (key) => {
    if (key.startsWith(INODE_PREFIX)) return !stats?.isFile() || key.endsWith(`:${stats.dev}:${stats.ino}`)
    const keyPath = pathOf(key)
    return keyPath !== undefined && (keyPath + sep).startsWith(folder)
  }
}

function realPath(path: string): string {
  try {
    return realpathSync.native(path)
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path))
  }
}
