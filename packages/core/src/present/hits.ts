import { MAX_BLOCK_LINES } from '../structure/definition.ts'
import type { Definition } from '../structure/index.ts'
import { firstIndex } from '../text/change.ts'
import type { Text } from '../text/text.ts'
import { blockRound, mergeSections, printLines, printSpan, type Section, windowRound } from './blocks.ts'
import { takeFitting } from './budget.ts'
import type { Room } from './page.ts'
import { cutBlocksNote } from './ranges.ts'
import { lineItem, type Sheet } from './sheet.ts'

/** One minified line should not crowd out the other hits. */
const MAX_HIT_BYTES = 2000

export interface Hit {
  line: number
  /** The byte of the line at which the match starts. */
  column: number
}

/** What to show round each hit. */
export interface Surroundings {
  context: number
  definitions: readonly Definition[]
}

export const BARE: Surroundings = { context: 0, definitions: [] }

/** Lays out as many of a file's hits as fit, each run of rows under its line numbers. */
export function layOutHits(
  text: Text,
  hits: readonly Hit[],
  { context, definitions }: Surroundings,
  { budget, tools }: Room,
): { sheet: Sheet; count: number } {
  const columns = new Map(hits.map(({ line, column }) => [line, column]))
  const sections = hits.map(({ line }) => [
    windowRound(line, context, { start: 0, end: text.lineCount }),
    ...blockRound(definitions, line, MAX_BLOCK_LINES),
  ])
  function* items(count: number) {
    const wanted = sections.slice(0, count).flat()
    for (const section of mergeSections(wanted)) {
      yield label(section)
      for (let line = section.start; line < section.end; line++) {
        yield lineItem(text, line, { maxBytes: MAX_HIT_BYTES, around: columns.get(line) })
      }
    }
    yield* cutBlocksNote(wanted, tools)
  }
  const fit = (count: number) => takeFitting(items(count), budget)
  const all = fit(hits.length)
  if (all.isAll) return { sheet: all.taken, count: hits.length }
  const count = firstIndex(hits.length, (index) => !fit(index + 1).isAll)
  return { sheet: fit(count).taken, count }
}

function label(section: Section): string {
  const { start, end, marks, block } = section
  const notes = []
  if (marks.length && marks.length < end - start) notes.push(`match at ${marks.map((line) => line + 1).join(', ')}`)
  if (block && block.end > end) notes.push(`of block ${printSpan(block)}`)
  return `${printLines(section)}${notes.length ? ` (${notes.join('; ')})` : ''}:`
}
