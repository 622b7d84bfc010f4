import type { Warning } from '../errors.ts'
import type { Row } from '../row.ts'
import type { FileDiff } from '../text/line-diff.ts'

export interface ToolResult {
  /** Ready to send to a model. */
  text: string
  /** The anchored rows in `text`. */
  rows: Row[]
  warnings: Warning[]
}

export interface EditResult extends ToolResult {
  /** It has no hunks if the edit changed nothing, and nothing was written. */
  diff: FileDiff
  /** Whether the agent had seen every line of the file, and every removal, before this edit. */
  hadSeenWholeFile: boolean
}
