// What the panel and the host say to each other. The decision itself travels by DSH's own route.

import type { DiffFile, LineComment } from '@hashline/dsh-shared/client'

export const CHANNEL = 'hashline-approval'
/** Of the main comment and the line comments together. */
export const MAX_COMMENT_LENGTH = 10_000

export type Decision = 'allowed-once' | 'rejected'
export type GrantNext = 'opt-in' | 'always' | 'off'

/** What both halves know of a pending request for approval. DSH gives them no id in common. */
export interface AskIdentity {
  sessionId: string
  toolName: string
  callId?: string
  reason?: string
}

export interface FileLocation {
  path: string
  /** Where the path really leads, if it goes through a symbolic link. */
  linksTo?: string
}

export type Effect =
  { kind: 'command'; command: string; folder?: string } | { kind: 'changes'; files: DiffFile[]; isUndo: boolean }

export interface Preview {
  effect?: Effect
  /** Why the tool would turn the call down, even if it is allowed. */
  refusal?: string
  /** Every argument that neither the effect nor the reason shows. */
  otherArguments: [name: string, value: string][]
}

/** Whether the files are as they were shown. If not, the call still writes what was shown, or it writes nothing. */
export interface Freshness {
  state: 'fresh' | 'stillFits' | 'outdated'
  /** The files that have changed, as far as they are known. */
  changed: string[]
}

export const FRESH: Freshness = { state: 'fresh', changed: [] }
export const OUTDATED: Freshness = { state: 'outdated', changed: [] }

/** What Allow would come to now, with the ticks as they are. */
export interface Outlook extends Freshness {
  /** Those that the files would gain. */
  syntaxErrors: string[]
}

export interface AskDetails {
  askId: string
  preview: Preview
  grantNext: GrantNext
  /** The reason for a person, by language. Not every DSH passes it on to the page. */
  displayReason?: Record<string, string>
}

/** What goes with a decision. */
export interface Note {
  comment: string
  lineComments: LineComment[]
  /** The groups of the hunks that an Allow leaves out. */
  unticked: string[]
  grantNext: boolean
}

/** What became of a request, as one tab sees it. */
export type Fate =
  | 'waiting'
  /** It was answered with this tab's note. */
  | 'delivered'
  /** It was answered without this tab's note. */
  | 'answered'
  | 'withdrawn'
  /** DSH has restarted since. */
  | 'unknown'

export interface ReviewSetting {
  isOn: boolean
  /** False under approval policy `never`, where review mode has no effect. */
  canAsk: boolean
}

/** A sub-agent that waits after a plain Reject. */
export interface PausedSubAgent {
  id: string
  label: string
  /** Those that it has asked for, each such as `write "a.txt"`. */
  calls: string[]
}

export interface Requests {
  paused: { sessionId: string }
  /** Ends the turns of a conversation's paused sub-agents, so that their calls never run. */
  stopPaused: { sessionId: string }
  /** Reads a conversation's review mode, after switching it if `isOn` is given. */
  review: { sessionId: string; isOn?: boolean }
  describe: AskIdentity
  /** Lines `start` up to `end`, from 1, of a previewed file as it was. */
  lines: { askId: string; path: string; start: number; end: number }
  outlook: { askId: string; unticked: string[] }
  /** Lodges what is unticked as it happens, so that it also holds for an Allow that comes without a note. */
  untick: { askId: string; unticked: string[] }
  /** Lodges a note ahead of its decision. */
  stage: Note & { askId: string; decision: Decision }
  /**
   * Asks for a request's fate. A tab whose answer DSH accepted names the note that it staged for that answer, and only
   * then does the note count: the decision could as well have come from another tab, or from DSH's own panel.
   */
  conclude: { askId: string; noteId?: string }
}

export interface Replies {
  paused: PausedSubAgent[]
  stopPaused: null
  review: ReviewSetting
  describe: AskDetails
  lines: string[]
  outlook: Outlook
  untick: null
  stage: { noteId: string }
  conclude: Fate
}

export const hasComment = (comment: string): boolean => /\S/.test(comment)

const commentsOf = ({ comment, lineComments }: Note) => [comment, ...lineComments.map((line) => line.comment)]

/** Whether the person wrote anything. If not, the answer is a plain one. */
export const hasWords = (note: Note): boolean => commentsOf(note).some(hasComment)

export const isShell = (toolName: string): boolean => ['bash', 'pwsh'].includes(toolName)

/** In code points, so that an emoji or a rare Chinese character counts once. */
export const commentLength = (note: Note): number => Array.from(commentsOf(note).join('')).length

export const hunksOf = (effect: Effect | undefined): DiffFile['hunks'] =>
  effect?.kind === 'changes' ? effect.files.flatMap(({ hunks }) => hunks) : []

export function tickedCount(effect: Effect | undefined, { unticked }: Note): { ticked: number; total: number } {
  const [hunks, left] = [hunksOf(effect), new Set<string | undefined>(unticked)]
  return { ticked: hunks.filter(({ group }) => !left.has(group)).length, total: hunks.length }
}
