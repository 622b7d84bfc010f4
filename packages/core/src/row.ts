/** A line of the current file, as a result shows it. */
export interface Row {
  path: string
  anchor: string
  /** 1-based. */
  line: number
  text: string
  clipped: boolean
}
