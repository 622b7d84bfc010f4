import type { Warning } from './errors.ts'
import type { ChangedFile } from './proposal.ts'
import type { Row } from './row.ts'
import type { FileDiff } from './text/line-diff.ts'

export interface ToolResult {
  /** Ready to send to a model. */
  text: string
  /** The anchored rows in `text`. */
  rows: Row[]
  warnings: Warning[]
  /** The files that the call read or wrote. A search lists none. */
  touched?: TouchedFile[]
}

export interface TouchedFile {
  /** Its handle's `path`, or else its key. */
  path: string
  /** As the call read it or left it. Undefined if the call removed it. */
  version: string | undefined
  /** For an edit: whether the agent had seen every line of it, and every removal. */
  isSeenWhole?: boolean
}

export interface EditResult extends ToolResult {
  /** The rows of the whole diff, also those that a short `text` leaves out. */
  rows: Row[]
  /** The rows that are in `text`. */
  printedRows: Row[]
  /** The hunks of all the files. It has none if the edit changed nothing, and nothing was written. */
  diff: FileDiff
  files: ChangedFile[]
  touched: TouchedFile[]
  /** Whether the agent had seen every line of the files, and every removal, before this edit. */
  hadSeenWholeFile: boolean
}
