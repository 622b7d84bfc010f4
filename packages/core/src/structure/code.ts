import { classify, type Role, signatureOf } from './classify.ts'
import { type Definition, runGoesOn } from './definition.ts'
import type { Reading } from './reading.ts'
import { nest, type Nesting, startWithComment, type Statement, statementsIn, wholeText } from './statements.ts'

interface Source {
  reading: Reading
  nesting: Nesting
}

/** `nested` is inside a top-level statement that is no function, such as an `if` or an object literal. */
type Level = 'top' | 'members' | 'nested' | 'body'

const MAX_DEPTH = 40
/** A field or a nested value is a definition from this many lines. */
const MIN_VALUE_LINES = 6
/** More one-line values than this, with no gap, share a row. */
const MAX_LISTED_VALUES = 5
/** Among imports, `var join = path.join` is one more. */
const ALIAS = /^(?:var|let|const) [\w$]+ = [\w$]+\.[\w$.]+;?$/

/** It looks like a decorator, but is about all the file. */
const FILE_ATTRIBUTE = /^(\[(assembly|module):|@file:)/

export function definitionsInCode(reading: Reading): Definition[] {
  const nesting = nest(reading)
  return collect(statementsIn(nesting, wholeText(reading)), 'top', { reading, nesting }, 0)
}

function collect(statements: readonly Statement[], level: Level, source: Source, depth: number): Definition[] {
  const { reading, nesting } = source
  const found: [Role, Definition][] = []
  let decorated: number | undefined
  for (const statement of depth < MAX_DEPTH ? statements : []) {
    const { head, end } = statement
    const code = reading.code(head)
    const isOneLine = end - head === 1
    if (level === 'body' && isOneLine && !/^[@#]/.test(code)) {
      decorated = undefined
      continue
    }
    const signature = signatureOf(statement, reading)
    if ((!signature.text && !FILE_ATTRIBUTE.test(code)) || (isOneLine && isReturnType(reading, head))) {
      decorated ??= head
      continue
    }
    const previous = found.at(-1)
    const isAlias = previous?.[0] === 'import' && previous[1].end === head && ALIAS.test(signature.text)
    const role = isAlias ? 'import' : classify(reading, head, signature.text, level === 'members')
    const isDeclared = role === 'function' || role === 'type' || role === 'group'
    // What lies in a signature's brackets is parameters, however much it looks like members.
    const bodyStart = isDeclared && /[{:]$/.test(signature.text) ? signature.end : head
    const inner = statementsIn(nesting, statement).filter((child) => child.end > bodyStart)
    const children = role === 'import' ? [] : collect(inner, levelIn(role, level, code), source, depth + 1)

    const isField = role === 'value' && (level === 'members' || (level === 'nested' && / = [[{]$/.test(code)))
    if (isDeclared || level === 'top' || (isField && end - head >= MIN_VALUE_LINES)) {
      const isLoose =
        role === 'import' || (role === 'other' && !children.length && (isOneLine || signature.text === '""'))
      const kind = role === 'function' ? 'function' : isLoose ? 'loose' : 'container'
      found.push([role, { start: startWithComment(reading, decorated ?? head), head, end, kind, children }])
    } else for (const child of children) found.push(['other', child])
    decorated = undefined
  }
  return level === 'top' ? joinLoose(found, reading.lineCount) : found.map(([, definition]) => definition)
}

/** C often puts it on a line of its own. */
const isReturnType = (reading: Reading, line: number): boolean =>
  reading.dialect.definitions === 'shape' &&
  /^(?!let |var |package )[a-z_][\w *]*$/.test(reading.code(line)) &&
  /^\w+ ?\(.*[^;]$/.test(reading.code(line + 1))

function levelIn(role: Role, outer: Level, code: string): Level {
  if (role === 'type' || (outer === 'members' && /^(public|protected|private)[\w ]*:$/.test(code))) return 'members'
  return role === 'function' || outer === 'body' ? 'body' : 'nested'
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
