import type { ChangeSet } from './change/change-set.ts'
import type { Warning } from './errors.ts'
import type { Piece } from './plan/splice.ts'
import type { DiffHunk, FileDiff } from './text/line-diff.ts'

export interface ChangedHunk extends DiffHunk {
  id: string
  /** Hunks of one group are written together or not at all: the halves of a move, or all of an undo. */
  group: string
  /** Up to three lines of context on each side, from the file before the edit. */
  above: string[]
  below: string[]
}

/** One file of a change, for a person to look at. */
export interface ChangedFile extends FileDiff {
  status: 'modified' | 'created' | 'deleted'
  hunks: ChangedHunk[]
}

export interface ProposedFile extends ChangedFile {
  key: string
  /** The whole text before and after, with its BOM and line endings. */
  base: string
  result: string
  /** For `commit`: the hunks of an edit, in the form that can be moved to where their lines then are. */
  pieces?: Piece[]
}

/** What a call would write, as plain data. Nothing is locked or written while one waits. */
export interface Proposal {
  change: ChangeSet
  /** The files of `change`, in its order. Empty if the call would change nothing. */
  files: ProposedFile[]
  warnings: Warning[]
}
