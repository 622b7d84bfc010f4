import { spellParameter, type ToolNames } from '../call.ts'
import { MAX_PAGE_LINES } from '../limits.ts'
import { definitionsOf } from '../structure/find.ts'
import type { Definition } from '../structure/index.ts'
import type { Span } from '../text/change.ts'
import type { Text } from '../text/text.ts'
import { blockRound, mergeSections, printSpan, type Section, windowRound } from './blocks.ts'
import { spend, takeFitting } from './budget.ts'
import { type Layout, pageItems, type Room } from './page.ts'
import type { LineItem } from './sheet.ts'

/** A span of lines, or one line whose block is wanted. Both may lie past the end of the file. */
export type LineRange = Span | number

/** A block that is asked for by name may be longer than one that a search comes across. */
const MAX_OPENED_BLOCK_LINES = 150
/** Lines on each side of one that is in no definition. */
const LOOSE_REACH = 5

export const startOf = (range: LineRange): number => (typeof range === 'number' ? range : range.start)

export function layOutRanges(path: string, text: Text, ranges: readonly LineRange[], room: Room): Layout {
  const { lineCount } = text
  let definitions: Definition[] | undefined
  const wanted = ranges
    .filter((range) => startOf(range) < lineCount)
    .flatMap((range): Section | Section[] => {
      if (typeof range !== 'number') return { start: range.start, end: Math.min(range.end, lineCount), marks: [] }
      const block = blockRound((definitions ??= definitionsOf(path, text)), range, MAX_OPENED_BLOCK_LINES)
      return block.length ? block : windowRound(range, LOOSE_REACH, { start: 0, end: lineCount })
    })
  const sections = mergeSections(wanted)
  const cut = cutBlocksNote(wanted, room.tools)

  const headings = sections.map((section) => heading(section, () => 'abc'))
  // The last heading and the list of what is left must fit wherever the rows are cut.
  let budget = spend(room.budget, [sections.map(printSpan).join(), ...cut])
  budget = { ...budget, lines: Math.min(budget.lines, MAX_PAGE_LINES + sections.length) }
  const rowRoom = { ...room, budget }
  const shown: [Section, LineItem[]][] = []
  let rest: Span[] = []
  for (const [index, section] of sections.entries()) {
    budget = spend(budget, [headings[index]!])
    const { taken, isAll } = takeFitting(pageItems(text, section.start, section.end, rowRoom), budget)
    const end = section.start + taken.length
    if (taken.length) shown.push([{ ...section, end, marks: section.marks.filter((line) => line < end) }, taken])
    budget = spend(budget, taken)
    if (isAll) continue
    rest = [{ start: end, end: section.end }, ...sections.slice(index + 1)]
    break
  }

  const isPastTheEnd = ranges.some((range) => (typeof range === 'number' ? range + 1 : range.end) > lineCount)
  const footer = rest.length
    ? [`[The rest does not fit. Use ${spellParameter(room.tools, 'ranges', rest.map(printSpan).join())} to continue.]`]
    : isPastTheEnd
      ? [`[End of file - total ${lineCount} lines]`]
      : []
  return {
    sheet: shown.flatMap(([, items]) => items),
    finish(print, rows) {
      const anchors = new Map(rows.map(({ line, anchor }) => [line - 1, anchor]))
      const body = shown.flatMap(([section, items]) => [heading(section, (line) => anchors.get(line)), ...items])
      return print([...body, ...cut, ...footer])
    },
  }
}

/** Says which definitions these sections show only in part, and how to get the whole of them. */
export function cutBlocksNote(sections: readonly Section[], tools: ToolNames): string[] {
  const shown = mergeSections(sections)
  const cut = sections.flatMap(({ start, block }) =>
    block && !shown.some((span) => span.start <= start && span.end >= block.end) ? printSpan(block) : [],
  )
  if (!cut.length) return []
  return [
    `[A long definition is cut. For all of it, read ${spellParameter(tools, 'ranges', [...new Set(cut)].join())}.]`,
  ]
}

function heading(section: Section, anchorAt: (line: number) => string | undefined): string {
  const notes = section.marks.filter(anchorAt).map((line) => `, line ${line + 1} is ${anchorAt(line)}`)
  return `[lines ${printSpan(section)}${section.block ? ` of block ${printSpan(section.block)}` : ''}${notes.join('')}]`
}
