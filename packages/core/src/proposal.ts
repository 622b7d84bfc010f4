import type { Call } from './call.ts'
import type { Warning } from './errors.ts'
import type { DiffHunk, FileDiff } from './text/line-diff.ts'

/** A call of one of the writing tools, with the model's arguments unchecked. */
export interface WriteCall extends Call {
  tool: string
  args: unknown
}

export interface ChangedHunk extends DiffHunk {
  id: string
  /** Hunks of one group are written together or not at all: the halves of a move, or all of an undo. */
  group: string
  /** Up to three lines of context on each side, from the file before the edit. */
  above: string[]
  below: string[]
}

export interface ChangedFile extends FileDiff {
  status: 'modified' | 'created' | 'deleted'
  hunks: ChangedHunk[]
}

export interface ProposedFile extends ChangedFile {
  key: string
  /** The whole text before and after, with its BOM and line endings. */
  base: string
  result: string
}

/** What a call would write. Nothing is locked or written while one waits. */
export interface Proposal {
  action: 'edit' | 'undo'
  tool: string
  args: unknown
  call: Call
  /** Empty if the call would change nothing. */
  files: ProposedFile[]
  warnings: Warning[]
}
