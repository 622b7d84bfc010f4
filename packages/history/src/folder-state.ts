// What is kept of a recorded folder between one step of recording and the next.
import { type FileSide, isWithin } from '@hashline/core'
import type { SnapshotHead } from '@hashline/store'
import { isAlive, type RunningCall } from './calls.ts'
import type { RuleStamps } from './rule-stamps.ts'

/** Stored with a folder's snapshot. Changing its shape takes a new store format. */
export interface FolderState {
  calls: RunningCall[]
  rules: RuleStamps
  head: string
  scannedAt: number
  /** The snapshot takes account of the log up to this position, but for the changes that were `pending` then. */
  seen: number
  pending: string[]
  /** What was at the paths that those were writing. It stands in for the snapshot. */
  held: Record<string, FileSide | null>
  refusal?: { time: number; message: string }
  told: string[]
}

export const blankState = (): FolderState => ({
  calls: [],
  rules: {},
  head: '',
  scannedAt: 0,
  seen: 0,
  pending: [],
  held: {},
  told: [],
})

export function stateOf(head: SnapshotHead | undefined): FolderState | undefined {
  try {
    return head && (JSON.parse(head.state) as FolderState)
  } catch {
    return undefined
  }
}

export const callsAround = (heads: readonly SnapshotHead[], root: string): RunningCall[] =>
  heads
    .filter(({ folder }) => isWithin(folder, root) || isWithin(root, folder))
    .flatMap((head) => stateOf(head)?.calls.filter(isAlive) ?? [])
