import { abridge } from '../errors.ts'
import type { Span } from '../text/change.ts'
import type { Text } from '../text/text.ts'
import { Refusal } from './refusal.ts'
import { type NewText, splitLines } from './splice.ts'

/** A place between two characters. */
export interface Point {
  line: number
  column: number
}

export const comparePoints = (a: Point, b: Point): number => a.line - b.line || a.column - b.column

/** Replaces the characters between two points. */
export interface InlineEdit {
  from: Point
  to: Point
  text: string
  /** The lines that it rewrites. */
  lines: Span
}

const withLf = (text: string) => text.replaceAll('\r\n', '\n')
const joinLines = (text: Text, { start, end }: Span) => `${text.lines(start, end).join('\n')}\n`

/** Finds the one occurrence of `old` in the range. */
export function locateOld(text: Text, range: Span, old: string, replacement: string): InlineEdit {
  const haystack = joinLines(text, range)
  const needle = withLf(old)
  const at = haystack.indexOf(needle)
  if (at < 0 || haystack.includes(needle, at + 1)) {
    throw new Refusal(
      'E_BAD_OP',
      `${JSON.stringify(abridge(old, 24))} ${at < 0 ? 'is not in' : 'occurs more than once in'} the range.`,
      '"old" must be exact text that occurs once in the rows from "from" to "to".',
      [range],
    )
  }
  const pointAt = (offset: number): Point => {
    const lines = haystack.slice(0, offset).split('\n')
    return { line: range.start + lines.length - 1, column: lines.at(-1)!.length }
  }
  const from = pointAt(at)
  const to = pointAt(at + needle.length)
  // An edit that takes a line's ending joins the next line, but never one outside the range.
  const newText = withLf(replacement)
  const leavesNextLine = to.column === 0 && (newText ? newText.endsWith('\n') : from.column === 0)
  const end = Math.min(leavesNextLine ? to.line : to.line + 1, range.end)
  return { from, to, text: newText, lines: { start: from.line, end } }
}

/** The new text of the lines that these edits share. They are in order and do not overlap. */
export function applyInline(text: Text, lines: Span, edits: readonly InlineEdit[]): NewText {
  const source = joinLines(text, lines)
  const starts = [0, ...Array.from(source.matchAll(/\n/g), ({ index }) => index + 1)]
  const offsetOf = ({ line, column }: Point) => starts[line - lines.start]! + column
  let result = ''
  let offset = 0
  for (const { from, to, text: replacement } of edits) {
    result += source.slice(offset, offsetOf(from)) + replacement
    offset = offsetOf(to)
  }
  return splitLines(result + source.slice(offset), /\n/)
}
