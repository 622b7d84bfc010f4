import { firstIndex, type Hunk, mapLine, type Span } from '../text/change.ts'

export interface LineChange {
  /** Higher for a later change, from 1. */
  serial: number
  /** Undefined for an outside change. */
  agent?: string
  /** The hunks that lead back from it. */
  back: Hunk[]
}

const MAX_CHANGES = 256

/** A file's latest changes, by line numbers alone. It tells how new a line is, and who wrote it. */
export class LineHistory {
  readonly changes: LineChange[]

  constructor(changes: LineChange[] = []) {
    this.changes = changes
  }

  get serial(): number {
    return this.changes.at(-1)?.serial ?? 0
  }

  /** The serial of the last change that was not this agent's, or 0. */
  latestBesides(agent: string): number {
    return this.changes.findLast((change) => change.agent !== agent)?.serial ?? 0
  }

  /** Whether anyone but this agent has added, changed or removed a line within a span after `serial`. */
  wasTouched({ start, end }: Span, serial: number, agent: string): boolean {
    for (const change of this.changes.filter((later) => later.serial > serial).reverse()) {
      if (change.agent !== agent && change.back.some((hunk) => hunk.start < end && hunk.end > start)) return true
      ;[start, end] = [mapLine(change.back, start), mapLine(change.back, end - 1) + 1]
    }
    return false
  }

  add(back: Hunk[], agent?: string): void {
    const serial = this.serial + 1
    if (back.length && this.changes.push({ serial, agent, back }) > MAX_CHANGES) this.changes.shift()
  }

  /** The change that wrote a line. Lines that are older than the log have serial 0. */
  originOf(line: number): Omit<LineChange, 'back'> {
    for (let index = this.changes.length; index--;) {
      const change = this.changes[index]!
      const { back } = change
      const hunk = back[firstIndex(back.length, (at) => back[at]!.end > line)]
      if (hunk && hunk.start <= line) return change
      line = mapLine(back, line)
    }
    return { serial: 0 }
  }
}
