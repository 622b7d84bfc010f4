import type { Text } from '../text/text.ts'
import type { Splice } from './splice.ts'

/**
 * Lets definitions that go take the blank lines that would then set nothing apart: the smaller of the gaps round them,
 * or the only one at either end of a file or a body. Gaps that another edit touches are left to it.
 */
export function closeGaps(text: Text, splices: readonly Splice[], isRemoval: (splice: Splice) => boolean): Splice[] {
  const isBlank = (line: number) => line >= 0 && line < text.lineCount && /^[ \t]*$/.test(text.line(line))
  const depthOf = (line: number) => (line < 0 || line >= text.lineCount ? -1 : text.line(line).search(/[^ \t]|$/))
  function blanksFrom(line: number, step: 1 | -1): number {
    let count = 0
    while (isBlank(line + step * count)) count++
    return count
  }

  const closed = [...splices]
  for (let first = 0, last = 0; first < closed.length; first = ++last) {
    if (!isRemoval(closed[first]!)) continue
    // Neighbours go as one, with the gaps between them.
    for (let next; (next = closed[last + 1]) && isRemoval(next); last++) {
      const { end } = closed[last]!
      if (end + blanksFrom(end, 1) < next.start) break
      closed[last] = { ...closed[last]!, end: next.start }
    }
    const [{ start }, { end }] = [closed[first]!, closed[last]!]
    const [above, below] = [blanksFrom(start - 1, -1), blanksFrom(end, 1)]
    if (touches(closed[first - 1], start - above, end + below) || touches(closed[last + 1], start - above, end + below))
      continue

    // Python's only method is followed by the gap after its class.
    const opensBody =
      !above && depthOf(start - 1) < depthOf(start) && (!start || depthOf(end + below) >= depthOf(start))
    const closesBody = !below && depthOf(end) < depthOf(start)
    closed[last] = { ...closed[last]!, end: end + (opensBody ? below : Math.min(above, below)) }
    if (closesBody) closed[first] = { ...closed[first]!, start: start - above, model: start - above }
  }
  return closed
}

/** An insertion touches the lines on both its sides. */
function touches(splice: Splice | undefined, start: number, end: number): boolean {
  const reach = Number(splice?.start === splice?.end)
  return !!splice && splice.end + reach > start && splice.start - reach < end
}
