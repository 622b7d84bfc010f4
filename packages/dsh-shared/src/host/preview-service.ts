import type { EditResult, FileDiff, Proposal, Warning } from '@hashline/core'
import type { Question } from './consent.ts'
import type { Execution } from './tools.ts'

/** What a call would write, or why it would be refused. Either binds the call. */
export type Offer = { proposal: Proposal } | { refusal: string }

/** `hashlinePreview`, which the edit plugin provides and the approval plugin uses. */
export interface PreviewService {
  /** The diff of the call's proposal, or undefined if it has none. */
  preview(exec: Execution): Promise<FileDiff | undefined>
  /** The same each time for one call, which then writes that or nothing. Undefined for a call of another tool. */
  propose(exec: Execution): Promise<Offer | undefined>
  /** What the call will ask the person, for its hooks and its escalation. A request that poses it stands for it. */
  questionOf?(exec: Execution): Promise<Question | undefined>
  /** What would come of writing the proposal now, or these hunks of it. Undefined if it would be refused. */
  dryRun(exec: Execution, hunkIds?: readonly string[]): Promise<EditResult | undefined>
  /** Whether the whole proposal would still be written. */
  isCurrent(exec: Execution): Promise<boolean>
  /** The syntax errors that a file would gain from another tool's change. `before` is null for a new file. */
  checkSyntax(path: string, before: string | null, after: string): Promise<Warning[]>
  /**
   * Lets the call write only these hunks of its proposal, or with no list all of them. False if nothing was proposed,
   * or the write has begun. An unknown id, or a part of a group, gets the call refused.
   */
  accept(exec: Execution, hunkIds?: readonly string[]): boolean
}
