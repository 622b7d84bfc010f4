import { type Anchor, formatAnchor } from '../anchors/anchor.ts'
import { rowBudget } from '../present/budget.ts'
import type { Excerpt } from '../present/excerpts.ts'
import { maxRowBytes } from '../present/sheet.ts'
import { type Mark, SEEN, UNSEEN } from '../state/seen.ts'
import { linesOf, type Span } from '../text/change.ts'
import { EditRefusal } from './refusal.ts'
import type { View } from './view.ts'

/** Room for a refusal's own words, beside its rows. */
const REFUSAL_BYTES = 600
const MAX_NEW_LINES_SHOWN = 40

export const markAt = ({ anchors, seen, call }: View, line: number): Mark =>
  seen.markOf(anchors.anchorAt(line), call.step)

/** A refusal whose rows are all that the same call needs. */
export function showFirst(view: View, cause: string, excerpts: Excerpt[], settles: string[] = []): EditRefusal {
  return Object.assign(new EditRefusal(view, 'E_RANGE_STALE', cause, 'Check the rows below.', excerpts), { settles })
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
    throw new EditRefusal(view, 'E_RANGE_STALE', cause, advice, [{ ...range, focus: long - 1 }])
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

/** The lines that the agent believes to be there, and that someone else has changed or removed. */
export const lostLines = ({ anchors, seen, call }: View): { anchor: Anchor; line: number }[] =>
  [...anchors.retired].flatMap(([anchor, { line }]) =>
    seen.markOf(anchor, call.step) === UNSEEN ? [] : { anchor, line },
  )

const lostPlaces = (view: View): number[] => lostLines(view).map(({ line }) => line)

/** Whether nothing in the file as it now is would surprise the agent. */
export const hasSeenWholeFile = (view: View): boolean =>
  hasSeenLines(view, { start: 0, end: view.text.lineCount }) && !lostPlaces(view).length

/** The lines of a span that the agent has not seen, and that someone else wrote after it first looked at the file. */
export function linesNewTo(view: View, span: Span, since = view.seen.since): number[] {
  const { changes, call } = view
  if (changes.latestBesides(call.agent) <= since) return []
  return linesOf(span).filter((line) => {
    const origin = markAt(view, line) === UNSEEN ? changes.originOf(line) : undefined
    return origin !== undefined && origin.serial > since && origin.agent !== call.agent
  })
}

/** Refuses once, with what is new, to take a span whole and unread. */
function showNews(view: View, span: Span, news: number[], subject: string): void {
  const { changes, call, questions, text } = view
  const question = [call.agent, subject, span.start, changes.latestBesides(call.agent)].join()
  if (questions.includes(question)) return
  const lines = news.length ? [...new Set(news)].slice(0, MAX_NEW_LINES_SHOWN) : [span.start, span.end - 1]
  const excerpts = lines
    .map((line) => Math.min(line, text.lineCount - 1))
    .map((line) => ({ start: line, end: line + 1, context: 1 }))
  throw showFirst(view, `${subject} has changed since you saw it.`, excerpts, [question])
}

export function assertUnchangedSinceShown(view: View, definition: Span, shownLine: number): void {
  const { anchors, seen, changes, call } = view
  const since = seen.shownAt(anchors.anchorAt(shownLine)!)
  if (!changes.wasTouched(definition, since, call.agent)) return
  const lost = lostPlaces(view).filter((line) => line > definition.start && line < definition.end)
  if (!lost.length && hasSeenLines(view, definition)) return
  showNews(view, definition, [...linesNewTo(view, definition, since), ...lost], 'The definition')
}

export function assertDeletable(view: View): void {
  if (view.problem) return
  const whole = { start: 0, end: view.text.lineCount }
  const news = [...linesNewTo(view, whole), ...lostPlaces(view)]
  if (news.length) showNews(view, whole, news, 'The file')
}
