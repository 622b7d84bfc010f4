export const MAX_FILE_BYTES = 100 * 1024 * 1024
export const MAX_PAGE_LINES = 2000
export const MAX_RANGES = 100
/** A shorter file comes whole, even if its outline was asked for. */
export const MIN_OUTLINED_LINES = 150

/** A longer row is clipped, whatever room a result has. */
export const MAX_ROW_BYTES = 46_000

export const MAX_UNDO_STEPS = 50
export const MAX_EDITS = 200

export const DEFAULT_SEARCH_HITS = 100
export const MAX_SEARCH_HITS = 2000
export const MAX_SEARCH_CONTEXT = 50
