import { existsSync, lstatSync, mkdirSync, rmdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { writeAt, writeStaged } from './staging.ts'

/** The folders above `path` that do not exist, innermost first. */
export function missingFolders(path: string): string[] {
  const folder = dirname(path)
  return folder === path || existsSync(folder) ? [] : [folder, ...missingFolders(folder)]
}

/** Creates a file and its folders, with the umask. False if the name is taken. */
export function create(path: string, bytes: Uint8Array, isPrivate: boolean): Promise<boolean> {
  mkdirSync(dirname(path), { recursive: true, mode: isPrivate ? 0o700 : 0o777 })
  return writeStaged(path, {
    mode: isPrivate ? 0o600 : 0o666,
    fill: (descriptor) => writeAt(descriptor, bytes, 0),
    isUnchanged: () => !lstatSync(path, { throwIfNoEntry: false }),
  })
}

/** Removes those of the `count` folders above `path` that are empty. */
export function removeEmptyFolders(path: string, count: number): void {
  if (count <= 0) return
  try {
    rmdirSync(dirname(path))
  } catch {
    // It holds something else, or was never made.
  }
  removeEmptyFolders(dirname(path), count - 1)
}
