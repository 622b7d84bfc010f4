import { hasDollarInNames } from '../../structure/dialects.ts'
import { encodeUtf8 } from '../../text/bytes.ts'
import type { Span } from '../../text/change.ts'
import { joinLines, withLf } from '../../text/text.ts'
import { rangeOf } from '../address.ts'
import type { Edit } from '../edit.ts'
import type { InlineEdit, Point } from '../inline.ts'
import { stripPastedPrefixes } from '../repairs.ts'
import { splitLines } from '../splice.ts'
import type { View } from '../view.ts'
import type { EditSite } from './lines.ts'

/** A stretch of a text, by its offsets, and what is to take its place. */
export interface Occurrence extends Span {
  text: string
  /** What was found, less what differs from one match of a pattern to the next. */
  shape: string
}

/** Takes lines that each end with LF. The occurrences come in order. */
export type Finder = (haystack: string) => Iterable<Occurrence>

export interface Replacement extends InlineEdit {
  shape: string
}

/** With `mayOverlap`, "aa" is in "aaa" twice. */
export function literalFinder({ view, warnings }: EditSite, range: Span, edit: Edit, mayOverlap = false): Finder {
  const needle = withLf(edit.old!)
  const text = stripPastedPrefixes(view, range, withLf(edit.text!).split('\n'), warnings).join('\n')
  const hasDollar = edit.word && hasDollarInNames(view.path, view.text.line(0))
  const wordCharacter = String.raw`[\p{L}\p{N}\p{M}_${hasDollar ? '$' : ''}]`
  const [startsInWord, endsInWord] = [new RegExp(`^${wordCharacter}`, 'u'), new RegExp(`${wordCharacter}$`, 'u')]
  const joinsWords = (left: string, right: string) =>
    endsInWord.test(left.slice(-2)) && startsInWord.test(right.slice(0, 2))
  return function* (haystack) {
    for (let at = haystack.indexOf(needle); at >= 0; at = haystack.indexOf(needle, at)) {
      const end = at + needle.length
      const isInWord =
        edit.word && (joinsWords(haystack.slice(0, at), needle) || joinsWords(needle, haystack.slice(end)))
      if (!isInWord) yield { start: at, end, text, shape: needle }
      at = isInWord || mayOverlap ? at + 1 : end
    }
  }
}

/** The lines to look in: with no anchor, all. If the anchors name one line, an `old` of several runs on from it. */
export function rangeFor(site: EditSite, edit: Edit): Span {
  const { lineCount } = site.view.text
  if (edit.from === undefined) return { start: 0, end: lineCount }
  const { start, end } = rangeOf(site, edit)
  const oldLines = splitLines(edit.old ?? '').lines.length || 1
  return { start, end: end > start + 1 ? end : Math.min(lineCount, start + oldLines) }
}

/** An edit for each occurrence in the range. */
export function* replacements({ view, origin }: EditSite, range: Span, find: Finder): Generator<Replacement> {
  const haystack = joinLines(view.text, range)
  let line = range.start
  let lineStart = 0
  let lineEnd = haystack.indexOf('\n')
  let joinedLine = -1
  for (const { start: offset, end: endOffset, text, shape } of find(haystack)) {
    for (; lineEnd < offset; line++) lineEnd = haystack.indexOf('\n', (lineStart = lineEnd + 1))
    const oldLines = haystack.slice(offset, endOffset).split('\n')
    const from = { line, column: offset - lineStart }
    const to = {
      line: line + oldLines.length - 1,
      column: (oldLines.length > 1 ? 0 : from.column) + oldLines.at(-1)!.length,
    }
    // An edit that takes a line's ending joins the next line, but never one outside the range.
    const takesEnding = to.column === 0 && to.line > line
    const leavesNextLine = takesEnding && (text ? text.endsWith('\n') : from.column === 0 && line !== joinedLine)
    if (!leavesNextLine) joinedLine = to.line
    const end = Math.min(leavesNextLine ? to.line : to.line + 1, range.end)
    // Each has an origin of its own, so that a result can count them.
    yield { start: line, end, from, to, text, shape, origins: [{ ...origin }] }
  }
}

/** The byte of its line at which a point lies, for a row that is clipped round it. */
export const byteAt = ({ text }: View, { line, column }: Point): number =>
  encodeUtf8(text.line(line).slice(0, column)).length
