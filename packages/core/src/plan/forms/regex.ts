import { type Matcher, RE2JS } from 're2js'
import { abridge, HashlineError, messageOf } from '../../errors.ts'
import { withLf } from '../../text/text.ts'
import type { Finder, Occurrence } from './occurrences.ts'

// A search's regular expressions, as RE2 runs them: in linear time. RE2 has the same syntax but for its classes, which
// know only ASCII, so those are spelled out.

const WORD = String.raw`\p{L}\p{M}\p{Nd}\p{Pc}`
const CLASSES: Record<string, string> = { w: WORD, d: String.raw`\p{Nd}`, s: String.raw`\t-\r\x{85}\p{Z}` }
const TOKEN = /\\(?:[pPxu]\{[^}]*\}|u[\da-fA-F]{4}|.)|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*\]|\((?!\?)|\(\?P?<(?![=!])/gs
const REFERENCE = /\$(?:(\$)|(&)|(\d+)|\{(\w+)\}|([a-z_]\w*))/gi
const IS_WORD = new RegExp(`^[${WORD}]$`, 'u')
const NON_ASCII_WORD = new RegExp(`(?![\\0-\\x7f])[${WORD}]`, 'u')

const refuse = (field: string, cause: string) => new HashlineError('E_BAD_SHAPE', `"${field}" was refused: ${cause}.`)

interface Program {
  compiled: RE2JS
  /** RE2's number for each of the pattern's groups. */
  groups: number[]
  /** Its numbers for the empty groups that mark where a word must end or start, or must not. */
  boundaries: [group: number, isWanted: boolean][]
}

function respell(escape: string, isInClass: boolean): string {
  const members = CLASSES[escape[1]!.toLowerCase()]
  const isNegated = /^\\[A-Z]$/.test(escape)
  if (members && !(isInClass && isNegated)) return isInClass ? members : `[${isNegated ? '^' : ''}${members}]`
  return escape.replace(/^\\u\{?([\da-f]+)\}?$/i, String.raw`\x{$1}`)
}

/** RE2's `\b` knows only ASCII, so each is checked afterwards. Without `keepsAscii`, that check is all. */
function compile(source: string, keepsAscii: boolean): Program {
  const program: Omit<Program, 'compiled'> = { groups: [0], boundaries: [] }
  let count = 0
  const pattern = source.replaceAll(TOKEN, (token) => {
    if (token.startsWith('(')) program.groups.push(++count)
    if (/^\\[bB<>]$/.test(token)) {
      program.boundaries.push([++count, token !== '\\B'])
      return `(${keepsAscii ? (token === '\\B' ? token : '\\b') : ''})`
    }
    if (!token.startsWith('[')) return token.startsWith('\\') ? respell(token, false) : token
    if (/&&|[^[]--.|~~|\[(?!:)/.test(token.slice(1).replaceAll(/\\./gs, 'x'))) {
      throw refuse('regex', 'classes cannot be nested or combined here. Put a backslash before a plain [ or &')
    }
    return token.replaceAll(/\\(?:u\{?[\da-fA-F]+\}?|.)/gs, (escape) => respell(escape, true))
  })
  try {
    return { ...program, compiled: RE2JS.compile(pattern, RE2JS.MULTILINE) }
  } catch (error) {
    const cause = /\(\?<?[=!]|\\[1-9]/.test(source) ? 'it has look-around or a backreference' : messageOf(error)
    throw refuse('regex', abridge(cause, 200))
  }
}

function isBoundary(text: string, at: number): boolean {
  const [left = '', right = ''] = [[...text.slice(Math.max(0, at - 2), at)].at(-1), [...text.slice(at, at + 2)][0]]
  return IS_WORD.test(left) !== IS_WORD.test(right)
}

/** `$1`, `${1}` and `$name` stand for groups, and `$$` for a dollar sign. Any other `$word` is plain text. */
function expander({ compiled, groups }: Program, template: string): (matcher: Matcher) => string {
  const names = compiled.namedGroups()
  const numberOf = (name: string) =>
    /^\d+$/.test(name) ? groups[Number(name)] : Object.hasOwn(names, name) ? names[name] : undefined
  const references = Array.from(template.matchAll(REFERENCE), ([, , , digits, braced]) => digits ?? braced)
  const missing = references.find((name) => name && /^\d+$/.test(name) && numberOf(name) === undefined)
  if (missing) throw refuse('text', `the regex has no group ${abridge(missing, 10)}. Write $$ for a dollar sign`)
  if (groups.length > 1 && !references.length && /\\[1-9]/.test(template))
    throw refuse('text', 'write $1 for a group, not \\1')
  return (matcher) =>
    template.replaceAll(
      REFERENCE,
      (written, dollar?: string, whole?: string, digits?: string, braced?: string, bare?: string) => {
        const group = dollar ? undefined : numberOf(whole ? '0' : (digits ?? braced ?? bare)!)
        return dollar ?? (group === undefined ? written : (matcher.group(group) ?? ''))
      },
    )
}

/** The match with an ellipsis for each group, which is the same for matches of one kind. */
function shapeOf(matcher: Matcher, { groups }: Program, text: string): string {
  let [shape, at] = ['', matcher.start()]
  for (const group of groups.slice(1)) {
    if (matcher.start(group) < at) continue
    shape += `${text.slice(at, matcher.start(group))}…`
    at = matcher.end(group)
  }
  return shape + text.slice(at, matcher.end())
}

/** As in a search, a match stays within its line unless the pattern is `multiline`. */
export function regexFinder(source: string, template: string, multiline: boolean): Finder {
  const plain = withLf(source).replaceAll(String.raw`\r\n`, String.raw`\n`)
  const ascii = compile(plain, true)
  const unicode = ascii.boundaries.length ? compile(plain, false) : undefined
  const expand = expander(ascii, withLf(template))

  function* matches(program: Program, text: string, offset: number): Generator<Occurrence> {
    for (let matcher = program.compiled.matcher(text), last = -1; matcher.find();) {
      const [start, end] = [matcher.start(), matcher.end()]
      const fits = ([group, isWanted]: Program['boundaries'][number]) =>
        matcher.start(group) < 0 || isBoundary(text, matcher.start(group)) === isWanted
      if (end === last || (multiline && start === text.length) || !program.boundaries.every(fits)) continue
      last = end
      yield { start: offset + start, end: offset + end, text: expand(matcher), shape: shapeOf(matcher, program, text) }
    }
  }

  function* matchesIn(text: string, offset: number): Generator<Occurrence> {
    if (!unicode || !NON_ASCII_WORD.test(text)) return yield* matches(ascii, text, offset)
    const both = [...matches(ascii, text, offset), ...matches(unicode, text, offset)]
    let reach = -1
    for (const found of both.sort((a, b) => a.start - b.start || b.end - a.end)) {
      if (found.start < reach || found.end === reach) continue
      reach = found.end
      yield found
    }
  }

  return function* (haystack) {
    if (multiline) return yield* matchesIn(haystack, 0)
    for (let start = 0, end; (end = haystack.indexOf('\n', start)) >= 0; start = end + 1) {
      yield* matchesIn(haystack.slice(start, end), start)
    }
  }
}
