import { firstIndex, type Hunk, mapLine } from '../text/change.ts'
import { AnchorSet } from './anchor-set.ts'
import { type Anchor, ANCHOR_COUNT } from './anchor.ts'
import { SlipIndex } from './slip-index.ts'
import type { Placement, Retired, TableData } from './table-data.ts'

const MAX_SLACK = 20
/** Up to this many live anchors, none is one slip from another. */
const ROOM_APART = 3000

/** Which anchor stands for which line of one file. Lines that were never shown have none, and take no memory. */
export class AnchorTable {
  /** The lines that have an anchor, in order, and their anchors. */
  readonly #lines: number[] = []
  readonly #anchors: Anchor[] = []
  readonly #retired: Map<Anchor, Retired>
  #indexes: { issued: AnchorSet; liveSlips: SlipIndex } | undefined

  constructor(data: TableData = { live: [], retired: [] }) {
    this.#retired = new Map(data.retired)
    for (const anchor of this.#retired.keys()) this.#issued.add(anchor)
    this.place(data.live)
  }

  get #issued(): AnchorSet {
    return this.#index().issued
  }

  get #liveSlips(): SlipIndex {
    return this.#index().liveSlips
  }

  get retired(): ReadonlyMap<Anchor, Retired> {
    return this.#retired
  }

  /** How many anchors were never issued. */
  get unusedCount(): number {
    return ANCHOR_COUNT - this.#lines.length - this.#retired.size
  }

  /** Whether a mistyped anchor could be that of another line. */
  get isCrowded(): boolean {
    return this.#lines.length > ROOM_APART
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
    const index = this.#indexFrom(line)
    return this.#lines[index] === line ? this.#anchors[index] : undefined
  }

  lineOf(anchor: Anchor): number | undefined {
    return this.has(anchor) ? this.#lines[this.#anchors.indexOf(anchor)] : undefined
  }

  placementsIn(start: number, end: number): Placement[] {
    const first = this.#indexFrom(start)
    return this.#lines.slice(first, this.#indexFrom(end)).map((line, index) => [line, this.#anchors[first + index]!])
  }

  /** Gives unused or retired anchors to lines that have none. */
  place(placements: readonly Placement[]): void {
    const [lines, anchors] = [this.#lines, this.#anchors]
    let unmoved = lines.length
    let isInOrder = true
    for (const [line, anchor] of placements) {
      if (lines.at(-1)! > line) isInOrder = false
      lines.push(line)
      anchors.push(anchor)
      this.#issued.add(anchor)
      this.#liveSlips.add(anchor)
      this.#retired.delete(anchor)
    }
    if (isInOrder) return
    // Merges them in from the end.
    let free = lines.length
    for (const [line, anchor] of placements.toSorted((a, b) => b[0] - a[0])) {
      while (unmoved > 0 && lines[unmoved - 1]! > line) {
        lines[--free] = lines[--unmoved]!
        anchors[free] = anchors[unmoved]!
      }
      lines[--free] = line
      anchors[free] = anchor
    }
  }

  /** Moves the anchors with their lines. Returns those that the hunks retired, on the lines that they had. */
  follow(hunks: readonly Hunk[], candidates: ReadonlyMap<Anchor, number[]> = new Map()): Placement[] {
    if (!hunks.length) return []
    for (const retired of this.#retired.values()) {
      retired.line = mapLine(hunks, retired.line)
      retired.candidates &&= retired.candidates.map((line) => mapLine(hunks, line))
    }

    const [lines, anchors] = [this.#lines, this.#anchors]
    const removed: Placement[] = []
    let kept = this.#indexFrom(hunks[0]!.start)
    for (let index = kept, next = 0, shift = 0; index < lines.length; index++) {
      const line = lines[index]!
      const anchor = anchors[index]!
      for (; next < hunks.length && hunks[next]!.end <= line; next++) shift = hunks[next]!.newEnd - hunks[next]!.end
      const hunk = hunks[next]
      if (hunk && hunk.start <= line) {
        const added = hunk.newEnd - hunk.newStart
        const slack = Math.min(added, Math.abs(added - (hunk.end - hunk.start)), MAX_SLACK)
        removed.push([line, anchor])
        this.#liveSlips.delete(anchor)
        this.#retired.set(anchor, { line: mapLine(hunks, line), slack, candidates: candidates.get(anchor) })
      } else {
        lines[kept] = line + shift
        anchors[kept++] = anchor
      }
    }
    lines.length = anchors.length = kept
    return removed
  }

  /** They take 60 KB, and most of the files that a call locks never get an anchor. */
  #index() {
    return (this.#indexes ??= { issued: new AnchorSet(), liveSlips: new SlipIndex() })
  }

  #indexFrom(line: number): number {
    return firstIndex(this.#lines.length, (index) => this.#lines[index]! >= line)
  }

  /** Makes the retired anchors unused again, and returns them. */
  reclaim(): Set<Anchor> {
    const anchors = new Set(this.#retired.keys())
    for (const anchor of anchors) this.#issued.delete(anchor)
    this.#retired.clear()
    return anchors
  }

  toData(): TableData {
    return { live: this.placementsIn(0, Infinity), retired: [...this.#retired] }
  }
}
