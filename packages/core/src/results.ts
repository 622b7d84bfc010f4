import type { ChangeSet } from './change/change-set.ts'
import type { Warning } from './errors.ts'
import type { ChangedFile } from './proposal.ts'
import type { FileDiff } from './text/line-diff.ts'

/** A line of the current file, as a result shows it. */
export interface Row {
  path: string
  anchor: string
  /** 1-based. */
  line: number
  text: string
  clipped: boolean
}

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
  /** As it is in the log, if anything was written. */
  change?: ChangeSet
  touched: TouchedFile[]
  /** Whether the agent had seen every line of the files, and every removal, before this edit. */
  hadSeenWholeFile: boolean
}
