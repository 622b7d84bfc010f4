import { type Ends, rangeWithSeenEnds } from '../address.ts'
import { hasSeenLines } from '../guard.ts'
import { applyInline, type InlineEdit } from '../inline.ts'
import { areApart, inFileOrder, isInline, type EditPart } from '../parts.ts'
import { notUtf8 } from '../plan.ts'
import type { Splice } from '../splice.ts'
import type { View } from '../view.ts'
import { indented, linesNear } from './indent.ts'
import { type Place, type EditSite, spliceAt } from './lines.ts'

interface Transfer extends Ends {
  indent?: number
  place: Place
  destination: View
}

/**
 * Moves or copies lines. Moved lines carry along what the call's other edits change within them;
 * `others` are those of the source file.
 */
export function transferLines(
  site: EditSite,
  { indent, place, destination, ...ends }: Transfer,
  others: readonly EditPart[],
): { insertion: Splice; removal: Splice; carried: InlineEdit[] } {
  const { view, origin } = site
  const { text } = view
  const range = rangeWithSeenEnds(site, ends)
  const target = spliceAt({ ...site, view: destination }, place)

  const inside = others.filter(isInline).filter(({ start, end }) => start >= range.start && end <= range.end)
  // Edits that overlap each other stay behind, where they are refused.
  const carried = areApart(inside.sort(inFileOrder)) ? inside : []
  const moved = text.isEmpty ? [] : applyInline(text, range, carried).lines
  if (moved.some((line) => line.includes('\uFFFD')) && (view.encoding || !text.isUtf8)) {
    throw notUtf8(view, 'and these lines hold bytes that would not arrive intact')
  }
  const nearby = () => (destination.text.isEmpty ? linesNear(view, range.start) : linesNear(destination, target.start))
  const lines = indent ? indented(view, range, moved, indent, nearby) : moved
  const ending = text.ending(range.start) || text.ending(0) || '\n'
  const origins = [{ ...origin, isUnseen: !hasSeenLines(view, range) }, ...carried.flatMap((edit) => edit.origins)]
  return {
    insertion: { ...target, lines, endings: lines.map(() => ending), origins },
    removal: { ...range, model: range.start, lines: [], endings: [], origins: [origin] },
    carried,
  }
}
