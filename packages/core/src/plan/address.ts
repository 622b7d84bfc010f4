import { type Anchor, formatAnchor } from '../anchors/anchor.ts'
import type { Warning } from '../errors.ts'
import type { Span } from '../text/change.ts'
import { Refusal } from './refusal.ts'
import { readReference } from './repairs.ts'
import type { View } from './view.ts'

const RETRY_ADVICE = 'Check the current rows below and retry with their anchors.'

/** The lines between two anchors, both included, whichever comes first. */
export function address(view: View, from: string, to: string | undefined, warnings: Warning[]): Span {
  const start = readReference(view, from, warnings)
  const ends = [start, to === undefined ? start : readReference(view, to, warnings)]
  const [first, last] = ends.map((anchor) => view.anchors.lineOf(anchor))
  if (first === undefined || last === undefined) throw deadAnchorRefusal(view, [...new Set(ends)])
  if (first > last) warnings.push({ code: 'E_BAD_OP', message: 'The ends of a range were reversed, and were swapped.' })
  return { start: Math.min(first, last), end: Math.max(first, last) + 1 }
}

function deadAnchorRefusal(view: View, ends: Anchor[]): Refusal {
  const { anchors, text, tools } = view
  const quote = (list: Anchor[]) => list.map((anchor) => `"${formatAnchor(anchor)}"`).join(' and ')
  const places = ends.flatMap((anchor): Span[] => {
    const retired = anchors.retired.get(anchor)
    const line = retired?.line ?? anchors.lineOf(anchor)
    if (line === undefined) return []
    const slack = retired?.slack ?? 0
    return [{ start: Math.max(0, line - slack), end: Math.min(text.lineCount, line + slack + 1) }]
  })
  const range = places.length
    ? [{ start: Math.min(...places.map(({ start }) => start)), end: Math.max(...places.map(({ end }) => end)) }]
    : []

  const unknown = ends.filter((anchor) => !anchors.has(anchor))
  if (unknown.length) {
    const advice = `Check the path, and copy anchors from ${tools.read}; they are not line numbers.`
    return new Refusal(view, 'E_STALE_ANCHOR', `No line has the anchor ${quote(unknown)}.`, advice, range)
  }

  const dead = ends.filter((anchor) => anchors.retired.has(anchor))
  const candidatesOf = (anchor: Anchor) => anchors.retired.get(anchor)?.candidates ?? []
  const excerpts = [...range, ...dead.flatMap(candidatesOf).map((line) => ({ start: line, end: line + 1 }))]
  const ambiguous = dead.filter((anchor) => candidatesOf(anchor).length > 1)
  if (ambiguous.length) {
    const cause = `The file changed, and ${quote(ambiguous)} could now be one of several identical lines.`
    return new Refusal(view, 'E_AMBIGUOUS_ANCHOR', cause, 'Pick the line that you mean below and retry.', excerpts)
  }
  const cause = `The line at ${quote(dead)} has changed, moved or gone since you saw it.`
  return new Refusal(view, 'E_STALE_ANCHOR', cause, RETRY_ADVICE, excerpts)
}
