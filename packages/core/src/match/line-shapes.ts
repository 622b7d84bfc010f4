import { indentStep } from '../structure/indentation.ts'
import { decodeUtf8 } from '../text/bytes.ts'
import type { FlatText } from '../text/text.ts'

// What a line is, in any language. Each test looks at a byte or two first, so that few lines are decoded.

/** Only so much of a line is decoded. */
const MAX_READ_BYTES = 1000

export function textStart(text: FlatText, line: number): number {
  let at = text.starts[line]!
  while (indentStep(text.bytes[at])) at++
  return at
}

export function trimmedLine(text: FlatText, line: number): string {
  const start = textStart(text, line)
  return decodeUtf8(text.bytes.subarray(start, Math.min(text.ends[line]!, start + MAX_READ_BYTES)))
}

export const characterAt = (text: FlatText, offset: number): string => String.fromCharCode(text.bytes[offset]!)

export const lastCharacter = (text: FlatText, line: number): string => characterAt(text, text.ends[line]! - 1)

/** At the margin, `#` also starts a preprocessor line, which counts as a comment. Further in, it may start a name. */
export function isComment(first: string, second: string, last: string, indent: number): boolean {
  if (first === '/') return second === '/' || second === '*'
  // A selector or a macro has a body.
  if (last === '{' || last === '\\') return false
  return first === '*' ? second < '0' : first === '#' && (indent ? second === ' ' : second !== '[')
}

export const isCloser = (first: string): boolean => first === '}' || first === ')' || first === ']' || first === '>'

/** Whether it is a lone `{`, an end tag, `end` or `where`, which go on with the statement above. */
export const isSequel = (text: FlatText, line: number, first: string): boolean =>
  (first === '{' || first === '<' || first === 'e' || first === 'w') &&
  /^(\{\s*$|<\/|(end|where)\b(?! *[=(.:]))/.test(trimmedLine(text, line))

/** Such as `cleanup:` or `public:`. The line before tells it from a key in YAML. */
export const isLabel = (text: FlatText, line: number, previous: number): boolean =>
  lastCharacter(text, line) === ':' &&
  /^\w+:$/.test(trimmedLine(text, line)) &&
  /^}|[;{]$/.test(trimmedLine(text, previous))

export const isDecorator = (text: FlatText, line: number, first: string): boolean =>
  (first === '@' || first === '#') && /^(@[\w.]+(\(|$)|#\[)/.test(trimmedLine(text, line))

/** A section of an INI, TOML or Markdown file holds lines at the margin, so its own indentation is below 0. */
export function sectionIndent(text: FlatText, line: number, first: string, isMarkdown: boolean): number {
  if (!isMarkdown) return first === '[' && /^\[+[\w.][^()]*\]$/.test(trimmedLine(text, line)) ? -1 : 0
  const level = first === '#' && /^#{1,6}(?= )/.exec(trimmedLine(text, line))?.[0].length
  // A title holds no sections, or a new title would cost every line its anchor.
  return level ? Math.max(2, level) - 7 : 0
}

/**
 * The last line of the string that `line` leaves open; `line` if there is none. A lone `"`, or a quote that starts
 * the line, is as likely to end a string, so it counts only if the next line is at the margin.
 */
export function endOfString(text: FlatText, line: number, isNextAtMargin: boolean): number {
  const [, lead, quote] =
    /(?:^(?=\S{1,4}[\w\\])|([=(,] *|return ))\w{0,2}#*("""|'''|`|")/.exec(trimmedLine(text, line)) ?? []
  const quotesIn = (at: number) => trimmedLine(text, at).replaceAll(/\\./g, '').split(quote!).length - 1
  // A line with three may just as well end a string that holds others.
  if (!quote || !(isNextAtMargin || (lead && quote !== '"')) || quotesIn(line) !== 1) return line
  let end = line + 1
  while (end < text.starts.length - 1 && quotesIn(end) % 2 === 0) end++
  return end
}
