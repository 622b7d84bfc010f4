import { type Definition, definitionAt } from '../structure/index.ts'
import type { Span } from '../text/change.ts'

/** Lines on each side of the one asked for, in a definition that is too long to show. */
const WINDOW = 10
/** A longer comment is left out of a block, unless the line asked for is in it. */
const MAX_COMMENT_LINES = 20

/** Lines that are shown under one heading. */
export interface Section extends Span {
  /** The lines that were asked for. */
  marks: number[]
  /** The whole of a definition of which this is only the beginning. */
  block?: Span
}

export const windowRound = (line: number, reach: number, within: Span): Section => ({
  start: Math.max(within.start, line - reach),
  end: Math.min(within.end, line + reach + 1),
  marks: [line],
})

/** The innermost definition round a line or, if it has over `maxLines`, its first line and a window. */
export function blockRound(definitions: readonly Definition[], line: number, maxLines: number): Section[] {
  const block = definitionAt(definitions, line)
  if (!block) return []
  const { head, end } = block
  const start = line >= head && head - block.start > MAX_COMMENT_LINES ? head : block.start
  if (end - head <= maxLines && head - line <= maxLines) return [{ start, end, marks: [line] }]
  // The members of a class are neighbours of its other lines.
  const members = block.kind === 'container' ? block.children : []
  const between = {
    start: members.findLast((member) => member.end <= line)?.end ?? start,
    end: members.find((member) => member.start > line)?.start ?? end,
  }
  return [{ start: head, end: head + 1, marks: [], block }, windowRound(line, WINDOW, between)]
}

/** In order, with those that overlap or touch made one. */
export function mergeSections(sections: readonly Section[]): Section[] {
  const merged: Section[] = []
  for (const section of sections.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1)
    if (!last || last.end < section.start) merged.push({ ...section, marks: [...section.marks] })
    else {
      last.end = Math.max(last.end, section.end)
      last.marks.push(...section.marks)
      last.block ??= section.block
    }
  }
  return merged.map((section) => ({ ...section, marks: [...new Set(section.marks)].sort((a, b) => a - b) }))
}

export const printSpan = ({ start, end }: Span): string => `${start + 1}-${end}`

export const printLines = (span: Span): string =>
  span.end - span.start === 1 ? `line ${span.end}` : `lines ${printSpan(span)}`
