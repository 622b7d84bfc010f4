import type { Anchor } from './anchor.ts'

// The shapes in which a table is stored.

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
