import type { ReviewFile, ReviewHunk } from '@hashline/core/diff'
import type { ReactNode } from 'react'

export interface DiffFile extends ReviewFile {
  /** Where the path really leads, if it goes through a symbolic link. */
  linksTo?: string
  /** A file is there, but the hunks are as if it were empty. */
  isOldTextUnknown?: boolean
  /** The hunks' places in the file are not known. */
  isUnnumbered?: boolean
  /** It has its counts, but its hunks are still to be fetched. */
  isPending?: boolean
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

/** What a person can do with a diff. Each function must keep its identity, and one that is absent has no control. */
export interface ReviewActions {
  /** Lines `start` up to `end`, from 1, of the file before the change. */
  loadLines?: (path: string, start: number, end: number) => Promise<string[]>
  setTicked?: (hunks: readonly ReviewHunk[], isTicked: boolean) => void
  /** Undefined removes the comment. */
  setComment?: (line: Omit<LineComment, 'comment'>, comment: string | undefined) => void
  setViewed?: (path: string, isViewed: boolean) => void
}

/** What they have done with it. */
export interface ReviewState {
  /** The groups of the hunks that are left out. */
  unticked?: readonly string[]
  lineComments?: readonly LineComment[]
  /** The paths of the files that are marked as viewed, which folds them. */
  viewed?: readonly string[]
}

/** What the view's owner draws in its headings. */
export interface Extras<File extends DiffFile = DiffFile> {
  inFileHeading?(file: File): ReactNode
  inHunkHeading?(hunk: File['hunks'][number], file: File): ReactNode
}

export const isSameLine = (a: Omit<LineComment, 'comment' | 'text'>, b: typeof a): boolean =>
  a.path === b.path && a.side === b.side && a.line === b.line

/** The list after a call of `setComment`. */
export function withComment(
  comments: readonly LineComment[],
  line: Omit<LineComment, 'comment'>,
  comment: string | undefined,
): LineComment[] {
  const index = comments.findIndex((other) => isSameLine(other, line))
  const written = comment === undefined ? [] : [{ ...line, comment }]
  return comments.toSpliced(index < 0 ? comments.length : index, 1, ...written)
}

/** One path can be in a change twice: deleted as a folder, say, and created as a file. */
export const keyOf = ({ status, path }: DiffFile): string => `${status === 'deleted' ? '-' : '+'}${path}`
