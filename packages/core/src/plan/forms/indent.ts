import { PARTLY_SEEN } from '../../state/seen.ts'
import type { Span } from '../../text/change.ts'
import type { Text } from '../../text/text.ts'
import { address } from '../address.ts'
import { assertSeen } from '../guard.ts'
import type { InlineEdit } from '../inline.ts'
import { Refusal } from '../refusal.ts'
import type { View } from '../view.ts'
import type { Scope } from './lines.ts'

/** Lines that are not indented at all take the habit of this many lines round them. */
const NEARBY_LINES = 200

const isBlank = (line: string): boolean => /^[ \t]*$/.test(line)

/** Undefined if none is indented. The lone space before a block comment's star is no indentation. */
function indentCharacterOf(lines: readonly string[]): string | undefined {
  const count = (pattern: RegExp) => lines.filter((line) => pattern.test(line) && !isBlank(line)).length
  const [tabs, spaces] = [count(/^\t/), count(/^ (?!\*)/)]
  return tabs + spaces ? (tabs >= spaces ? '\t' : ' ') : undefined
}

export const linesNear = (text: Text, line: number): string[] =>
  text.lines(Math.max(0, line - NEARBY_LINES), Math.min(text.lineCount, line + NEARBY_LINES))

/** `lines` are those of `range`, or what other edits made of them. */
export function indented(view: View, range: Span, lines: string[], indent: number, nearby: () => string[]): string[] {
  const character = indentCharacterOf(lines) ?? indentCharacterOf(nearby()) ?? ' '
  const prefix = character.repeat(Math.abs(indent))
  return lines.map((line, index) => {
    if (isBlank(line)) return line
    if (indent > 0) return prefix + line
    if (line.startsWith(prefix)) return line.slice(prefix.length)
    const at = Math.min(range.start + index, range.end - 1)
    const cause = `Line ${at + 1} does not start with ${prefix.length} ${character === ' ' ? 'space' : 'tab'}(s) to remove.`
    throw new Refusal(view, 'E_BAD_OP', cause, '"indent" counts characters.', [{ start: at, end: at + 1 }])
  })
}

/** An edit at the start of each line, so that others can change the rest of it. */
export function indentLines(scope: Scope, from: string, to: string | undefined, indent: number): InlineEdit[] {
  const { view, origin, warnings } = scope
  const range = address(view, from, to, warnings)
  assertSeen(view, range, PARTLY_SEEN)
  const lines = view.text.lines(range.start, range.end)
  return indented(view, range, lines, indent, () => linesNear(view.text, range.start)).flatMap((result, index) => {
    if (result === lines[index]) return []
    const line = range.start + index
    const points = { from: { line, column: 0 }, to: { line, column: Math.max(0, -indent) } }
    return [{ start: line, end: line + 1, ...points, text: result.slice(0, Math.max(0, indent)), origins: [origin] }]
  })
}
