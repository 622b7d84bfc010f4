import { HashlineError } from './errors.ts'

export const MAX_FILE_BYTES = 100 * 1024 * 1024
/** Of all the files that one call opens. */
export const MAX_CALL_BYTES = 256 * 1024 * 1024
export const MAX_PAGE_LINES = 2000
export const MAX_RANGES = 100
export const MAX_READ_PATHS = 100
export const DEFAULT_TREE_ROWS = 300
/** A shorter file comes whole, even if its outline was asked for. */
export const MIN_OUTLINED_LINES = 150

/** A longer row is clipped, whatever room a result has. */
export const MAX_ROW_BYTES = 46_000

export const MAX_UNDO_STEPS = 50
export const MAX_EDITS = 200
export const MAX_FILES = 200
/** In a folder that is moved, whose files are not loaded. */
export const MAX_MOVED_FILES = 10_000
export const MAX_OCCURRENCES = 2000
export const MAX_INDENT = 100

export const DEFAULT_SEARCH_HITS = 100
export const MAX_SEARCH_HITS = 2000
export const MAX_SEARCH_CONTEXT = 50

export function assertWithinSizeLimit(size: number, subject: string): void {
  if (size <= MAX_FILE_BYTES) return
  throw new HashlineError(
    'E_FILE_TOO_LARGE',
    `${subject} ${size} bytes, over the limit of 100 MB. Use shell tools such as grep and sed on it.`,
  )
}

export function assertWithinCallLimit(sizes: Iterable<number>, subject: string): void {
  const total = [...sizes].reduce((sum, size) => sum + size, 0)
  if (total <= MAX_CALL_BYTES) return
  const cause = `${subject} ${Math.round(total / 2 ** 20)} MB, over the limit of 256 MB for one call.`
  throw new HashlineError('E_FILE_TOO_LARGE', `Nothing was written. ${cause} Send a call for each part.`)
}
