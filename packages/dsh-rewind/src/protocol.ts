// What the page and the host say to each other. A request holds ids and choices, never a path or text.

import type { ChangeNote } from '@hashline/core'
import type { ReviewFile, ReviewHunk } from '@hashline/core/diff'

export const CHANNEL = 'hashline-rewind'

/** Refusals that the page has its own words for. */
export const BUSY = 'An agent is working in this folder.'
export const REMOTE = 'These files are on another machine.'

/** Some of a conversation's changes. */
export interface Subject {
  sessionId: string
  /** DSH's number for it. */
  turn: number
  /** That turn, it and all later ones, or every turn. */
  scope: 'turn' | 'onward' | 'conversation'
}

/** What a person wants taken back: the subject, some of its files and hunks, or one of the conversation's reverts. */
export interface Wish extends Subject {
  parts?: string[]
  revertId?: string
}

export type OnClash = 'skip' | 'overwrite'

/** A subject's total, or with `onClash` what a wish would write. */
export type DiffRequest = Wish & { onClash?: OnClash }

/** A revert that has not been undone. */
export interface Standing {
  id: string
  isWhole: boolean
}

/** What the line under a turn says. */
export interface Summary {
  fileCount: number
  /** Absent if more may have changed than is recorded. */
  counts?: { added: number; removed: number }
  notes: ChangeNote[]
  /** The latest. */
  revert?: Standing
}

/** A file or a hunk. */
export interface Part {
  partId: string
  /** The calls that made it, oldest first. */
  calls: { label: string; turn: number; isSubagent: boolean }[]
  isReverted: boolean
  /** The revert that took back this and nothing else. */
  ownRevert?: string
}

export interface ChangedFile extends ReviewFile, Part {
  /** As `path`, which gets a number if the file comes twice. */
  name: string
  hunks: (ReviewHunk & Part)[]
  isPending?: boolean
}

export interface Plan {
  files: ChangedFile[]
  clashes: { message: string; path: string; lines?: [number, number]; canOverwrite: boolean }[]
  notes: ChangeNote[]
  /** Changes whenever what it would write does. */
  fingerprint: string
}

/** Where the conversation stood before a turn. */
export interface TurnStart {
  /** The end of the turn before it. The first turn has none. */
  forkAt?: number
  message: string
  laterTurns: number
  cwd?: string
  agentPreset?: string
}

export interface Requests {
  summaries: { sessionId: string }
  review: Subject
  plan: Wish & { onClash: OnClash }
  file: { diff: DiffRequest; partId: string }
  lines: { diff: DiffRequest; partId: string; start: number; end: number }
  revert: Wish & { agreed?: { onClash: OnClash; fingerprint: string } }
  turnStart: Subject
}

export interface Replies {
  /** By turn. `isWorking` says that they may yet change, as a sub-agent goes on after its turn has ended. */
  summaries: { turns: Record<number, Summary>; isWorking: boolean }
  review: Summary & { files: ChangedFile[] }
  plan: Plan
  file: ChangedFile
  lines: string[]
  /** With `needsPlan` nothing was written: something clashes, or the plan that was agreed to is out of date. */
  revert: { needsPlan: true } | { needsPlan?: false; revertId?: string; fileCount: number }
  turnStart: TurnStart
}
