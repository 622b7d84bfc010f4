// What the panel and the host say to each other. The decision itself travels by DSH's own route.

import type { FileDiff } from '@hashline/core'

export const CHANNEL = 'hashline-approval'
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
  | { kind: 'command'; command: string; folder?: string }
  | {
      kind: 'write'
      file: FileLocation
      content: string
      existing: 'none' | 'file' | 'unknown'
      /** Against the file that is there, if it could be read. */
      diff?: FileDiff
    }
  | {
      kind: 'edit'
      file: FileLocation
      diff: FileDiff
      /** False if the edit could not be found in the file: the diff is then only of the call's own two texts. */
      isPlaced: boolean
    }

export interface Preview {
  effect?: Effect
  /** Every argument that neither the effect nor the reason shows. */
  otherArguments: [name: string, value: string][]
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

export interface Requests {
  describe: AskIdentity
  /** Lodges a note ahead of its decision. */
  stage: Note & { askId: string; decision: Decision }
  /**
   * Asks for a request's fate. A tab whose answer DSH accepted names the note that it staged for that answer, and only
   * then does the note count: the decision could as well have come from another tab, or from DSH's own panel.
   */
  conclude: { askId: string; noteId?: string }
}

export interface Replies {
  describe: AskDetails
  stage: { noteId: string }
  conclude: Fate
}

export type Endpoint = keyof Requests

/** A refusal is a value, since DSH's client throws on an error code that it does not know. */
export type Reply<Value> = { value: Value } | { refusal: string }

export const hasComment = (comment: string): boolean => /\S/.test(comment)

/** Whether the person wrote anything. If not, the answer is a plain one. */
export const hasWords = (note: Note): boolean => hasComment(note.comment)

export const isShell = (toolName: string): boolean => ['bash', 'pwsh'].includes(toolName)

/** In code points, so that an emoji or a rare Chinese character counts once. */
export const commentLength = (comment: string): number => Array.from(comment).length
