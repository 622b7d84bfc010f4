import { type Anchor, formatAnchor } from '../anchors/anchor.ts'
import { lineItem } from '../present/sheet.ts'
import { type Mark, SEEN, UNSEEN } from '../state/seen.ts'
import { addedSpan, type Hunk, type Span } from '../text/change.ts'
import { Refusal } from './refusal.ts'
import type { View } from './view.ts'

const RETRY_ADVICE = 'Check the current rows below and retry with their anchors.'

/** The lines between two anchors, both included, whichever comes first. */
export function locateRange(view: View, from: Anchor, to: Anchor): Span & { isReversed: boolean } {
  const first = view.anchors.lineOf(from)
  const last = view.anchors.lineOf(to)
  if (first === undefined || last === undefined) throw deadAnchorRefusal(view, [...new Set([from, to])])
  return { start: Math.min(first, last), end: Math.max(first, last) + 1, isReversed: first > last }
}

function deadAnchorRefusal({ anchors, text }: View, ends: Anchor[]): Refusal {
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
    const advice = 'Check the path, and copy anchors from hashline_read; they are not line numbers.'
    return new Refusal('E_STALE_ANCHOR', `No line has the anchor ${quote(unknown)}.`, advice, range)
  }

  const dead = ends.filter((anchor) => anchors.retired.has(anchor))
  const candidatesOf = (anchor: Anchor) => anchors.retired.get(anchor)?.candidates ?? []
  const excerpts = [...range, ...dead.flatMap(candidatesOf).map((line) => ({ start: line, end: line + 1 }))]
  const ambiguous = dead.filter((anchor) => candidatesOf(anchor).length > 1)
  if (ambiguous.length) {
    const cause = `The file changed, and ${quote(ambiguous)} could now be one of several identical lines.`
    return new Refusal('E_AMBIGUOUS_ANCHOR', cause, 'Pick the line that you mean below and retry.', excerpts)
  }
  const cause = `The line at ${quote(dead)} has changed, moved or gone since you saw it.`
  return new Refusal('E_STALE_ANCHOR', cause, RETRY_ADVICE, excerpts)
}

/** Refuses unless the agent has seen the range as it now is: each line, and nothing removed in between. */
export function assertSeen(view: View, range: Span, needed: Mark): void {
  const { anchors, seen, step, text } = view
  const refuse = (line: number, cause: string, advice = RETRY_ADVICE) =>
    new Refusal('E_RANGE_STALE', cause, advice, [{ ...range, focus: line - 1 }])

  for (let line = range.start; line < range.end; line++) {
    const anchor = anchors.anchorAt(line)
    const mark = seen.markOf(anchor, step)
    if (mark >= needed) continue
    if (needed === SEEN && lineItem(text, line).clipped) {
      const advice = 'Change a part of such a line with hashline_edit and { from, old, text }.'
      throw refuse(line, `Line ${line + 1} is too long to be shown whole, so it cannot be replaced whole.`, advice)
    }
    if (seen.markOf(anchor) >= needed) {
      throw refuse(line, `Line ${line + 1} was first shown in this same step, after you wrote this call.`)
    }
    const cause = mark === UNSEEN ? 'is new, has changed, or was never shown to you' : 'was only shown to you clipped'
    throw refuse(line, `Line ${line + 1} ${cause}.`)
  }

  if (range.end - range.start === 1) return
  for (const [anchor, { line }] of anchors.retired) {
    if (line > range.start && line < range.end && seen.markOf(anchor, step) !== UNSEEN) {
      throw refuse(line, `The line "${formatAnchor(anchor)}" was removed from this range since you saw it.`)
    }
  }
}

function hasSeenLines({ anchors, seen, step }: View, { start, end }: Span): boolean {
  for (let line = start; line < end; line++) {
    if (seen.markOf(anchors.anchorAt(line), step) !== SEEN) return false
  }
  return true
}

/** The new lines that the agent knows whole, which a line made from a clipped one is not. */
export const knownLines = (view: View, hunks: readonly Hunk[]): Span[] =>
  hunks.filter((hunk) => hasSeenLines(view, hunk)).map(addedSpan)

/** Whether nothing in the file as it now is would surprise the agent. */
export function hasSeenWholeFile(view: View): boolean {
  const { anchors, seen, step, text } = view
  return (
    hasSeenLines(view, { start: 0, end: text.lineCount }) &&
    anchors.retired.keys().every((anchor) => seen.markOf(anchor, step) === UNSEEN)
  )
}
