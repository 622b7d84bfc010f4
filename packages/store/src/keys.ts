import { existsSync, statSync } from 'node:fs'
import { isAbsolute } from 'node:path'
import { hasCode } from './connection.ts'

/** Core's key for a file is this, then its handle's key. */
const FILE_PREFIX = 'file:'

export const fileKey = (handleKey: string): string => FILE_PREFIX + handleKey

export const isFileKey = (key: string): boolean => key.startsWith(FILE_PREFIX)

/** The path in a key, if it has one. The file may be on another machine, or on no disk at all. */
export function pathOf(key: string): string | undefined {
  const path = key.slice(FILE_PREFIX.length)
  return isFileKey(key) && isAbsolute(path) ? path : undefined
}

export const isOnDisk = (key: string): boolean => existsSync(pathOf(key) ?? '')

/** Not the opposite of `isOnDisk`: a file that this process may not look at is neither. */
export function isGone(key: string): boolean {
  try {
    return !statSync(pathOf(key)!, { throwIfNoEntry: false })
  } catch (error) {
    return hasCode(error, 'ENOTDIR')
  }
}
