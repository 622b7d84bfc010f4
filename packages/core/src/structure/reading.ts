import { decodeUtf8 } from '../text/bytes.ts'
import { firstIndex, type Span } from '../text/change.ts'
import { joinLines, type Text } from '../text/text.ts'
import { type Dialect, dialectOf } from './dialects.ts'
import { findLiterals, type Literal } from './literals.ts'

const KINDS = ['blank', 'comment', 'code', 'string', 'continued'] as const
/** A `string` starts inside one, and a `continued` line after a backslash, so their indentation means nothing. */
export type LineKind = (typeof KINDS)[number]
const [BLANK, COMMENT, CODE, STRING, CONTINUED] = [0, 1, 2, 3, 4]

const TAB_WIDTH = 4
/** A longer line is minified or data, and no pattern is tried on its code. */
const MAX_CODE_CHARACTERS = 5000
const [TAB, SPACE, QUOTE, BACKSLASH] = [0x09, 0x20, 0x22, 0x5c]

export const dialectIn = (path: string, text: Text): Dialect =>
  dialectOf(path, decodeUtf8(text.lineBytes(0).subarray(0, 200)))

/** Further into a file than this, a line is taken to start in code. */
const MAX_LOOKBACK_BYTES = 2 ** 20

/** The nearest line, at or above this one, that starts outside any string or comment: a reading may start there. */
export function lineInCode(path: string, text: Text, line: number): number {
  if (!line || text.start(line) > MAX_LOOKBACK_BYTES) return line
  const above = joinLines(text, { start: 0, end: line })
  const { unclosedAt } = findLiterals(above, dialectIn(path, text).literals)
  return unclosedAt === undefined ? line : line + 1 - above.slice(unclosedAt).split('\n').length
}

/**
 * A text's lines as its language sees them: which are code, comments or strings, and how far they are indented.
 * Outlines, blocks, `indent` and the matching of scopes all stand on it. It keeps a few numbers a line, and no strings.
 */
export class Reading {
  readonly lineCount: number
  /** Whether a string or comment never ends, so that any of them may be misread. */
  readonly hasUnclosed: boolean
  /** In columns. The later lines of a comment count as its first. */
  readonly indents: Int32Array
  readonly #text: string
  readonly #literals: readonly Literal[]
  readonly #kinds: Uint8Array
  /** The offsets of each line, and of the end of its indentation. */
  readonly #starts: Uint32Array
  readonly #textStarts: Uint32Array
  /** For each line, the first literal that does not end before it. */
  readonly #firstLiterals: Uint32Array
  readonly #firsts: Uint16Array
  readonly #lasts: Uint16Array
  readonly dialect: Dialect

  /** Each line of `text` ends with LF. */
  private constructor(dialect: Dialect, text: string, count: number) {
    const { found, unclosedAt } = findLiterals(text, dialect.literals)
    this.dialect = dialect
    this.lineCount = count
    this.hasUnclosed = unclosedAt !== undefined
    this.indents = new Int32Array(count)
    this.#text = text
    this.#literals = found
    this.#kinds = new Uint8Array(count)
    this.#starts = new Uint32Array(count + 1)
    this.#textStarts = new Uint32Array(count)
    this.#firstLiterals = new Uint32Array(count)
    this.#firsts = new Uint16Array(count)
    this.#lasts = new Uint16Array(count)
    this.#readLines()
  }

  /** Of all the text or of a span, whose first line is then line 0. */
  static of(path: string, text: Text, span: Span = { start: 0, end: text.lineCount }): Reading {
    return new Reading(dialectIn(path, text), span.end > span.start ? joinLines(text, span) : '', span.end - span.start)
  }

  static ofLines(path: string, lines: readonly string[], dialect = dialectOf(path, lines[0] ?? '')): Reading {
    return new Reading(dialect, lines.length ? `${lines.join('\n')}\n` : '', lines.length)
  }

  /** A line that the text does not have is blank. */
  kind(line: number): LineKind {
    return KINDS[this.#kinds[line] ?? BLANK]!
  }

  indentation(line: number): string {
    return this.#text.slice(this.#starts[line], this.#textStarts[line])
  }

  /** The line as it is written, after its indentation. */
  written(line: number): string {
    return line >= 0 && line < this.lineCount
      ? this.#text.slice(this.#textStarts[line], this.#starts[line + 1]! - 1)
      : ''
  }

  /** Trimmed, without comments, and with `""` for each string that starts on it. Too long a line counts as a string. */
  code(line: number): string {
    return this.#starts[line + 1]! - this.#starts[line]! > MAX_CODE_CHARACTERS && this.#firsts[line]
      ? '""'
      : this.wholeCode(line)
  }

  wholeCode(line: number): string {
    if (!this.#firsts[line]) return ''
    const lineEnd = this.#starts[line + 1]! - 1
    let at = this.#textStarts[line]!
    let code = ''
    for (let index = this.#firstLiterals[line]!; at < lineEnd; index++) {
      const literal = this.#literals[index]
      if (!literal || literal.start >= lineEnd) break
      if (literal.start >= at) code += this.#text.slice(at, literal.start) + (literal.isComment ? '' : '""')
      at = literal.end
    }
    return (code + this.#text.slice(at, lineEnd)).trim()
  }

  /** The first character of the line's code, which is much quicker to get than all of it. */
  first(line: number): string {
    return String.fromCharCode(this.#firsts[line] || SPACE)
  }

  last(line: number): string {
    return String.fromCharCode(this.#lasts[line] || SPACE)
  }

  /** How many more brackets its code opens than it closes. */
  surplus(line: number): number {
    let surplus = 0
    for (const character of this.code(line))
      surplus += '([{'.includes(character) ? 1 : ')]}'.includes(character) ? -1 : 0
    return surplus
  }

  /** The line on which the comment or string that `line` starts inside began; else `line`. */
  openedAt(line: number): number {
    const start = this.#literals[this.#firstLiterals[line] ?? -1]?.start ?? Infinity
    return start < this.#starts[line]! ? firstIndex(line, (above) => this.#starts[above + 1]! > start) : line
  }

  #readLines(): void {
    const [text, literals] = [this.#text, this.#literals]
    let index = 0
    let at = 0
    for (let line = 0; line < this.lineCount; line++) {
      const outer = index < literals.length && literals[index]!.start < at ? literals[index] : undefined
      let indent = 0
      for (let code; (code = text.charCodeAt(at)) === SPACE || code === TAB; at++)
        indent += code === TAB ? TAB_WIDTH : 1
      const lineEnd = text.indexOf('\n', at)
      const isBlank = at === lineEnd && !outer
      this.#textStarts[line] = at
      this.#firstLiterals[line] = index

      let first = 0
      let last = 0
      while (at < lineEnd) {
        const literal = index < literals.length ? literals[index] : undefined
        const stop = Math.min(lineEnd, literal?.start ?? lineEnd)
        while (at < stop && text.charCodeAt(at) <= SPACE) at++
        if (at < stop) {
          first ||= text.charCodeAt(at)
          at = stop
          for (let back = stop - 1; (last = text.charCodeAt(back)) <= SPACE;) back--
        }
        if (at === lineEnd) break
        if (literal !== outer && !literal!.isComment) {
          first ||= QUOTE
          last = QUOTE
        }
        at = literal!.end
        if (at <= lineEnd) index++
      }
      this.#starts[line + 1] = at = lineEnd + 1

      const isContinued = !isBlank && line > 0 && this.#lasts[line - 1] === BACKSLASH
      const plainKind = first ? CODE : isBlank ? BLANK : COMMENT
      this.#kinds[line] = outer && !outer.isComment ? STRING : isContinued ? CONTINUED : plainKind
      this.indents[line] = outer?.isComment && !first ? this.indents[line - 1]! : indent
      this.#firsts[line] = first
      this.#lasts[line] = last
    }
  }
}
