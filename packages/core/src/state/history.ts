import type { Anchor } from '../anchors/anchor.ts'
import type { Placement } from '../anchors/table-data.ts'
import type { Call } from '../call.ts'
import { MAX_UNDO_STEPS } from '../limits.ts'
import type { Change } from '../text/change.ts'
import { checksum } from '../text/checksum.ts'
import type { Text } from '../text/text.ts'

export interface Author extends Pick<Call, 'agent' | 'caller'> {
  /** Names the editor that made the edit. */
  run: number
  /** Milliseconds since the epoch. */
  time: number
}

/** One file of a change: where it is, and what the call that changed it named it. */
export type Member = [path: string, name: string]

/** What each file of a change of several keeps of the whole. */
export interface Transaction {
  id: number
  members: Member[]
  /** Files of a lower wave are written first. This is the wave of the file that keeps this record. */
  wave: number
}

export interface UndoStep {
  author: Author
  inverse: Change
  /** The anchors that the edit retired, on the lines that undoing it restores. */
  anchors: Placement[]
  /** Set if the edit created the file: how many folders it created for it. */
  newFolders?: number
  transaction?: Transaction
}

export interface HistoryData {
  steps: UndoStep[]
  /** The checksum of what the last step left, once the file has changed outside. */
  left?: number
  /** Whether an outside change lies between the first step and an earlier edit. */
  followsOutsideChange: boolean
}

/** The edits to one file that can be undone. */
export class History {
  readonly data: HistoryData

  constructor(data: HistoryData = { steps: [], followsOutsideChange: false }) {
    this.data = data
  }

  get steps(): readonly UndoStep[] {
    return this.data.steps
  }

  /**
   * Whether `text` differs from what the edit that would be undone next left. Outside changes
   * that cancel out, as with `git stash` and `git stash pop`, do not count.
   */
  isStale(text: Text): boolean {
    const { steps, left, followsOutsideChange } = this.data
    return steps.length ? left !== undefined && left !== checksum(text.bytes()) : followsOutsideChange
  }

  get bytes(): number {
    return this.steps.flatMap((step) => step.inverse.patches).reduce((sum, { insert }) => sum + insert.length, 0)
  }

  /** `followsDrift` says that outside changes separate this step from the last. Returns the steps that it ends. */
  push(step: UndoStep, followsDrift: boolean): UndoStep[] {
    const { data } = this
    const ended = data.steps.splice(0, followsDrift ? Infinity : data.steps.length + 1 - MAX_UNDO_STEPS)
    if (followsDrift || ended.length) data.followsOutsideChange = followsDrift
    data.steps.push(step)
    data.left = undefined
    return ended
  }

  pop(): UndoStep | undefined {
    this.data.left = undefined
    return this.data.steps.pop()
  }

  noteOutsideChange(before: () => Text): void {
    if (this.steps.length) this.data.left ??= checksum(before().bytes())
  }

  forgetAnchors(anchors: ReadonlySet<Anchor>): void {
    for (const step of this.steps) step.anchors = step.anchors.filter(([, anchor]) => !anchors.has(anchor))
  }
}
