import { dialectIn, lineInCode, Reading } from '../../structure/reading.ts'
import type { Span } from '../../text/change.ts'
import { joinLines } from '../../text/text.ts'
import { type Ends, rangeWithSeenEnds } from '../address.ts'
import type { InlineEdit } from '../inline.ts'
import { EditRefusal } from '../refusal.ts'
import type { View } from '../view.ts'
import type { EditSite } from './lines.ts'

/** Lines that are not indented at all take the habit of this many lines round them. */
const NEARBY_LINES = 200
/** A string that goes on for longer than this after a range is not noticed. */
const MAX_STRING_LINES = 10_000

/** Lines as they are read in their file. */
interface ReadSpan extends Span {
  reading: Reading
}

/** Reads `lines` as if they stood in place of `range`. */
function readInPlace({ path, text }: View, range: Span, lines: readonly string[]): ReadSpan {
  const linesOf = (start: number, end: number) =>
    start < end ? joinLines(text, { start, end }).split('\n', end - start) : []
  const above = linesOf(lineInCode(path, text, range.start), range.start)
  const below = linesOf(range.end, Math.min(text.lineCount, range.end + MAX_STRING_LINES))
  const reading = Reading.ofLines(path, [...above, ...lines, ...below], dialectIn(path, text))
  return { reading, start: above.length, end: above.length + lines.length }
}

export function linesNear(view: View, line: number): ReadSpan {
  const near = { start: Math.max(0, line - NEARBY_LINES), end: Math.min(view.text.lineCount, line + NEARBY_LINES) }
  return readInPlace(view, near, view.text.lines(near.start, near.end))
}

/** Undefined if no line is indented. Lines within strings have no say, nor has the space before a comment's star. */
function indentCharacterOf({ reading, start, end }: ReadSpan, isText = false): string | undefined {
  let [tabs, spaces] = [0, 0]
  for (let line = start; line < end; line++) {
    const [indentation, written] = [reading.indentation(line), reading.written(line)]
    if (!indentation || !written || (reading.kind(line) === 'string' && !isText)) continue
    if (indentation.startsWith('\t')) tabs++
    else if (indentation !== ' ' || !written.startsWith('*')) spaces++
  }
  return tabs + spaces ? (tabs >= spaces ? '\t' : ' ') : undefined
}

/**
 * `lines` are those of `range`, or what other edits made of them. Those within a string or a here-document stay as
 * they are, unless the range holds nothing else: then it is that text which is to be indented.
 */
export function indented(view: View, range: Span, lines: string[], indent: number, nearby: () => ReadSpan): string[] {
  const excerpt = readInPlace(view, range, lines)
  const { reading, start, end } = excerpt
  const isText = reading.kind(end) === 'string' && reading.openedAt(end) < start
  // A Markdown fence moves with what it holds.
  const keepsStrings = !isText && reading.dialect.definitions !== 'markdown'
  const character = indentCharacterOf(excerpt, isText) ?? indentCharacterOf(nearby()) ?? ' '
  const prefix = character.repeat(Math.abs(indent))
  return lines.map((line, index) => {
    if (!reading.written(start + index) || (keepsStrings && reading.kind(start + index) === 'string')) return line
    if (indent > 0) return prefix + line
    if (line.startsWith(prefix)) return line.slice(prefix.length)
    const at = Math.min(range.start + index, range.end - 1)
    const cause = `Line ${at + 1} does not start with ${prefix.length} ${character === ' ' ? 'space' : 'tab'}(s) to remove.`
    throw new EditRefusal(view, 'E_BAD_OP', cause, '"indent" counts characters.', [{ start: at, end: at + 1 }])
  })
}

/** An edit at the start of each line, so that others can change the rest of it. */
export function indentLines(site: EditSite, ends: Ends, indent: number): InlineEdit[] {
  const { view, origin } = site
  const range = rangeWithSeenEnds(site, ends)
  const lines = view.text.lines(range.start, range.end)
  return indented(view, range, lines, indent, () => linesNear(view, range.start)).flatMap((result, index) => {
    if (result === lines[index]) return []
    const line = range.start + index
    const points = { from: { line, column: 0 }, to: { line, column: Math.max(0, -indent) } }
    return [{ start: line, end: line + 1, ...points, text: result.slice(0, Math.max(0, indent)), origins: [origin] }]
  })
}
