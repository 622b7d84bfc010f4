import { formatAnchor } from '../anchors/anchor.ts'
import { rowBudget } from '../present/budget.ts'
import type { Excerpt } from '../present/excerpts.ts'
import { maxRowBytes } from '../present/sheet.ts'
import { type Mark, SEEN, UNSEEN } from '../state/seen.ts'
import { linesOf, type Span } from '../text/change.ts'
import { Refusal } from './refusal.ts'
import type { View } from './view.ts'

/** What a refusal's own words leave less of for its rows. */
const REFUSAL_BYTES = 600

export const markAt = ({ anchors, seen, call }: View, line: number): Mark =>
  seen.markOf(anchors.anchorAt(line), call.step)

/** A refusal whose rows are all that the same call needs. */
export function showFirst(view: View, cause: string, excerpts: Excerpt[], settles: string[] = []): Refusal {
  return Object.assign(new Refusal(view, 'E_RANGE_STALE', cause, 'Check the rows below.', excerpts), { settles })
}

/** Refuses unless the agent has seen the range as it now is: each line, and nothing removed in between. */
export function assertSeen(view: View, range: Span, needed: Mark, settles?: string[]): void {
  const { anchors, seen, call, text, tools } = view
  const refuse = (line: number, cause: string) => showFirst(view, cause, [{ ...range, focus: line - 1 }], settles)

  const unseen = linesOf(range).filter((line) => markAt(view, line) < needed)
  const maxBytes = maxRowBytes(rowBudget(call)) - REFUSAL_BYTES
  const long = needed === SEEN ? unseen.find((line) => text.end(line) - text.start(line) > maxBytes) : undefined
  if (long !== undefined) {
    const cause = `Line ${long + 1} is too long to be shown whole here, and cannot be replaced whole until it is.`
    const part = tools.edit ? `${tools.edit} and {from, old, text}` : 'another tool'
    const advice = `Change a part of it with ${part}, unless ${tools.read} shows it whole.`
    throw new Refusal(view, 'E_RANGE_STALE', cause, advice, [{ ...range, focus: long - 1 }])
  }
  const [first] = unseen
  if (first !== undefined) throw refuse(first, `Line ${first + 1} ${whyUnseen(view, range, first)}.`)

  if (range.end - range.start === 1) return
  for (const [anchor, { line }] of anchors.retired) {
    if (line > range.start && line < range.end && seen.markOf(anchor, call.step) !== UNSEEN) {
      throw refuse(line, `The line "${formatAnchor(anchor)}" was removed from this range since you saw it.`)
    }
  }
}

function whyUnseen(view: View, { start, end }: Span, line: number): string {
  const { anchors, seen, changes } = view
  const mark = markAt(view, line)
  if (seen.markOf(anchors.anchorAt(line)) > mark) return 'was first shown in this same step, after you wrote this call'
  if (mark !== UNSEEN) return 'was only shown to you clipped'
  const ageOf = (at: number) => changes.originOf(at).serial
  return ageOf(line) > Math.min(ageOf(start), ageOf(end - 1)) ? 'is new, or has changed' : 'was never shown to you'
}

export function hasSeenLines(view: View, { start, end }: Span): boolean {
  for (let line = start; line < end; line++) if (markAt(view, line) !== SEEN) return false
  return true
}

/** Whether nothing in the file as it now is would surprise the agent. */
export function hasSeenWholeFile(view: View): boolean {
  const { anchors, seen, call, text } = view
  return (
    hasSeenLines(view, { start: 0, end: text.lineCount }) &&
    anchors.retired.keys().every((anchor) => seen.markOf(anchor, call.step) === UNSEEN)
  )
}
