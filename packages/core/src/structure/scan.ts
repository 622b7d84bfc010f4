import { closerOf, type Dialect, type Token } from './dialect.ts'
import { indentStep } from './indentation.ts'

export interface ScannedLine {
  /** A `sequel` starts inside a string or after a backslash, so its indentation means nothing. */
  kind: 'blank' | 'comment' | 'code' | 'sequel'
  indent: number
  /** Trimmed, without comments, and with `""` for each string. */
  code: string
}

/** A longer line is minified or data. It is taken to open and close nothing. */
const MAX_SCANNED_CHARACTERS = 5000
/** How often a string that never ends is put down to a misreading, and the lines after it are scanned again. */
const MAX_RESCANS = 4
const COMMENT_OPENER = /^(\/\*|<!--|--)/

/** A comment or string that is still open, or the code in a template's `${…}`. */
type Open = { closer: RegExp; isComment: boolean } | { braces: number }

export function scan(lines: readonly string[], dialect: Dialect): ScannedLine[] {
  const scanned: ScannedLine[] = []
  const open: Open[] = []
  let openedAt = 0
  let rescans = 0
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!
    const text = line.trim()
    const [outer] = open
    if (!outer) openedAt = index
    const code = text.length > MAX_SCANNED_CHARACTERS ? (outer ? '' : '""') : strip(text, open, dialect).trim()
    const isInString = outer && !('isComment' in outer && outer.isComment)
    const isSequel = isInString || (text && scanned[index - 1]?.code.endsWith('\\'))
    const kind = isSequel ? 'sequel' : code ? 'code' : text || outer ? 'comment' : 'blank'
    scanned[index] = { kind, indent: outer && !code ? scanned[openedAt]!.indent : indentOf(line), code }
    if (open.length && index === lines.length - 1 && rescans++ < MAX_RESCANS) {
      open.length = 0
      index = openedAt
    }
  }
  return scanned
}

function indentOf(line: string): number {
  let indent = 0
  for (let at = 0, step; (step = indentStep(line.charCodeAt(at))); at++) indent += step
  return indent
}

/** The line's code. Leaves in `open` what runs on past its end. */
function strip(text: string, open: Open[], dialect: Dialect): string {
  let code = ''
  for (let at = 0; at < text.length;) {
    const inner = open.at(-1)
    const pattern = inner && 'closer' in inner ? inner.closer : dialect.tokens
    pattern.lastIndex = at
    const match = pattern.exec(text)
    const before = text.slice(at, match?.index)
    const from = at
    at = match ? pattern.lastIndex : text.length

    if (inner && 'closer' in inner) {
      if (match?.[0] === '${') open.push({ braces: 1 })
      else if (match && !match[0].startsWith('\\')) open.pop()
      continue
    }
    const end = inner ? endOfHole(before, inner) : -1
    if (end >= 0) {
      open.pop()
      at = from + end
      continue
    }
    const { remark, opener }: Token = match?.groups ?? {}
    const isComment = COMMENT_OPENER.test(opener ?? '')
    if (!inner) code += match && !remark && !isComment ? `${before}""` : before
    if (remark) break
    if (opener) open.push({ closer: closerOf(opener, dialect), isComment })
  }
  return code
}

/** The offset just past the brace that ends a template's `${…}`, or -1. */
function endOfHole(code: string, hole: { braces: number }): number {
  for (let at = 0; at < code.length; at++) {
    if (code[at] === '{') hole.braces++
    else if (code[at] === '}' && --hole.braces === 0) return at + 1
  }
  return -1
}
