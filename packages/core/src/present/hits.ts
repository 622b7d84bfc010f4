import { linesOf, type Span } from '../text/change.ts'
import type { Text } from '../text/text.ts'
import { spend } from './budget.ts'
import { type LineItem, lineItem, type Sheet } from './sheet.ts'

export const sheetBytes = (sheet: Sheet): number => -spend({ bytes: 0, lines: 0 }, sheet).bytes

/** One minified line should not crowd out the other hits. */
const MAX_HIT_BYTES = 2000
/** Room for the label of a run, and for each line number that it lists. */
const LABEL_BYTES = 40
const NUMBER_BYTES = 12

interface Run extends Span {
  hits: number[]
  items: LineItem[]
}

/** Lays out as many of a file's hits as fit, each run of rows under its line numbers. */
export function layOutHits(
  text: Text,
  hits: readonly number[],
  context: number,
  budget: number,
): { sheet: Sheet; count: number } {
  const runs: Run[] = []
  for (const hit of hits) {
    const last = runs.at(-1)
    const end = Math.min(text.lineCount, hit + context + 1)
    const start = Math.max(last?.end ?? 0, hit - context)
    const items = linesOf({ start, end }).map((line) => lineItem(text, line, { maxBytes: MAX_HIT_BYTES }))
    budget -= sheetBytes(items) + NUMBER_BYTES + (last?.end === start ? 0 : LABEL_BYTES)
    if (budget < 0) break
    if (last?.end !== start) runs.push({ start, end, hits: [hit], items })
    else Object.assign(last, { end, hits: [...last.hits, hit], items: [...last.items, ...items] })
  }
  return { sheet: runs.flatMap((run) => [label(run), ...run.items]), count: runs.flatMap((run) => run.hits).length }
}

function label({ start, end, hits }: Run): string {
  if (end - start === 1) return `line ${end}:`
  const matches = hits.length < end - start ? ` (match at ${hits.map((line) => line + 1).join(', ')})` : ''
  return `lines ${start + 1}-${end}${matches}:`
}
