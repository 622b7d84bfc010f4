import type { Span } from '../text/change.ts'

/** A comment, string or here-document, by its offsets in the text. A string takes in any code that it holds. */
export interface Literal extends Span {
  isComment: boolean
}

export interface Literals {
  /** In order. */
  found: Literal[]
  /** The offset of the first literal that may run over lines and never ends. It is read as code. */
  unclosedAt: number | undefined
}

/** One way to write a literal. */
export interface LiteralRule {
  /** A `skipped` one is code that only looks like a literal's start. A `document` begins on the next line. */
  kind: 'comment' | 'string' | 'document' | 'skipped'
  /** Its first character is a plain one, so what must come before that is in a look-behind after it. */
  start: RegExp
  /** Finds the end or, as groups 1 to 3, each of `Parts`. Without it, `start` matches the whole literal. */
  stops?: (start: RegExpExecArray) => RegExp
}

interface Parts {
  /** Opens code, and ends with the bracket whose partner closes it. */
  code?: RegExp
  /** Ends nothing. */
  escapes?: RegExp
  /** Needs an end of its own. */
  nests?: RegExp
}

/** A function gives the source of the pattern. A match of a line break means that there was no literal. */
type End = RegExp | ((start: RegExpExecArray) => string)

const ruleOf =
  (kind: LiteralRule['kind']) =>
  (start: RegExp, end?: End, { code, escapes, nests }: Parts = {}): LiteralRule => {
    const parts = [code, escapes, nests].map((part) => `(${part?.source ?? '[]'})|`).join('')
    const fixed = end instanceof RegExp && new RegExp(parts + end.source, 'gm')
    const stops =
      typeof end === 'function' ? (match: RegExpExecArray) => new RegExp(parts + end(match), 'gm') : undefined
    return { kind, start: new RegExp(start, 'my'), stops: fixed ? () => fixed : stops }
  }

export const comment = ruleOf('comment')
export const quoted = ruleOf('string')
export const skipped = ruleOf('skipped')

/** The first group of `start` is what lets the closing word be indented. The next that matches is that word. */
export const hereDocument = (start: RegExp, afterWord = '$'): LiteralRule =>
  ruleOf('document')(start, ([, mayIndent, word, bareWord]) => {
    const name = (word ?? bareWord!).replaceAll(/\W/g, '\\$&')
    return `^${mayIndent ? '[ \\t]*' : ''}${name}${afterWord}`
  })

/** A language's rules, by their first character. Earlier ones win. */
export interface Lexicon {
  rules: Map<string, LiteralRule[]>
  signs: RegExp
  signsAndBrackets: RegExp
}

export function lexicon(list: readonly LiteralRule[]): Lexicon {
  const rules = Map.groupBy(list, ({ start }) => start.source.replace(/^\\/, '')[0]!)
  const signs = [...rules.keys()].map((sign) => `\\${sign}`).join('')
  return { rules, signs: new RegExp(`[${signs}]`, 'g'), signsAndBrackets: new RegExp(`[${signs}(){}]`, 'g') }
}

/** Each search for an end that is not there reads the rest of the text, so there are only this many. */
const MAX_UNCLOSED = 16
const MAX_NESTING = 50
/** An end is made from its opener, and a pattern has a greatest size. */
const MAX_OPENER_CHARACTERS = 500
const NO_END = -1

/** Each line of `text` ends with LF. */
export function findLiterals(text: string, { rules, signs, signsAndBrackets }: Lexicon): Literals {
  const found: Literal[] = []
  /** Here-documents that are announced, and begin on a later line. */
  const documents: Literal[] = []
  let unclosed = 0
  let unclosedAt: number | undefined
  let nesting = 0

  /** Reads to the end of the text or, in a string, to just past the partner of `opener`. */
  function readCode(at: number, opener?: string): number {
    const pattern = opener ? signsAndBrackets : signs
    const closer = opener === '(' ? ')' : '}'
    for (let depth = 1; ;) {
      pattern.lastIndex = at
      const next = pattern.test(text) ? pattern.lastIndex - 1 : text.length
      if (documents[0] && documents[0].start <= next) {
        const document = documents.shift()!
        if (document.start < at) continue
        if (!opener) found.push(document)
        at = document.end
      } else if (next === text.length) return NO_END
      else if (opener && (text[next] === opener || text[next] === closer)) {
        depth += text[next] === opener ? 1 : -1
        at = next + 1
        if (!depth) return at
      } else at = readLiteral(next)
    }
  }

  /** Gives the offset at which code goes on. */
  function readLiteral(start: number): number {
    for (const { kind, start: pattern, stops } of rules.get(text[start]!) ?? []) {
      pattern.lastIndex = start
      const match = pattern.exec(text)
      if (!match) continue
      const inside = pattern.lastIndex
      const isTooLong = stops && inside - start + (match[1]?.length ?? 0) > MAX_OPENER_CHARACTERS
      if (kind === 'skipped' || isTooLong) return inside
      if (kind === 'document') {
        // It takes in the line break before it, so that its first line starts inside it.
        const lineEnd = documents.at(-1)?.end ?? inside
        const from = text.indexOf('\n', lineEnd)
        const end = findEnd(start, from + 1, stops!(match))
        if (end !== NO_END) documents.push({ start: from, end, isComment: false })
      }
      const end = stops && kind !== 'document' ? findEnd(start, inside, stops(match)) : inside
      if (end === NO_END) return inside
      if (!nesting) found.push({ start, end, isComment: kind === 'comment' })
      return end
    }
    return start + 1
  }

  function findEnd(start: number, at: number, stops: RegExp): number {
    let heldCode = false
    for (let depth = 1; at !== NO_END && unclosed < MAX_UNCLOSED;) {
      stops.lastIndex = at
      const stop = stops.exec(text)
      if (!stop || nesting > MAX_NESTING) break
      // A stray quote is common, and costs only its line. One round code costs more, as that is read again.
      if (stop[0] === '\n' && !heldCode) return NO_END
      if (stop[0] === '\n') break
      at = stops.lastIndex
      if (stop[1]) {
        heldCode = true
        nesting++
        at = readCode(at, stop[1].at(-1))
        nesting--
      } else if (stop[3]) depth++
      else if (!stop[2] && !--depth) return at
    }
    unclosed++
    unclosedAt = Math.min(unclosedAt ?? start, start)
    return NO_END
  }

  readCode(0)
  return { found, unclosedAt }
}
