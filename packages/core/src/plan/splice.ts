import { encodeUtf8, type Patch, patchBetween, equalsJoined } from '../text/bytes.ts'
import type { Change, Hunk, Span } from '../text/change.ts'
import { diffLines } from '../text/line-diff.ts'
import type { Text } from '../text/text.ts'

/** New text, without its line endings. */
export interface NewText {
  lines: string[]
  /** Its own line ending, which counts only in a file that has none to copy. */
  ending: string
  hasFinalNewline: boolean
}

/** Puts new text in place of a span of lines. Lists of splices are sorted and do not overlap. */
export interface Splice extends Span, NewText {
  /** The lines that the edit named. New lines copy their endings. */
  addressed: Span
}

/** Past this many differing lines, all between the common ends count as rewritten. It bounds the diff's work. */
const MAX_DIFF_DISTANCE = 1000

/** A final newline ends the last line and adds none. */
export function splitLines(text: string, separator = /\r?\n/): NewText {
  const lines = text.split(separator)
  const hasFinalNewline = lines.at(-1) === ''
  if (hasFinalNewline) lines.pop()
  return { lines, ending: text.includes('\r\n') ? '\r\n' : '\n', hasFinalNewline }
}

/** Plans the splices. A line that is written back unchanged keeps its bytes and its identity. */
export function spliceLines(before: Text, splices: readonly Splice[]): { change: Change; after: Text } {
  const pieces = mergeTouching(splices.flatMap((splice) => changedPieces(before, splice)))
  const patches = pieces.map((piece) => patchFor(before, piece))
  const after = patches.length ? before.patched(patches) : before
  // Splices can also cancel each other out.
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
  // Lone CRs end lines only while there is no LF, so an edit can redraw every line.
  const everything = { start: 0, end: before.lineCount, newStart: 0, newEnd: after.lineCount }
  return { change: { patches, hunks: [everything] }, after }
}

/** A changed stretch, with the ending for each of its new lines. */
interface Piece extends Span {
  lines: string[]
  endings: string[]
  hasFinalNewline: boolean
}

function changedPieces(text: Text, splice: Splice): Piece[] {
  const pieceOf = (start: number, end: number, lines: string[]): Piece => {
    // The line replaced, else the nearest one that the edit named.
    const modelFor = (index: number) => Math.max(Math.min(start + index, end - 1), splice.addressed.start)
    const endings = lines.map((_, index) => endingNear(text, modelFor(index)) || splice.ending)
    return { start, end, lines, endings, hasFinalNewline: text.isEmpty && splice.hasFinalNewline }
  }
  if (text.isEmpty) return splice.lines.length ? [pieceOf(0, 1, splice.lines)] : []

  return diffLines(text.lines(splice.start, splice.end), splice.lines, maxDistance).map(({ line, removed, added }) => {
    const start = splice.start + line - 1
    return pieceOf(start, start + removed.length, added)
  })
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
  const merged: Piece[] = []
  for (const piece of pieces) {
    const previous = merged.at(-1)
    if (previous?.end !== piece.start) merged.push(piece)
    else {
      previous.end = piece.end
      previous.lines = previous.lines.concat(piece.lines)
      previous.endings = previous.endings.concat(piece.endings)
    }
  }
  return merged
}

function patchFor(text: Text, { start, end, lines, endings, hasFinalNewline }: Piece): Patch {
  const parts = lines.flatMap((line, index) => [line, endings[index]!])
  let startOffset = text.start(start)

  if (end === text.lineCount && !text.ending(end - 1)) {
    if (start === end) parts.unshift(endings[0]!)
    // The file goes on lacking a final newline, unless its last line is blank and exists only by having one.
    if (lines.at(-1) && !hasFinalNewline) parts.pop()
    if (!lines.length && start > 0 && text.lineBytes(start - 1).length) startOffset = text.end(start - 1)
  }
  // Only what differs, so that a small change to a huge line is small in the store.
  return patchBetween(text.bytes(startOffset, text.start(end)), encodeUtf8(parts.join('')), startOffset)
}
