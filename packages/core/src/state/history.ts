import type { Anchor } from '../anchors/anchor.ts'
import type { Placement } from '../anchors/table.ts'
import { MAX_UNDO_STEPS } from '../limits.ts'
import { type Patch, patchPieces, equalsJoined } from '../text/bytes.ts'
import type { Change } from '../text/change.ts'
import type { Text } from '../text/text.ts'

export interface Author {
  agent: string
  /** Names the editor that made the edit. */
  run: number
  /** Milliseconds since the epoch. */
  time: number
}

export interface UndoStep {
  author: Author
  inverse: Change
  /** The anchors that the edit retired, on the lines that undoing it restores. */
  anchors: Placement[]
}

export interface HistoryData {
  steps: UndoStep[]
  /** The inverses of the outside changes since the last step, oldest first. */
  drift: Patch[][]
  /** Whether an outside change lies between the first step and an earlier edit. */
  followsOutsideChange: boolean
}

/** Past this many outside changes in a row, the edits before them can no longer be undone. */
const MAX_DRIFT_STEPS = 4

/** The edits to one file that can be undone. */
export class History {
  readonly #data: HistoryData

  constructor(data: HistoryData = { steps: [], drift: [], followsOutsideChange: false }) {
    this.#data = data
  }

  get steps(): readonly UndoStep[] {
    return this.#data.steps
  }

  /**
   * Whether `text` differs from what the edit that would be undone next left. Outside changes
   * that cancel out, as with `git stash` and `git stash pop`, do not count.
   */
  isStale(text: Text): boolean {
    const { steps, drift, followsOutsideChange } = this.#data
    if (!steps.length) return followsOutsideChange
    if (!drift.length) return false
    const left = drift.reduceRight((pieces, patches) => patchPieces(pieces, patches).pieces, text.pieces)
    return !equalsJoined(left, text.bytes())
  }

  get bytes(): number {
    const patches = [...this.steps.flatMap((step) => step.inverse.patches), ...this.#data.drift.flat()]
    return patches.reduce((sum, { insert }) => sum + insert.length, 0)
  }

  /** `followsDrift` says that outside changes separate this step from the last. */
  push(step: UndoStep, followsDrift: boolean): void {
    if (followsDrift) this.#cutOff()
    this.#data.drift = []
    if (this.#data.steps.push(step) <= MAX_UNDO_STEPS) return
    this.#data.steps.shift()
    this.#data.followsOutsideChange = false
  }

  pop(): UndoStep | undefined {
    this.#data.drift = []
    return this.#data.steps.pop()
  }

  noteOutsideChange(inverse: Patch[]): void {
    if (this.steps.length && this.#data.drift.push(inverse) > MAX_DRIFT_STEPS) this.#cutOff()
  }

  #cutOff(): void {
    Object.assign(this.#data, { steps: [], drift: [], followsOutsideChange: true })
  }

  forgetAnchors(anchors: ReadonlySet<Anchor>): void {
    for (const step of this.steps) step.anchors = step.anchors.filter(([, anchor]) => !anchors.has(anchor))
  }

  toData(): HistoryData {
    return this.#data
  }
}
