import type { Patch } from './bytes.ts'

/** Lines `start` up to `end` became lines `newStart` up to `newEnd`. Lists of hunks are sorted. */
export interface Hunk {
  start: number
  end: number
  newStart: number
  newEnd: number
}

/** One step in a file's life: the patches say which bytes changed, the hunks which lines lost their identity. */
export interface TextChange {
  patches: Patch[]
  hunks: Hunk[]
}

/** Lines `start` up to `end`. */
export interface Span {
  start: number
  end: number
}

export const linesOf = ({ start, end }: Span): number[] => Array.from({ length: end - start }, (_, i) => start + i)

export const addedSpan = ({ newStart, newEnd }: Hunk): Span => ({ start: newStart, end: newEnd })

export const invertHunks = (hunks: readonly Hunk[]): Hunk[] =>
  hunks.map(({ start, end, newStart, newEnd }) => ({ start: newStart, end: newEnd, newStart: start, newEnd: end }))

/** The first index whose item passes `test`, in a list where all later ones pass too. */
export function firstIndex(length: number, test: (index: number) => boolean): number {
  let low = 0
  let high = length
  while (low < high) {
    const middle = (low + high) >>> 1
    if (test(middle)) high = middle
    else low = middle + 1
  }
  return low
}

/** Where a line is after the hunks or, if they removed it, about where it was. */
export function mapLine(hunks: readonly Hunk[], line: number): number {
  const hunk = hunks[firstIndex(hunks.length, (index) => hunks[index]!.start > line) - 1]
  if (!hunk) return line
  return line >= hunk.end ? line - hunk.end + hunk.newEnd : Math.min(line - hunk.start + hunk.newStart, hunk.newEnd)
}

/** How far the hunks move a span of lines. Undefined if they change it, or insert where an empty one lies. */
export function shiftOver(hunks: readonly Hunk[], { start, end }: Span): number | undefined {
  const isAbove = (hunk: Hunk) => hunk.end <= start && hunk.start < end
  const next = firstIndex(hunks.length, (index) => !isAbove(hunks[index]!))
  const [above, below] = [hunks[next - 1], hunks[next]]
  if (below && (below.start < end || below.end === start)) return undefined
  return above ? above.newEnd - above.end : 0
}
