import { classify, type Role } from './classify.ts'
import { type Definition, runGoesOn } from './definition.ts'
import type { Dialect } from './dialect.ts'
import { scan, type ScannedLine } from './scan.ts'
import { MAX_SIGNATURE_CHARACTERS, signatureOf } from './signature.ts'
import { nestStatements, type Statement } from './statements.ts'

interface Source {
  lines: readonly ScannedLine[]
  dialect: Dialect
}

/** `nested` is inside a top-level statement that is no function, such as an `if` or an object literal. */
type Scope = 'top' | 'members' | 'nested' | 'body'

const MAX_DEPTH = 40
/** A field or a nested value is a definition from this many lines. */
const MIN_VALUE_LINES = 6
/** More one-line values than this, with no gap, share a row. */
const MAX_LISTED_VALUES = 5
/** Among imports, `var join = path.join` is one more. */
const ALIAS = /^(?:var|let|const) [\w$]+ = [\w$]+\.[\w$.]+;?$/

export function definitionsInCode(text: readonly string[], dialect: Dialect): Definition[] {
  const lines = scan(text, dialect)
  return collect(nestStatements(lines, dialect), 'top', { lines, dialect }, 0)
}

function collect(statements: readonly Statement[], scope: Scope, source: Source, depth: number): Definition[] {
  const { lines, dialect } = source
  const found: [Role, Definition][] = []
  let decorated: number | undefined
  for (const statement of depth < MAX_DEPTH ? statements : []) {
    const { head, end } = statement
    const { code } = lines[head]!
    const isOneLine = end - head === 1
    if (scope === 'body' && isOneLine && !/^[@#]/.test(code)) {
      decorated = undefined
      continue
    }
    const signature = signatureOf(statement, lines)
    if (!signature.text || (isOneLine && isReturnType(head, source))) {
      decorated ??= head
      continue
    }
    const previous = found.at(-1)
    const isAlias = previous?.[0] === 'import' && previous[1].end === head && ALIAS.test(signature.text)
    const firstLine = code.slice(0, MAX_SIGNATURE_CHARACTERS)
    const role = isAlias ? 'import' : classify(signature.text, firstLine, scope === 'members', dialect)
    const isDeclared = role === 'function' || role === 'type' || role === 'group'
    // What lies in a signature's brackets is parameters, however much it looks like members.
    const inner =
      isDeclared && /[{:]$/.test(signature.text)
        ? statement.children.filter((child) => child.end > signature.end)
        : statement.children
    const children = role === 'import' ? [] : collect(inner, scopeIn(role, scope, code), source, depth + 1)

    const isField = role === 'value' && (scope === 'members' || (scope === 'nested' && / = [[{]$/.test(code)))
    if (isDeclared || scope === 'top' || (isField && end - head >= MIN_VALUE_LINES)) {
      const isLoose =
        role === 'import' || (role === 'other' && !children.length && (isOneLine || signature.text === '""'))
      const kind = role === 'function' ? 'function' : isLoose ? 'loose' : 'container'
      found.push([role, { start: startOf(decorated ?? head, lines), head, end, kind, children }])
    } else for (const child of children) found.push(['other', child])
    decorated = undefined
  }
  return scope === 'top' ? joinLoose(found, lines.length) : found.map(([, definition]) => definition)
}

/** C often puts it on a line of its own. */
const isReturnType = (line: number, { lines, dialect }: Source): boolean =>
  dialect.definitions === 'shape' &&
  /^(?!let |var |package )[a-z_][\w *]*$/.test(lines[line]!.code) &&
  /^\w+ ?\(.*[^;]$/.test(lines[line + 1]?.code ?? '')

function scopeIn(role: Role, outer: Scope, code: string): Scope {
  if (role === 'type' || (outer === 'members' && /^(public|protected|private)[\w ]*:$/.test(code))) return 'members'
  return role === 'function' || outer === 'body' ? 'body' : 'nested'
}

/** Takes in the comment above a line, even across one blank line. */
export function startOf(first: number, lines: readonly ScannedLine[]): number {
  const isComment = (line: number) => lines[line]?.kind === 'comment' && lines[line].indent <= lines[first]!.indent
  const hasGap = lines[first - 1]?.kind === 'blank'
  let start = hasGap ? first - 1 : first
  if (!isComment(start - 1)) return first
  while (isComment(start - 1)) start--
  // A comment that touches the code above it, and not the code below, is about the former.
  return hasGap && lines[start - 1]?.kind === 'code' && !/[{:]$/.test(lines[start - 1]!.code) ? first : start
}

function joinLoose(found: readonly [Role, Definition][], lineCount: number): Definition[] {
  const isShortValue = ([role, { head, end }]: [Role, Definition]) => role === 'value' && end - head === 1
  const runs: [Role, Definition][][] = []
  for (const entry of found) {
    const last = runs.at(-1)?.at(-1)
    const joins =
      last &&
      runGoesOn(runs.at(-1)![0]![1].head, last[1], entry[1], lineCount) &&
      ((last[1].kind === 'loose' && entry[1].kind === 'loose') ||
        (isShortValue(last) && isShortValue(entry) && last[1].end === entry[1].start))
    if (joins) runs.at(-1)!.push(entry)
    else runs.push([entry])
  }
  return runs.flatMap((run) => {
    const [, first] = run[0]!
    if (first.kind !== 'loose' && run.length <= MAX_LISTED_VALUES) return run.map(([, definition]) => definition)
    const { head } = run.find(([role]) => role === 'import')?.[1] ?? first
    return { ...first, head, end: run.at(-1)![1].end, kind: 'loose' }
  })
}
