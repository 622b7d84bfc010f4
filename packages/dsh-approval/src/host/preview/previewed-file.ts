import type { ReviewFile, ReviewHunk } from '@hashline/core/diff'
import type { Freshness } from '../../protocol.ts'

/** Both texts are whole and exact, with their BOM and line endings. */
export interface PreviewedFile extends Pick<ReviewFile, 'oldPath' | 'sides'> {
  /** Absolute. */
  path: string
  /** Where the path really leads, if it goes through a symbolic link. */
  linksTo?: string
  /** Null if there is no file, and undefined if there is one that is too large, unreadable or not UTF-8. */
  before: string | null | undefined
  /** Null if the file is deleted. */
  after: string | null
  /** Of an anchored edit, which can be allowed in part. */
  hunks?: ReviewHunk[]
}

export interface CallChanges {
  /** Empty if a refusal leaves no change to work out. */
  files: PreviewedFile[]
  /** Why the tool would turn the call down. */
  refusal?: string
  isUndo?: boolean
  /** The arguments that `files` shows in full. */
  covers: string[]
  /** Of the changes, less the groups of hunks that are named. */
  freshness(unticked?: readonly string[]): Promise<Freshness>
  /** Those that the files would gain, likewise. Only the edit plugin can find any. */
  syntaxErrors?(unticked: readonly string[]): Promise<string[]>
  /** Holds the call to these changes, less the groups of hunks that are named. False if it cannot be held. */
  allow(unticked: readonly string[]): Promise<boolean>
}
