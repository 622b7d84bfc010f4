import { formatAnchor } from '../anchors/anchor.ts'
import { slipsOf } from '../anchors/slips-of.ts'
import { SEEN } from '../state/seen.ts'
import { linesOf, type Span } from '../text/change.ts'
import { assertSeen, showFirst } from './guard.ts'
import { Refusal } from './refusal.ts'
import { changedPieces, type Splice } from './splice.ts'
import type { View } from './view.ts'

// A range that is replaced whole may pass the seen guard and still lose lines by mistake. Each doubt refuses it once.

/** A range that removes fewer lines than this, beyond those that it adds, shows its own mistake in the result. */
const MIN_LINES_AT_STAKE = 8

export function assertReplaceable(view: View, splice: Splice): void {
  assertNoSlip(view, splice)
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
    const excerpts = [line, nearer[0]].map((at) => ({ start: at, end: at + 1 }))
    throw Object.assign(new Refusal(view, 'E_BAD_REF', cause, 'Check which you mean.', excerpts), {
      settles: [question],
    })
  }
}
