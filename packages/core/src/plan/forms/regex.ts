import { RE2JS } from 're2js'
import { abridge, HashlineError, messageOf } from '../../errors.ts'
import type { Span } from '../../text/change.ts'
import { withLf } from '../../text/text.ts'
import type { Finder, Occurrence } from './occurrences.ts'

// A search's regular expressions, run by RE2 in linear time. RE2 has nearly the same syntax, but its \w, \d, \s and \b
// know only ASCII, so they are rewritten.

const WORD = String.raw`\p{L}\p{M}\p{Nd}\p{Nl}\p{Pc}`
/** What each class holds, as it is written between brackets. */
const CLASSES: Record<string, string> = {
  w: WORD,
  W: String.raw`\p{No}\p{Pd}\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Po}\p{S}\p{Z}\p{C}`,
  d: String.raw`\p{Nd}`,
  D: String.raw`\P{Nd}`,
  s: String.raw`\t-\r\x{85}\p{Z}`,
  S: String.raw`\x00-\x08\x0e-\x1f!-\x84\x86-\x9f\xa1-\x{167f}\x{1681}-\x{1fff}\x{200b}-\x{2027}\x{202a}-\x{202e}\x{2030}-\x{205e}\x{2060}-\x{2fff}\x{3001}-\x{10ffff}`,
}
const ESCAPE = String.raw`\\(?:[pPxub]\{[^}]*\}|u[\da-fA-F]{4}|x[\da-fA-F]{2}|[pP]\w|.)`
const CLASS = String.raw`\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*\]`
/** What matches no character itself. */
const SYNTAX = String.raw`\\[bBAz](?!\{[a-z])|\((?:\?(?:P?<\w+>|[a-zA-Z-]*[:)]))?|\{\d+(?:,\d*)?\}|[)|*+?^$]`
const TOKEN = new RegExp(`(${SYNTAX})|${ESCAPE}|${CLASS}|.`, 'gsu')
const ESCAPES = new RegExp(ESCAPE, 'gsu')
const REFERENCE = /\$(?:\$|&|\d+|\{\w+\}|[a-z_]\w*)/gi
const IS_WORD = new RegExp(`[${WORD}]`, 'u')
const NON_ASCII_WORD = new RegExp(`(?![\\0-\\x7f])[${WORD}]`, 'u')

/** The whole match, and then each group. One that took no part is undefined. */
type RegexMatch = [Span, ...(Span | undefined)[]]

const refuse = (field: string, cause: string) => new HashlineError('E_BAD_SHAPE', `"${field}" was refused: ${cause}.`)

/** Rewrites a token that matches one character. */
function respell(token: string): string {
  if (/^\\([<>Q]|b\{)/.test(token)) {
    throw refuse('regex', `${token} is not supported. Write \\b for the edge of a word, and < or > with no backslash`)
  }
  const isClass = token.startsWith('[')
  if (isClass && /&&|[^[]--.|~~|\[(?!:)/.test(token.slice(1).replaceAll(ESCAPES, 'x'))) {
    throw refuse('regex', 'classes cannot be nested or combined here. Put a backslash before a plain [ or &')
  }
  return token.replaceAll(ESCAPES, (escape) => {
    const members = CLASSES[escape.slice(1)]
    if (members) return isClass ? members : `[${members}]`
    return escape.replace(/^\\u\{?([\da-fA-F]+)\}?$/, String.raw`\x{$1}`)
  })
}

function compile(source: string, wrap = (atom: string) => atom): RE2JS {
  const pattern = source.replaceAll(TOKEN, (token, syntax?: string) => syntax ?? wrap(respell(token)))
  try {
    return RE2JS.compile(pattern, RE2JS.MULTILINE)
  } catch (error) {
    const cause = /\(\?<?[=!]|\\[1-9]/.test(source) ? 'it has look-around or a backreference' : messageOf(error)
    throw refuse('regex', abridge(cause, 200))
  }
}

/** `placeOf` turns an offset in `text` into one in the file's own, or gives undefined if no match may start there. */
function* matchesOf(
  program: RE2JS,
  text: string,
  placeOf = (at: number): number | undefined => at,
): Generator<RegexMatch> {
  const matcher = program.matcher(text)
  const spanOf = (group: number) =>
    matcher.start(group) < 0 ? undefined : { start: placeOf(matcher.start(group))!, end: placeOf(matcher.end(group))! }
  for (let isFound = matcher.find(); isFound;) {
    let start = matcher.start()
    if (placeOf(start) === undefined) {
      while (placeOf(start) === undefined) start++
      isFound = matcher.find(start)
    } else {
      yield Array.from({ length: program.groupCount() + 1 }, (_, group) => spanOf(group)) as RegexMatch
      isFound = matcher.find()
    }
  }
}

/**
 * Makes \b work in any script. Each character of the text is put between two ASCII marks, which are word characters if
 * it is one, and the pattern steps over them.
 */
function markingMatcher(source: string): (text: string) => Iterable<RegexMatch> {
  const program = compile(source, (atom) => String.raw`(?:[0(\n]${atom}[1)\n])`)
  return (text) => {
    const places = new Map([[0, 0]])
    let [marked, place] = ['', 0]
    for (const character of text) {
      marked += character === '\n' ? '\n\n\n' : IS_WORD.test(character) ? `0${character}1` : `(${character})`
      places.set(marked.length, (place += character.length))
    }
    return matchesOf(program, marked, (at) => places.get(at))
  }
}

/** `$1`, `${1}` and `$name` stand for groups, and `$$` for a dollar sign. Any other `$word` is plain text. */
function expander(program: RE2JS, template: string): (match: RegexMatch, text: string) => string {
  const names = new Map(Object.entries(program.namedGroups()))
  function groupOf(reference: string): number | undefined {
    const name = reference === '$&' ? '0' : reference.replaceAll(/[${}]/g, '')
    return /^\d+$/.test(name) ? Number(name) : names.get(name)
  }
  const used = (template.match(REFERENCE) ?? []).flatMap((reference) => groupOf(reference) ?? [])
  const missing = used.find((group) => group > program.groupCount())
  if (missing) throw refuse('text', `the regex has no group ${missing}. Write $$ for a dollar sign`)
  if (program.groupCount() && !used.length && /\\[1-9]/.test(template)) {
    throw refuse('text', 'write $1 for a group, not \\1')
  }
  return (match, text) =>
    template.replaceAll(REFERENCE, (reference) => {
      const group = groupOf(reference)
      if (group === undefined) return reference === '$$' ? '$' : reference
      return match[group] ? text.slice(match[group].start, match[group].end) : ''
    })
}

/** The match with an ellipsis for each group, which is the same for matches of one kind. */
function shapeOf([whole, ...groups]: RegexMatch, text: string): string {
  let [shape, at] = ['', whole.start]
  for (const group of groups) {
    if (!group || group.start < at) continue
    shape += `${text.slice(at, group.start)}…`
    at = group.end
  }
  return shape + text.slice(at, whole.end)
}

/** As in a search, a match stays within its line unless the pattern is `multiline`. */
export function regexFinder(written: string, template: string, multiline: boolean): Finder {
  const source = withLf(written).replaceAll(String.raw`\r\n`, String.raw`\n`)
  const program = compile(source)
  const marking = /\\b/i.test(source) ? markingMatcher(source) : undefined
  const expand = expander(program, withLf(template))

  function* occurrencesIn(text: string, offset: number): Generator<Occurrence> {
    let lastEnd = -1
    for (const match of marking && NON_ASCII_WORD.test(text) ? marking(text) : matchesOf(program, text)) {
      const [{ start, end }] = match
      // As in ripgrep, no empty match follows another match at once, or the last line.
      if (end === lastEnd || (multiline && start === text.length)) continue
      lastEnd = end
      yield { start: offset + start, end: offset + end, text: expand(match, text), shape: shapeOf(match, text) }
    }
  }

  return function* (haystack) {
    if (multiline) return yield* occurrencesIn(haystack, 0)
    for (let start = 0, end; (end = haystack.indexOf('\n', start)) >= 0; start = end + 1) {
      yield* occurrencesIn(haystack.slice(start, end), start)
    }
  }
}
