import type { Anchor } from '../anchors/anchor.ts'
import { encodeUtf8, equalsJoined, type Patch, patchBetween } from '../text/bytes.ts'
import type { TextChange, Hunk, Span } from '../text/change.ts'
import { diffLines } from '../text/line-diff.ts'
import type { Text } from '../text/text.ts'

/** The edit that some lines of a change come from. */
export interface Origin {
  /** Its index in the call. */
  edit: number
  form: 'lines' | 'part' | 'all' | 'indent' | 'move' | 'copy' | 'create' | 'rename' | 'delete'
  /** Whether it brings lines that the agent has not seen whole. */
  isUnseen?: boolean
  /** The text of which `all` replaces every occurrence. */
  old?: string
  /** Whether `all` looks for a pattern. */
  isRegex?: boolean
  /** For an occurrence that `count` vouched for: its kind, and the line that it was found on. */
  unshown?: { kind: string; line: number }
  /** For a move: the edit that deletes the file it takes lines from, which is accepted with it. */
  tie?: number
}

export interface NewText {
  lines: string[]
  /** Each line's own ending, if it has one. They count only in a file that has none to copy. */
  endings: string[]
}

/** Puts new text in place of a span of lines. Lists of splices are sorted and do not overlap. */
export interface Splice extends Span, NewText {
  /** The first line that the edit named. New lines copy the endings from there on. */
  model: number
  origins: Origin[]
  /** Gives a file that lacks a final newline one. */
  endsFile?: boolean
}

/** A stretch that really changes, with the ending that each of its new lines gets. It becomes one hunk. */
export interface Piece extends Splice {
  /** That of the first of `linesHeldBy`, if it has one. */
  anchor?: Anchor
}

/** The lines that a piece replaces or, if it only inserts, the one that it stands beside. */
export const linesHeldBy = ({ start, end, model }: Piece): Span =>
  start < end ? { start, end } : { start: model, end: model + 1 }

/** Past this many differing lines, all between the common ends count as rewritten. It bounds the diff's work. */
const MAX_DIFF_DISTANCE = 1000

/** A final newline ends the last line and adds none. */
export function splitLines(text: string): NewText {
  const lines = text.split(/\r?\n/)
  if (lines.at(-1) === '') lines.pop()
  return { lines, endings: text.match(/\r?\n/g) ?? [] }
}

/** A line that is written back unchanged is in no piece, so it keeps its bytes and its identity. */
export function changedPieces(text: Text, splices: readonly Splice[], ending?: string): Piece[] {
  return text.isEmpty ? fillEmpty(splices, ending) : mergeTouching(splices.flatMap((splice) => piecesOf(text, splice)))
}

/**
 * An empty file's one row is no line. Its ending is the one `wanted`, or else that of the first lines from another
 * file, since a model types LF. With neither, the first text keeps its own, and the others copy it.
 */
function fillEmpty(splices: readonly Splice[], wanted: string | undefined): Piece[] {
  const filled = splices.filter(({ lines }) => lines.length)
  const [first, last] = [filled[0], filled.at(-1)]
  if (!first || !last) return []
  const ending = filled.find(({ endings }) => endings[0])?.endings[0] ?? '\n'
  const brought = filled.find(({ origins }) => ['move', 'copy'].includes(origins[0]!.form))?.endings[0]
  const lines = filled.flatMap((splice) => splice.lines)
  const endings = lines.map((_, index) => wanted ?? brought ?? first.endings[index] ?? ending)
  const origins = splices.flatMap((splice) => splice.origins)
  return [{ start: 0, end: 1, model: 0, lines, endings, origins, endsFile: last.endings.length === last.lines.length }]
}

function piecesOf(text: Text, splice: Splice): Piece[] {
  const pieceOf = (start: number, end: number, lines: string[]): Piece => {
    // The line replaced, else the nearest one that the edit named.
    const modelFor = (index: number) => Math.max(Math.min(start + index, end - 1), splice.model)
    const endings = lines.map((_, index) => endingNear(text, modelFor(index)) || (splice.endings[0] ?? '\n'))
    const model = start === end && start > splice.model ? start - 1 : start
    return { start, end, model, lines, endings, origins: splice.origins, endsFile: splice.endsFile }
  }
  const pieces = diffLines(text.lines(splice.start, splice.end), splice.lines, maxDistance).map((hunk) => {
    const start = splice.start + hunk.line - 1
    return pieceOf(start, start + hunk.removed.length, hunk.added)
  })
  const { end, endsFile, lines } = splice
  return endsFile && pieces.at(-1)?.end !== end ? [...pieces, pieceOf(end - 1, end, lines.slice(-1))] : pieces
}

/** jsdiff sets aside lines that only one side has, so they cost no work, but it counts them as distance. */
const maxDistance = (removed: string[], added: string[]): number =>
  countMissing(removed, added) + countMissing(added, removed) + MAX_DIFF_DISTANCE

function countMissing(lines: readonly string[], from: readonly string[]): number {
  const present = new Set(from)
  return lines.filter((line) => !present.has(line)).length
}

const endingNear = (text: Text, line: number): string => text.ending(line) || (line > 0 ? text.ending(line - 1) : '')

function mergeTouching(pieces: readonly Piece[]): Piece[] {
  const runs: Piece[][] = []
  for (const piece of pieces) {
    if (runs.at(-1)?.at(-1)!.end === piece.start) runs.at(-1)!.push(piece)
    else runs.push([piece])
  }
  return runs.map((run) => ({
    start: run[0]!.start,
    end: run.at(-1)!.end,
    model: run[0]!.model,
    lines: run.flatMap(({ lines }) => lines),
    endings: run.flatMap(({ endings }) => endings),
    origins: [...new Set(run.flatMap(({ origins }) => origins))],
    endsFile: run.some(({ endsFile }) => endsFile),
  }))
}

export function applyPieces(before: Text, pieces: readonly Piece[]): { change: TextChange; after: Text } {
  const patches = pieces.map((piece) => patchFor(before, piece))
  const after = patches.length ? before.patched(patches) : before
  // Pieces can also cancel each other out.
  const touched = (text: Text) => text.bytes(patches[0]?.start, patches.at(-1)?.end ?? 0)
  if (after.size === before.size && equalsJoined([touched(before)], touched(after))) {
    return { change: { patches: [], hunks: [] }, after: before }
  }

  let shift = 0
  const hunks = pieces.map(({ start, end, lines }): Hunk => {
    const newStart = start + shift
    shift += lines.length - (end - start)
    return { start, end, newStart, newEnd: newStart + lines.length }
  })
  if (after.lineCount === before.lineCount + shift) return { change: { patches, hunks }, after }
  // An emptied file has one row. Also, lone CRs end lines only while there is no LF, so an edit can redraw every line.
  const everything = { start: 0, end: before.lineCount, newStart: 0, newEnd: after.lineCount }
  return { change: { patches, hunks: [everything] }, after }
}

function patchFor(text: Text, { start, end, lines, endings, endsFile }: Piece): Patch {
  const parts = lines.flatMap((line, index) => [line, endings[index]!])
  let startOffset = text.start(start)

  if (end === text.lineCount && !text.ending(end - 1)) {
    if (start === end) parts.unshift(endings[0]!)
    // The file goes on lacking a final newline, unless its last line is blank and exists only by having one.
    if (!endsFile && lines.at(-1)) parts.pop()
    if (!endsFile && !lines.length && start > 0 && text.lineBytes(start - 1).length) startOffset = text.end(start - 1)
  }
  // Only what differs, so that a small change to a huge line is small in the store.
  return patchBetween(text.bytes(startOffset, text.start(end)), encodeUtf8(parts.join('')), startOffset)
}
