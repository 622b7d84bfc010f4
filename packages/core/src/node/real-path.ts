import { realpathSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'

/**
 * Follows every link, as far as the path exists. With `isAbsent` it throws any other error, and refuses `missing/..`,
 * since tidying that away would skip the links in the rest of the path.
 */
export function realPath(path: string, isAbsent?: (error: unknown) => boolean): string {
  try {
    return realpathSync.native(path)
  } catch (error) {
    const isTop = dirname(path) === path
    if (isAbsent && (!isAbsent(error) || isTop || basename(path) === '..')) throw error
    return isTop ? path : join(realPath(dirname(path), isAbsent), basename(path))
  }
}
