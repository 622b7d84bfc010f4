import type { Span } from '../text/change.ts'
import { joinLines, type Text } from '../text/text.ts'
import type { Origin, Splice } from './splice.ts'

// Edits within lines. Several can share a line, and they become one splice.

/** A place between two characters. */
export interface Point {
  line: number
  column: number
}

export const comparePoints = (a: Point, b: Point): number => a.line - b.line || a.column - b.column

/** Replaces the characters between two points. Its span is the lines that it rewrites. */
export interface InlineEdit extends Span {
  from: Point
  to: Point
  text: string
  origins: Origin[]
}

/** The splice that these edits make of some lines. They are in order and do not overlap. */
export function applyInline(text: Text, { start, end }: Span, edits: readonly InlineEdit[]): Splice {
  const source = joinLines(text, { start, end })
  const starts = [0, ...Array.from(source.matchAll(/\n/g), ({ index }) => index + 1)]
  const offsetOf = ({ line, column }: Point) => starts[line - start]! + column
  let result = ''
  let offset = 0
  for (const { from, to, text: replacement } of edits) {
    result += source.slice(offset, offsetOf(from)) + replacement
    offset = offsetOf(to)
  }
  // The LF that `joinLines` lent to the last line must not be written.
  const isLent = !text.ending(end - 1) && offset < source.length
  result += source.slice(offset, isLent ? -1 : undefined)
  const lines = result.split('\n')
  const hasEnding = lines.at(-1) === ''
  if (hasEnding) lines.pop()
  const origins = edits.flatMap((edit) => edit.origins)
  return { start, end, model: start, lines, endings: [], origins, endsFile: isLent && hasEnding }
}
