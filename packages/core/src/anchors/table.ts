import { type Hunk, mapLine } from '../text/change.ts'
import { AnchorSet } from './anchor-set.ts'
import { type Anchor, ANCHOR_COUNT } from './anchor.ts'
import { SlipIndex } from './slip-index.ts'

/** What is known of a line that changed or went. */
export interface Retired {
  /** The line that now follows the place where it was. */
  line: number
  /** How many lines off that place may be. */
  slack: number
  /** Identical lines that it could have become in an outside change. */
  candidates?: number[]
}

export type Placement = [line: number, anchor: Anchor]

export interface TableData {
  live: Placement[]
  retired: [Anchor, Retired][]
}

const NONE = -1
const MAX_SLACK = 20
const SPARE_LINES = 256

/** Which anchor stands for which line of one file. Lines that were never shown have none. */
export class AnchorTable {
  #byLine: Int32Array<ArrayBuffer>
  /** `follow` copies between two buffers, so that no edit allocates for every line. */
  #spare = new ArrayBuffer(0)
  #liveCount = 0
  readonly #retired: Map<Anchor, Retired>
  readonly #issued = new AnchorSet()
  readonly #liveSlips = new SlipIndex()

  constructor(lineCount: number, data: TableData = { live: [], retired: [] }) {
    this.#byLine = new Int32Array(lineCount).fill(NONE)
    this.#retired = new Map(data.retired)
    for (const anchor of this.#retired.keys()) this.#issued.add(anchor)
    this.place(data.live)
  }

  get retired(): ReadonlyMap<Anchor, Retired> {
    return this.#retired
  }

  /** How many anchors were never issued. */
  get unusedCount(): number {
    return ANCHOR_COUNT - this.#liveCount - this.#retired.size
  }

  /** Whether the anchor was issued, be it live or retired. */
  has(anchor: Anchor): boolean {
    return this.#issued.has(anchor)
  }

  /** An index of the live anchors, which the caller may change. */
  copySlipIndex(): SlipIndex {
    return this.#liveSlips.copy()
  }

  anchorAt(line: number): Anchor | undefined {
    const anchor = this.#byLine[line]
    return anchor === NONE ? undefined : anchor
  }

  lineOf(anchor: Anchor): number | undefined {
    return this.has(anchor) && !this.#retired.has(anchor) ? this.#byLine.indexOf(anchor) : undefined
  }

  placementsIn(start: number, end: number): Placement[] {
    const placements: Placement[] = []
    for (let line = start; line < end; line++) {
      if (this.#byLine[line] !== NONE) placements.push([line, this.#byLine[line]!])
    }
    return placements
  }

  /** Gives unused or retired anchors to lines that have none. */
  place(placements: readonly Placement[]): void {
    for (const [line, anchor] of placements) {
      this.#byLine[line] = anchor
      this.#issued.add(anchor)
      this.#liveSlips.add(anchor)
      this.#retired.delete(anchor)
    }
    this.#liveCount += placements.length
  }

  /** Moves the anchors with their lines. Returns those that the hunks retired, on the lines that they had. */
  follow(hunks: readonly Hunk[], candidates: ReadonlyMap<Anchor, number[]> = new Map()): Placement[] {
    const last = hunks.at(-1)
    if (!last) return []
    for (const retired of this.#retired.values()) {
      retired.line = mapLine(hunks, retired.line)
      retired.candidates &&= retired.candidates.map((line) => mapLine(hunks, line))
    }

    const byLine = this.#spareFor(this.#byLine.length + last.newEnd - last.end)
    const removed: Placement[] = []
    let kept = 0
    for (const { start, end, newStart, newEnd } of hunks) {
      byLine.set(this.#byLine.subarray(kept, start), newStart - (start - kept))
      byLine.fill(NONE, newStart, newEnd)
      kept = end
      const added = newEnd - newStart
      const slack = Math.min(added, Math.abs(added - (end - start)), MAX_SLACK)
      for (const [line, anchor] of this.placementsIn(start, end)) {
        removed.push([line, anchor])
        this.#liveSlips.delete(anchor)
        this.#retired.set(anchor, { line: mapLine(hunks, line), slack, candidates: candidates.get(anchor) })
      }
    }
    byLine.set(this.#byLine.subarray(kept), last.newEnd)
    this.#spare = this.#byLine.buffer
    this.#byLine = byLine
    this.#liveCount -= removed.length
    return removed
  }

  #spareFor(lineCount: number): Int32Array<ArrayBuffer> {
    const fits = this.#spare.byteLength >= lineCount * Int32Array.BYTES_PER_ELEMENT
    return (fits ? new Int32Array(this.#spare) : new Int32Array(lineCount + SPARE_LINES)).subarray(0, lineCount)
  }

  /** Makes the retired anchors unused again, and returns them. */
  reclaim(): Set<Anchor> {
    const anchors = new Set(this.#retired.keys())
    for (const anchor of anchors) this.#issued.delete(anchor)
    this.#retired.clear()
    return anchors
  }

  toData(): TableData {
    return { live: this.placementsIn(0, this.#byLine.length), retired: [...this.#retired] }
  }
}
