import { firstIndex, type Hunk, mapLine } from '../text/change.ts'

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

  add(back: Hunk[], agent?: string): void {
    const serial = (this.changes.at(-1)?.serial ?? 0) + 1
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
