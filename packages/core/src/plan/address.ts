import { type Anchor, formatAnchor } from '../anchors/anchor.ts'
import type { Warning } from '../errors.ts'
import { PARTLY_SEEN } from '../state/seen.ts'
import { wholeDefinitionAt } from '../structure/whole.ts'
import type { Span } from '../text/change.ts'
import { assertSeen, assertUnchangedSinceShown } from './guard.ts'
import { EditRefusal } from './refusal.ts'
import { readReference } from './repairs.ts'
import type { View } from './view.ts'

export interface Ends {
  from?: string
  to?: string
  block?: boolean
}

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

/** The lines that an edit names: from one anchor to another. With `block`, each stands for the definition that starts there. */
export function rangeOf({ view, warnings }: { view: View; warnings: Warning[] }, { from, to, block }: Ends): Span {
  const named = address(view, from!, to, warnings)
  if (!block) return named
  const first = definitionAt(view, named.start)
  if (named.end - named.start === 1) return first
  return { start: first.start, end: Math.max(first.end, definitionAt(view, named.end - 1).end) }
}

function definitionAt(view: View, line: number): Span {
  const named = { start: line, end: line + 1 }
  assertSeen(view, named, PARTLY_SEEN)
  const found = wholeDefinitionAt(view.path, view.text, line)
  const advice = 'Drop "block", and name the first and last lines with "from" and "to".'
  if (!found) throw new EditRefusal(view, 'E_BAD_OP', `No definition starts at line ${named.end}.`, advice, [named])
  const { start, end, doubt } = found
  if (doubt) {
    const cause = `The definition seems to end at line ${end}, but ${doubt}.`
    throw new EditRefusal(view, 'E_BAD_OP', cause, advice, [
      { start, end: start + 1 },
      { start: end - 1, end },
    ])
  }
  assertUnchangedSinceShown(view, { start, end }, line)
  return { start, end }
}

/** For an edit that loses no text: only the lines that it names must have been shown. */
export function rangeWithSeenEnds(site: { view: View; warnings: Warning[] }, ends: Ends): Span {
  const range = rangeOf(site, ends)
  for (const line of ends.block ? [] : [range.start, range.end - 1])
    assertSeen(site.view, { start: line, end: line + 1 }, PARTLY_SEEN)
  return range
}

function deadAnchorRefusal(view: View, ends: Anchor[]): EditRefusal {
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
    return new EditRefusal(view, 'E_STALE_ANCHOR', `No line has the anchor ${quote(unknown)}.`, advice, range)
  }

  const dead = ends.filter((anchor) => anchors.retired.has(anchor))
  const candidatesOf = (anchor: Anchor) => anchors.retired.get(anchor)?.candidates ?? []
  const excerpts = [...range, ...dead.flatMap(candidatesOf).map((line) => ({ start: line, end: line + 1 }))]
  const ambiguous = dead.filter((anchor) => candidatesOf(anchor).length > 1)
  if (ambiguous.length) {
    const cause = `The file changed, and ${quote(ambiguous)} could now be one of several identical lines.`
    return new EditRefusal(view, 'E_AMBIGUOUS_ANCHOR', cause, 'Pick the line that you mean below and retry.', excerpts)
  }
  const cause = `The line at ${quote(dead)} has changed, moved or gone since you saw it.`
  return new EditRefusal(view, 'E_STALE_ANCHOR', cause, RETRY_ADVICE, excerpts)
}
