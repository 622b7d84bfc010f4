import type { ReviewFile, ReviewHunk } from '@hashline/core/diff'

export interface DiffFile extends ReviewFile {
  /** Where the path really leads, if it goes through a symbolic link. */
  linksTo?: string
  /** A file is there, but the hunks are as if it were empty. */
  isOldTextUnknown?: boolean
  /** The hunks' places in the file are not known. */
  isUnnumbered?: boolean
}

export type Side = 'kept' | 'removed' | 'added'

export interface LineComment {
  path: string
  side: Side
  /** In the file after the change for an added line, and otherwise before it. */
  line: number
  /** Of the line. */
  text: string
  comment: string
}

/** What a person can do with a diff that waits for their answer. Each function must keep its identity. */
export interface ReviewActions {
  /** Lines `start` up to `end`, from 1, of the file before the change. */
  loadLines: (path: string, start: number, end: number) => Promise<string[]>
  setTicked: (hunks: readonly ReviewHunk[], isTicked: boolean) => void
  /** Undefined removes the comment. */
  setComment: (line: Omit<LineComment, 'comment'>, comment: string | undefined) => void
}

/** What they have done with it. */
export interface ReviewState {
  /** The groups of the hunks that are left out. */
  unticked: readonly string[]
  lineComments: readonly LineComment[]
}

export const isSameLine = (a: Omit<LineComment, 'comment' | 'text'>, b: typeof a): boolean =>
  a.path === b.path && a.side === b.side && a.line === b.line
