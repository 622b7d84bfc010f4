import { formatAnchor } from '../anchors/anchor.ts'
import { slipsOf } from '../anchors/slips-of.ts'
import { SEEN, UNSEEN } from '../state/seen.ts'
import { commonPrefixLength, commonSuffixLength, encodeUtf8 } from '../text/bytes.ts'
import { linesOf, type Span } from '../text/change.ts'
import { assertSeen, showFirst } from './guard.ts'
import { EditRefusal } from './refusal.ts'
import { changedPieces, type Splice } from './splice.ts'
import type { View } from './view.ts'

// A range that is replaced whole may pass the seen guard and still lose lines by mistake. Each doubt refuses it once.

/** A range that removes fewer lines than this, beyond those that it adds, shows its own mistake in the result. */
const MIN_LINES_AT_STAKE = 8
const MAX_LINES_COMPARED = 20

export function assertReplaceable(view: View, splice: Splice): void {
  assertNoSlip(view, splice)
  assertNotMeantElsewhere(view, splice)
  const newer = newerLines(view, splice)
  const latest = newer.reduce((max, [, serial]) => Math.max(max, serial), 0)
  const question = questionOn(view, splice, latest)
  const isOpen = latest > 0 && !view.questions.includes(question)
  // A refusal for unseen lines shows these too, so one is enough.
  assertSeen(view, splice, SEEN, isOpen ? [question] : [])
  if (!isOpen) return

  const pieces = changedPieces(view.text, [splice])
  const dropped = newer.filter(([line]) => pieces.some(({ start, end }) => line >= start && line < end))
  if (!dropped.length) return
  const cause = `This would drop line ${dropped[0]![0] + 1}, which is newer than both ends of the range. You may not have seen it.`
  const excerpts = dropped.map(([line]) => ({ start: line, end: line + 1 }))
  throw showFirst(view, cause, excerpts, [question])
}

const questionOn = ({ call, anchors }: View, { start, end }: Span, subject: string | number): string =>
  [call.agent, anchors.anchorAt(start), anchors.anchorAt(end - 1), subject].join()

/** Where a host cannot tell what reached the model, a line that came after both ends may never have. */
function newerLines({ call, changes }: View, range: Span): [line: number, serial: number][] {
  const { caller = 'watched', agent } = call
  if (caller === 'watched' || !changes.changes.length) return []
  const ends = Math.max(changes.originOf(range.start).serial, changes.originOf(range.end - 1).serial)
  return linesOf(range).flatMap((line) => {
    const origin = changes.originOf(line)
    return origin.serial > ends && !(caller === 'named' && origin.agent === agent) ? [[line, origin.serial]] : []
  })
}

/** Anchors are handed out more than one slip apart while there is room, so this is for very long files. */
function assertNoSlip(view: View, splice: Splice): void {
  const { start, end, lines } = splice
  const question = questionOn(view, splice, 'slip')
  if (end - start - lines.length < MIN_LINES_AT_STAKE || view.questions.includes(question)) return
  const inside = view.anchors.placementsIn(start, end)
  for (const [line, anchor] of inside.filter(([at]) => at === start || at === end - 1)) {
    const slips = new Set(slipsOf(anchor))
    const nearer = inside.find(([, other]) => slips.has(other))
    if (!nearer) continue
    const cause = `This would remove ${end - start} lines, and "${formatAnchor(anchor)}" is one slip from "${formatAnchor(nearer[1])}".`
    throw slipRefusal(view, cause, [line, nearer[0]], question)
  }
}

/** A new line that is plainly a version of the line one slip away was most likely meant for that one. */
function assertNotMeantElsewhere(view: View, splice: Splice): void {
  const { anchors, seen, text, questions } = view
  const { start, end, lines } = splice
  const anchor = anchors.anchorAt(start)
  const question = questionOn(view, splice, 'slip')
  if (!anchors.isCrowded || end - start !== 1 || anchor === undefined || questions.includes(question)) return
  const bytesOf = (line: string) => encodeUtf8(line.trim())
  const written = lines.slice(0, MAX_LINES_COMPARED).map(bytesOf)
  const likenessTo = (old: Uint8Array) =>
    written.reduce((most, line) => {
      const prefix = commonPrefixLength(old, line)
      return Math.max(most, prefix + commonSuffixLength(old, line, Math.min(old.length, line.length) - prefix))
    }, 0)
  const own = bytesOf(text.line(start))
  const ownLikeness = likenessTo(own)
  for (const slip of ownLikeness < own.length ? slipsOf(anchor) : []) {
    const line = seen.markOf(slip) === UNSEEN ? undefined : anchors.lineOf(slip)
    const other = line === undefined ? undefined : bytesOf(text.line(line))
    if (!other || likenessTo(other) < Math.max(ownLikeness + 2, other.length / 2)) continue
    const cause = `"${formatAnchor(anchor)}" is one slip from "${formatAnchor(slip)}", whose line is more like the new text.`
    throw slipRefusal(view, cause, [start, line!], question)
  }
}

function slipRefusal(view: View, cause: string, lines: number[], question: string): EditRefusal {
  const excerpts = lines.map((line) => ({ start: line, end: line + 1 }))
  return Object.assign(new EditRefusal(view, 'E_BAD_REF', cause, 'Check which you mean.', excerpts), {
    settles: [question],
  })
}
