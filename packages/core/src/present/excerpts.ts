import { spellParameter, type ToolNames } from '../call.ts'
import type { Span } from '../text/change.ts'
import type { Text } from '../text/text.ts'
import { type Budget, takeFitting } from './budget.ts'
import { isLineItem, lineItem, MAX_CONTEXT_BYTES, maxRowBytes, type Sheet } from './sheet.ts'

/** Lines that a refusal must show. */
export interface Excerpt extends Span {
  /** Where to start if they do not all fit. */
  focus?: number
  /** Lines on each side, if there is room. Two by default. */
  context?: number
  /** The byte of its first line to show if that is clipped. */
  around?: number
}

const byStart = (a: Span, b: Span) => a.start - b.start

export function layOutExcerpts(text: Text, excerpts: readonly Excerpt[], budget: Budget, tools: ToolNames): Sheet {
  const fit = (list: readonly Excerpt[]) => takeFitting(excerptItems(text, list.toSorted(byStart), budget), budget)
  const whole = fit(excerpts)
  if (whole.isAll) return whole.taken

  const bare = excerpts.map((excerpt) => ({ ...excerpt, context: 0 }))
  const tight = fit(bare)
  const { taken, isAll } = tight.isAll
    ? tight
    : fit(bare.map((excerpt) => ({ ...excerpt, start: Math.max(excerpt.start, excerpt.focus ?? 0) })))
  if (isAll) return taken
  const last = taken.findLast(isLineItem)
  const next = last ? last.line + 2 : Math.min(...excerpts.map(({ start }) => start)) + 1
  return [
    ...taken,
    `[The rest does not fit. Use ${tools.read} with ${spellParameter(tools, 'offset', next)} to see it.]`,
  ]
}

function* excerptItems(text: Text, excerpts: readonly Excerpt[], budget: Budget) {
  const maxBytes = maxRowBytes(budget)
  let next = 0
  for (const { start, end, context = 2 } of excerpts) {
    const first = Math.max(next, start - context)
    const last = Math.min(text.lineCount, end + context)
    if (first >= last) continue
    if (first > next || next === 0) yield `[From line ${first + 1}]`
    for (let line = first; line < last; line++) {
      const owner = excerpts.find((excerpt) => line >= excerpt.start && line < excerpt.end)
      const around = owner?.start === line ? owner.around : 0
      yield lineItem(text, line, { around, maxBytes: owner ? maxBytes : Math.min(maxBytes, MAX_CONTEXT_BYTES) })
    }
    next = last
  }
}
