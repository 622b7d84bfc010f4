import { joinLines, withLf } from '../../text/text.ts'
import { encodeUtf8 } from '../../text/bytes.ts'
import type { Span } from '../../text/change.ts'
import { address } from '../address.ts'
import type { InlineEdit, Point } from '../inline.ts'
import { stripPastedPrefixes } from '../repairs.ts'
import { splitLines } from '../splice.ts'
import type { View } from '../view.ts'
import type { Scope } from './lines.ts'

export interface Substitution {
  old: string
  text: string
  word?: boolean
}

const WORD_CHARACTER = String.raw`[\p{L}\p{N}\p{M}_$]`
const STARTS_IN_WORD = new RegExp(`^${WORD_CHARACTER}`, 'u')
const ENDS_IN_WORD = new RegExp(`${WORD_CHARACTER}$`, 'u')

const joinsWords = (left: string, right: string): boolean =>
  ENDS_IN_WORD.test(left.slice(-2)) && STARTS_IN_WORD.test(right.slice(0, 2))

/** Where `old` starts in a text. With `mayOverlap`, "aa" is in "aaa" twice. */
export function* offsetsOf(haystack: string, { old, word }: Substitution, mayOverlap = false): Generator<number> {
  const needle = withLf(old)
  for (let at = haystack.indexOf(needle); at >= 0; at = haystack.indexOf(needle, at)) {
    const end = at + needle.length
    const isInWord = word && (joinsWords(haystack.slice(0, at), needle) || joinsWords(needle, haystack.slice(end)))
    if (!isInWord) yield at
    at = isInWord || mayOverlap ? at + 1 : end
  }
}

/** The lines to look in. If the anchors name one line, an `old` of several runs on from it. */
export function rangeFor({ view, warnings }: Scope, from: string, to: string | undefined, old: string): Span {
  const { start, end } = address(view, from, to, warnings)
  return { start, end: end > start + 1 ? end : Math.min(view.text.lineCount, start + splitLines(old).lines.length) }
}

/** An edit for each occurrence in the range. */
export function* occurrences(
  { view, origin, warnings }: Scope,
  range: Span,
  substitution: Substitution,
  mayOverlap?: boolean,
): Generator<InlineEdit> {
  const text = stripPastedPrefixes(view, range, withLf(substitution.text).split('\n'), warnings).join('\n')
  const haystack = joinLines(view.text, range)
  const oldLines = withLf(substitution.old).split('\n')
  let line = range.start
  let lineStart = 0
  let lineEnd = haystack.indexOf('\n')
  let joinedLine = -1
  for (const offset of offsetsOf(haystack, substitution, mayOverlap)) {
    for (; lineEnd < offset; line++) lineEnd = haystack.indexOf('\n', (lineStart = lineEnd + 1))
    const from = { line, column: offset - lineStart }
    const to = {
      line: line + oldLines.length - 1,
      column: (oldLines.length > 1 ? 0 : from.column) + oldLines.at(-1)!.length,
    }
    // An edit that takes a line's ending joins the next line, but never one outside the range.
    const leavesNextLine = to.column === 0 && (text ? text.endsWith('\n') : from.column === 0 && line !== joinedLine)
    if (!leavesNextLine) joinedLine = to.line
    const end = Math.min(leavesNextLine ? to.line : to.line + 1, range.end)
    // Each has an origin of its own, so that a result can count them.
    yield { start: line, end, from, to, text, origins: [{ ...origin }] }
  }
}

/** The byte of its line at which a point lies, for a row that is clipped round it. */
export const byteAt = ({ text }: View, { line, column }: Point): number =>
  encodeUtf8(text.line(line).slice(0, column)).length
