import type { ReviewHunk } from '@hashline/core/diff'
import { diffArrays } from 'diff'
import type { Emphasis } from '../visible-text.tsx'
import type { MarkedLine, DiffRow } from './layout.ts'
import type { DiffFile } from './model.ts'
import { likeness, markWords, MIN_LIKENESS } from './word-marks.ts'

/** Less text than this in common is chance, unless the two hunks are linked. */
const MIN_COMMON_CHARACTERS = 20
const MIN_COMMON_SHARE = 0.4
/** This many lines in a row may differ within one move. */
const MAX_DETOUR = 8
const MAX_DIFFERING_LINES = 500
const MAX_SEARCHED_LINES = 50_000

type ChangedSide = 'removed' | 'added'

/** One end of a move: lines that one hunk removes and another adds, perhaps not quite as they were. */
export interface MovedLines {
  side: ChangedSide
  /** The index of the first among its hunk's removed or added lines. */
  start: number
  rows: Pick<DiffRow, 'isMoved' | 'marks' | 'lostAbove' | 'lostBelow'>[]
  /** Its first line's number: in the file before the change if it is removed, else after it. */
  line: number
  other: { file: DiffFile; line: number }
  /** How many lines differ between the two ends. */
  changes: { added: number; removed: number }
  isReindented: boolean
}

/** The lines that a hunk removes, or those that it adds. */
interface Run {
  file: DiffFile
  hunk: ReviewHunk
  firstLine: number
  lines: string[]
  /** The same, trimmed. */
  texts: string[]
  isTaken: boolean[]
}

interface Stretch {
  run: Run
  start: number
  end: number
}

/** The moves within and between these files, by the hunk that each end lies in. */
export function findMoves(files: readonly DiffFile[]): Map<ReviewHunk, MovedLines[]> {
  const moves = new Map<ReviewHunk, MovedLines[]>()
  const searched = files.filter(({ isUnnumbered }) => !isUnnumbered)
  const lineCount = searched.flatMap(({ hunks }) => hunks).reduce((sum, hunk) => sum + sizeOf(hunk), 0)
  if (lineCount > MAX_SEARCHED_LINES) return moves
  const pairs = pairUp(uniqueLines(runsOf(searched, 'removed')), uniqueLines(runsOf(searched, 'added')))
  for (const [from, to] of pairs.toSorted(([a], [b]) => b.end - b.start - (a.end - a.start))) {
    if ([from, to].some(({ run, start, end }) => run.isTaken.slice(start, end).includes(true))) continue
    for (const step of [-1, 1] as const) widen(from, to, step)
    for (const stretch of [from, to]) finishBody(stretch)
    widen(from, to, 1)
    const ends = compare(from, to)
    for (const [index, { run, start, end }] of [from, to].entries()) {
      // Even if they are no move: to compare each line only once keeps the search quick.
      run.isTaken.fill(true, start, end)
      if (!ends) continue
      if (!moves.has(run.hunk)) moves.set(run.hunk, [])
      moves.get(run.hunk)!.push(ends[index]!)
    }
  }
  return moves
}

const sizeOf = ({ removed, added }: ReviewHunk) => removed.length + added.length

function runsOf(files: readonly DiffFile[], side: ChangedSide): Run[] {
  return files.flatMap((file) => {
    let shift = 0
    return file.hunks.map((hunk) => {
      const firstLine = hunk.line + (side === 'added' ? shift : 0)
      shift += hunk.added.length - hunk.removed.length
      const texts = hunk[side].map((text) => text.trim())
      return { file, hunk, firstLine, lines: hunk[side], texts, isTaken: texts.map(() => false) }
    })
  })
}

/** Only a line that is removed once and added once says where it went. */
function uniqueLines(runs: readonly Run[]): Map<string, Stretch | undefined> {
  const lines = new Map<string, Stretch | undefined>()
  for (const run of runs) {
    for (const [start, text] of run.texts.entries()) {
      if (/[\p{L}\p{N}]/u.test(text)) lines.set(text, lines.has(text) ? undefined : { run, start, end: start + 1 })
    }
  }
  return lines
}

/** Joins the lines that lie close together at both ends. */
function pairUp(removed: ReturnType<typeof uniqueLines>, added: typeof removed): [Stretch, Stretch][] {
  const pairs: [Stretch, Stretch][] = []
  for (const [text, from] of removed) {
    const to = added.get(text)
    if (!from || !to || from.run.hunk === to.run.hunk) continue
    const last = pairs.at(-1)
    if (last && isNear(last[0], from) && isNear(last[1], to)) {
      last[0].end = from.end
      last[1].start = Math.min(last[1].start, to.start)
      last[1].end = Math.max(last[1].end, to.end)
    } else pairs.push([from, to])
  }
  return pairs
}

const isNear = ({ run, start, end }: Stretch, line: Stretch) =>
  run === line.run && line.start >= start - 1 && line.start <= end + MAX_DETOUR

/** Takes in the lines above or below that are alike at both ends, and a few that are not on the way to an equal one. */
function widen(from: Stretch, to: Stretch, step: -1 | 1): void {
  const textAt = ({ run, start, end }: Stretch, distance: number) => {
    const index = step < 0 ? start - distance : end - 1 + distance
    return run.isTaken[index] === false ? run.texts[index] : undefined
  }
  const fits = ([old, fresh]: readonly [number, number]) => {
    const [a, b] = [textAt(from, old), textAt(to, fresh)]
    if (a === undefined || b === undefined || textAt(from, 1) === undefined || textAt(to, 1) === undefined) return false
    return old + fresh === 2 ? likeness(a, b) >= MIN_LIKENESS : a !== '' && a === b
  }
  const edge = step < 0 ? 'start' : 'end'
  for (let reach; (reach = REACHES.find(fits));) {
    from[edge] += step * reach[0]
    to[edge] += step * reach[1]
  }
}

/** A definition's last lines belong to its move however much they changed, or it would be called unchanged. */
function finishBody(stretch: Stretch): void {
  const { run, start, end } = stretch
  const { indent } = outdent(run.lines.slice(start, end))
  for (let index = end; index < end + MAX_DETOUR && run.isTaken[index] === false; index++) {
    if (!run.texts[index]) continue
    if (run.lines[index]!.search(/\S/) <= indent.length) return
    stretch.end = index + 1
  }
}

/** How many lines further on each end the next pair is looked for. */
const REACHES = [
  [1, 1],
  [2, 2],
  [2, 1],
  [1, 2],
] as const

/** Undefined if too little is the same to call it a move. */
function compare(from: Stretch, to: Stretch): [MovedLines, MovedLines] | undefined {
  const old = outdent(from.run.lines.slice(from.start, from.end))
  const fresh = outdent(to.run.lines.slice(to.start, to.end))
  const parts = diffArrays(old.lines, fresh.lines, { maxEditLength: MAX_DIFFERING_LINES }) ?? []
  const common = parts.flatMap(({ added, removed, value }) => (added || removed ? [] : value))
  const isLinked = from.run.hunk.group !== undefined && from.run.hunk.group === to.run.hunk.group
  if (common.length < MIN_COMMON_SHARE * Math.max(old.lines.length, fresh.lines.length)) return undefined
  if (!isLinked && common.join('').replaceAll(/\s/g, '').length < MIN_COMMON_CHARACTERS) return undefined

  const rows: Record<ChangedSide, MovedLines['rows']> = { removed: [], added: [] }
  let lost: MarkedLine[] | undefined
  function arrive(row: MovedLines['rows'][number]): void {
    rows.added.push({ ...row, lostAbove: lost })
    lost = undefined
  }
  for (const [index, { value, added, removed }] of parts.entries()) {
    if (added && parts[index - 1]?.removed) continue
    if (!added && !removed) {
      for (const _ of value) {
        rows.removed.push({ isMoved: true })
        arrive({ isMoved: true })
      }
      continue
    }
    const next = parts[index + 1]
    const [gone, come] = removed ? [value, next?.added ? next.value : []] : [[], value]
    const marks = markWords(gone, come)
    for (const [at, text] of gone.entries()) {
      rows.removed.push({ marks: indented(marks.removed[at], old.indent) })
      ;(lost ??= []).push({ text: fresh.indent + text, marks: indented(marks.removed[at], fresh.indent) })
    }
    for (const at of come.keys()) arrive({ marks: indented(marks.added[at], fresh.indent) })
  }
  rows.added.at(-1)!.lostBelow = lost

  const changes = { removed: old.lines.length - common.length, added: fresh.lines.length - common.length }
  const lineOf = ({ run, start }: Stretch) => run.firstLine + start
  const endAt = (side: ChangedSide, own: Stretch, other: Stretch): MovedLines => ({
    side,
    start: own.start,
    rows: rows[side],
    line: lineOf(own),
    other: { file: other.run.file, line: lineOf(other) },
    changes,
    isReindented: old.indent !== fresh.indent,
  })
  return [endAt('removed', from, to), endAt('added', to, from)]
}

/** Without the indentation that all have, so that a line which moves further than the others counts as changed. */
function outdent(lines: string[]): { indent: string; lines: string[] } {
  const written = lines.filter((line) => line.trim())
  let indent = /^[ \t]*/.exec(written[0] ?? '')![0]
  for (const line of written) while (!line.startsWith(indent)) indent = indent.slice(0, -1)
  return { indent, lines: lines.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line)) }
}

const indented = (marks: Emphasis[] | undefined, { length }: string) =>
  marks?.map(({ range: [start, end], style }): Emphasis => ({ range: [start + length, end + length], style }))
