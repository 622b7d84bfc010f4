import { rematch } from '../match/rematch.ts'
import { decodeUtf8 } from '../text/bytes.ts'
import { type Hunk, mapLine, shiftOver } from '../text/change.ts'
import type { Text } from '../text/text.ts'
import { EditRefusal } from './refusal.ts'
import { changedPieces, type Piece, linesHeldBy } from './splice.ts'
import type { View } from './view.ts'

/**
 * Moves the pieces of a plan to where their lines are, now that the file is no longer `base`.
 * It refuses if one of those lines has changed, or if `all` would now leave an occurrence behind.
 */
export function rebasePieces(view: View, base: Text, pieces: readonly Piece[]): Piece[] {
  const { text, anchors, problem } = view
  const stale = (code: 'E_STALE_ANCHOR' | 'E_RANGE_STALE', cause: string, line?: number) =>
    new EditRefusal(
      view,
      code,
      `The file changed while this call waited: ${cause}.`,
      'Check it and retry.',
      line === undefined ? [] : [{ start: line, end: line + 1 }],
    )
  if (problem) throw problem
  if (base.isEmpty || text.isEmpty) throw stale('E_RANGE_STALE', 'it was created, filled or emptied')
  const countIn = (whole: Text, old: string) => decodeUtf8(whole.bytes()).split(old).length
  const replaced = new Set(pieces.flatMap(({ origins }) => origins.flatMap(({ old }) => old ?? [])))
  if (replaced.values().some((old) => countIn(text, old) > countIn(base, old))) {
    throw stale('E_RANGE_STALE', '"all" would now find more')
  }
  if (pieces.some(({ origins }) => origins.some(({ isRegex }) => isRegex))) {
    throw stale('E_RANGE_STALE', '"regex" may now find more')
  }

  let theirs: Hunk[] | undefined
  const outsideHunks = () => (theirs ??= rematch(base, text, view.path).hunks)
  const moved = pieces.map((piece) => {
    const { start, end } = linesHeldBy(piece)
    const { anchor } = piece
    // An anchor also knows the edits of other agents, which a comparison could only guess at.
    const line = anchor === undefined ? start + shiftOver(outsideHunks(), { start, end })! : anchors.lineOf(anchor)
    const isFound = line !== undefined && line + end - start <= text.lineCount
    if (!isFound || base.lines(start, end).some((old, index) => old !== text.line(line + index))) {
      const code = anchor !== undefined && line === undefined ? 'E_STALE_ANCHOR' : 'E_RANGE_STALE'
      throw stale(code, `line ${start + 1} is not as it was`, mapLine(outsideHunks(), start))
    }
    const shift = line - start
    return { ...piece, start: piece.start + shift, end: piece.end + shift, model: piece.model + shift }
  })
  if (moved.some(({ start }, index) => start < (moved[index - 1]?.end ?? 0))) {
    throw stale('E_RANGE_STALE', 'its lines have moved')
  }
  return changedPieces(text, moved)
}
