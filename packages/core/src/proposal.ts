import type { ChangeSet } from './change/change-set.ts'
import type { Warning } from './errors.ts'
import type { Template } from './plan/view.ts'
import type { ReviewFile } from './present/review.ts'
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
export interface ChangedFile extends FileDiff, Pick<ReviewFile, 'status' | 'oldPath' | 'sides'> {
  hunks: ChangedHunk[]
}

export interface ProposedFile extends ChangedFile {
  key: string
  /** The whole text before and after, with its BOM and line endings. */
  base: string
  result: string
  /** For `commit`: the hunks of an edit, in the form that can be moved to where their lines then are. */
  pieces?: Piece[]
  template?: Template
}

/** An edit that deletes a file or folder, or moves it `to` another path. */
export interface WholeEdit {
  /** Its place in the call. */
  index: number
  path: string
  to?: string
  /** That of its files' hunks. */
  group?: string
}

/** What a call would write, as plain data. Nothing is locked or written while one waits. */
export interface Proposal {
  change: ChangeSet
  /** First those whose lines change, in the order of `change`, then those that move or go. Empty if there is no change. */
  files: ProposedFile[]
  wholeEdits?: WholeEdit[]
  warnings: Warning[]
}
