import type { Span } from '../text/change.ts'
import type { Text } from '../text/text.ts'
import { lineItem, MAX_CONTEXT_BYTES, type Sheet, takeFitting } from './sheet.ts'

/** Lines that a refusal must show. */
export interface Excerpt extends Span {
  /** Where to start if they do not all fit. */
  focus?: number
}

const CONTEXT_LINES = 2

const byStart = (a: Span, b: Span) => a.start - b.start

export function layOutExcerpts(text: Text, excerpts: readonly Excerpt[], budget: number): Sheet {
  const sorted = excerpts.toSorted(byStart)
  const whole = takeFitting(excerptItems(text, sorted, CONTEXT_LINES), budget)
  if (whole.isAll) return whole.taken

  const focused = sorted.map(({ start, end, focus = start }) => ({ start: Math.max(start, focus), end }))
  const bare = takeFitting(excerptItems(text, sorted, 0), budget)
  const { taken, isAll } = bare.isAll ? bare : takeFitting(excerptItems(text, focused.sort(byStart), 0), budget)
  if (isAll) return taken
  const next = (taken.findLast((item) => typeof item !== 'string')?.line ?? 0) + 2
  return [...taken, `[The rest does not fit. Use hashline_read with offset=${next} to see it.]`]
}

function* excerptItems(text: Text, excerpts: readonly Span[], context: number) {
  let next = 0
  for (const { start, end } of excerpts) {
    const first = Math.max(next, start - context)
    const last = Math.min(text.lineCount, end + context)
    if (first >= last) continue
    if (first > next || next === 0) yield `[From line ${first + 1}]`
    for (let line = first; line < last; line++) {
      const isContext = !excerpts.some((excerpt) => line >= excerpt.start && line < excerpt.end)
      yield lineItem(text, line, isContext ? { maxBytes: MAX_CONTEXT_BYTES } : {})
    }
    next = last
  }
}
