import type { Row } from './results.ts'

export type ErrorCode =
  | 'E_STALE_ANCHOR'
  | 'E_AMBIGUOUS_ANCHOR'
  | 'E_RANGE_STALE'
  | 'E_UNDO_STALE'
  | 'E_NOTHING_TO_UNDO'
  | 'E_BAD_SHAPE'
  | 'E_BAD_REF'
  | 'E_BAD_OP'
  | 'E_INVALID_PATCH'
  | 'E_NOT_FOUND'
  | 'E_ACCESS'
  | 'E_NOT_TEXT'
  | 'E_NOT_UTF8'
  | 'E_FILE_TOO_LARGE'
  | 'E_WOULD_EMPTY'

/** Something that the caller should know about a call that succeeded. */
export interface Warning {
  code:
    | 'E_BAD_OP'
    | 'E_BAD_REF'
    | 'E_BARE_HASH_PREFIX'
    | 'E_NOT_UTF8'
    | 'E_UNDO_UNAVAILABLE'
    | 'W_INTERRUPTED'
    | 'W_NOT_CHANGED'
    | 'W_REPEATED_LINE'
    | 'W_SYNTAX'
  message: string
}

/** A refusal: nothing was written. `message` is ready to send to a model. */
export class HashlineError extends Error {
  override readonly name = 'HashlineError'
  readonly code: ErrorCode
  /** The rows in the message, whose anchors serve for a retry. */
  readonly rows: readonly Row[]

  constructor(code: ErrorCode, message: string, options: { rows?: readonly Row[]; cause?: unknown } = {}) {
    super(`[${code}] ${message}`, options)
    this.code = code
    this.rows = options.rows ?? []
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

/** Keeps a caller's own words from filling a message. */
export function abridge(text: string, length = 120): string {
  if (text.length <= length) return text
  return `${text.slice(0, length / 2)}…${text.slice(-length / 2)}`.toWellFormed()
}
