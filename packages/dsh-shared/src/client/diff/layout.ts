import type { ReviewFile, ReviewHunk } from '@hashline/core/diff'
import { ELEMENT_COST, textCost } from '../cost.ts'
import type { Emphasis } from '../visible-text.tsx'
import type { Side } from './model.ts'
import type { MovedLines } from './moves.ts'
import { markWords } from './word-marks.ts'

export interface DiffRow {
  side: Side
  oldLine?: number
  newLine?: number
  text: string
  marks?: Emphasis[]
  /** It is the same at the other end of its move. */
  isMoved?: boolean
  /** The move that starts with it. */
  move?: MovedLines
  /** Lines of its move that stood before it, or after it, and did not arrive as they were. */
  lostAbove?: MarkedLine[]
  lostBelow?: MarkedLine[]
}

export type MarkedLine = Pick<DiffRow, 'text' | 'marks'>

/** Lines `start` up to `end` of the file before the change, which stay and are not drawn at first. */
export interface HiddenLines {
  start: number
  end: number
  /** What the hunks above add to their numbers. */
  shift: number
}

/** A hunk with the gap above it, and the context that no other hunk draws. */
export interface HunkLayout {
  hunk: ReviewHunk
  gap: HiddenLines
  above: string[]
  below: string[]
}

export function layOut({ hunks, lineCount = 0 }: ReviewFile): { blocks: HunkLayout[]; lastGap: HiddenLines } {
  let [next, shift] = [1, 0]
  const blocks = hunks.map((hunk, index) => {
    const above = hunk.above.slice(Math.max(0, hunk.above.length - (hunk.line - next)))
    const gap = { start: next, end: hunk.line - above.length, shift }
    const end = hunk.line + hunk.removed.length
    const between = (hunks[index + 1]?.line ?? Infinity) - end
    const below = hunk.below.slice(0, Math.max(0, Math.ceil(between / 2)))
    next = end + below.length
    shift += hunk.added.length - hunk.removed.length
    return { hunk, gap, above, below }
  })
  return { blocks, lastGap: { start: next, end: hunks.length ? lineCount + 1 : next, shift } }
}

export const keptRows = (lines: readonly string[], start: number, shift: number): DiffRow[] =>
  lines.map((text, index) => ({ side: 'kept', oldLine: start + index, newLine: start + index + shift, text }))

export function rowsOf(
  { hunk, gap: { shift }, above, below }: HunkLayout,
  moves: readonly MovedLines[] = [],
): DiffRow[] {
  const { line, removed, added } = hunk
  const changed = {
    removed: removed.map((text, index): DiffRow => ({ side: 'removed', oldLine: line + index, text })),
    added: added.map((text, index): DiffRow => ({ side: 'added', newLine: line + shift + index, text })),
  }
  const inMoves = new Set<DiffRow>()
  for (const move of moves) {
    const rows = changed[move.side].slice(move.start, move.start + move.rows.length)
    for (const [index, row] of rows.entries()) inMoves.add(Object.assign(row, move.rows[index]))
    rows[0]!.move = move
  }
  // A line of a move is compared with its other end, and not with its neighbours.
  const [old, fresh] = [changed.removed, changed.added].map((rows) => rows.filter((row) => !inMoves.has(row)))
  const marks = markWords(old!.map(textOf), fresh!.map(textOf))
  for (const [index, row] of old!.entries()) row.marks = marks.removed[index]
  for (const [index, row] of fresh!.entries()) row.marks = marks.added[index]
  const rows = [...changed.removed, ...changed.added]
  if (mixesIndents(hunk)) for (const row of rows) row.marks = withIndent(row.text, row.marks)
  return [
    ...keptRows(above, line - above.length, shift),
    ...rows,
    ...keptRows(below, line + removed.length, shift + added.length - removed.length),
  ]
}

const textOf = ({ text }: DiffRow) => text

/** Then even a wholly new line must show whether it starts with tabs or spaces. */
function mixesIndents({ above, removed, added, below }: ReviewHunk): boolean {
  const lines = [above, removed, added, below].flat()
  return ['\t', '  '].every((indent) => lines.some((line) => line.startsWith(indent)))
}

function withIndent(text: string, marks: Emphasis[] = []): Emphasis[] {
  if (marks[0]?.range[0] === 0) return marks
  return [{ range: [0, /^[ \t]*/.exec(text)![0].length], style: 'blank' }, ...marks]
}

export const ROW_HEIGHT = 20

export const lineCost = (text: string): number => Math.max(textCost(text), ELEMENT_COST)

export const hunkCost = ({ above, removed, added, below }: ReviewHunk): number =>
  [above, removed, added, below].flat().reduce((sum, text) => sum + lineCost(text), 0)
