import type { Reading } from './reading.ts'

export const TOP_LEVEL = -1

/** How lines lie within statements. A statement is a line, with those that are indented under it or close it. */
export interface Nesting {
  /** For each line, the first line of the statement, clause or section that holds it. */
  heads: Int32Array
  /** For the first line of a statement, the line after its last; 0 for any other. */
  ends: Int32Array
}

export interface Statement {
  head: number
  end: number
}

/** It holds the lines below it, up to the next heading whose level is no greater. */
export interface Heading {
  line: number
  level: number
}

interface OpenStatement {
  head: number
  indent: number
  /** Its last line at its own indentation. */
  tail: number
  /** The head of the lines under it: its own, or an `else` or the like. */
  clause: number
  /** A bracket holds it open up to this line, however the lines between are indented. */
  until: number
}

/** Deeper lines count as this deep, which bounds every walk up the heads. */
const MAX_DEPTH = 128
/** A heading counts as indented by its level less this, so that it holds lines at the margin. */
const MAX_LEVEL = 100

const CLOSER = /^([)\]}>]|<\/|\/>|(end(if|ef|for|foreach|while|function)?|fi|done|esac)\b(?!\s*[:=(]))/
const CLAUSE = /^(else|elif|elsif|elseif|except|catch|finally|rescue|ensure)\b/
const CONTINUATION = /^(where\b(?!\s*[:=(.])|(then|do)$|[.?:|&]\s|\.\w+\()/
const ENDS_OPEN = /([([{<=]|=>)$/
export const DIRECTIVE = /^#\s*(if(n?def)?|else|elif|endif|pragma|(end)?region)\b(?! ?=)/
/** A block that is indented too little starts so, and no definition does. */
const CONTROL = /^([)\]}]|(if|else|for|while|do|switch|case|default|try)\b)/

const isOpener = (sign: string): boolean => sign === '{' || sign === '(' || sign === '['
const isCloser = (sign: string): boolean => sign === '}' || sign === ')' || sign === ']'

/**
 * Goes by indentation, so it needs no parser. A closing bracket, a lone `{`, `end`, `where` or `else` belongs to the
 * statement above it. Comments, labels, directives and strings at the margin belong to the block around them.
 */
export function nest(reading: Reading, headings: readonly Heading[] = []): Nesting {
  const { lineCount, indents, dialect } = reading
  const isProse = dialect.definitions === 'markdown' || dialect.definitions === 'underlines'
  const heads = new Int32Array(lineCount).fill(TOP_LEVEL)
  const ends = new Int32Array(lineCount)
  /** For a line whose bracket closes a statement, how deep that statement is. */
  const closes = new Uint8Array(lineCount)
  const outer: OpenStatement[] = []
  let top: OpenStatement = { head: TOP_LEVEL, indent: -Infinity, tail: TOP_LEVEL, clause: TOP_LEVEL, until: TOP_LEVEL }
  /** The line after the last one that is part of a statement. */
  let end = 0
  /** Blank lines, directives and comments at the margin wait here, and go with the next line. */
  let unplaced = 0
  let nextHeading = 0
  /** Keeps the searches for closers linear. */
  let searchable = 4 * lineCount

  function place(line: number, head: number): void {
    while (unplaced <= line) heads[unplaced++] = head
  }

  function close(): void {
    let last = end
    // Where nothing but indentation ends a body, its last lines may be comments.
    if (top.tail < end - 1) while (reading.kind(last) === 'comment' && indents[last]! > top.indent) last++
    ends[top.head] = last
    top = outer.pop()!
  }

  /** A deeper line after such a statement is only indented badly. */
  function hasEnded({ tail }: OpenStatement, line: number): boolean {
    if (tail !== end - 1 || isProse || dialect.bodies === 'indentation') return false
    const last = reading.last(tail)
    return (
      (last === ';' && reading.surplus(tail) <= 0) ||
      (last === '}' && reading.first(tail) === '}' && /[\w@[#]/.test(reading.first(line)))
    )
  }

  /**
   * Whether the innermost statement holds a line that is indented too little, such as a label, because its bracket is
   * still open. A bracket may be missing, so its closer must line up with it, and come before any other definition.
   */
  function holds(line: number): boolean {
    if (top.until >= line) return true
    if (isProse || !isOpener(reading.last(top.tail))) return false
    const limit = outer.findLast(({ until }) => until > line)?.until ?? lineCount
    for (let at = top.tail + 1, depth = 1; at < limit && searchable-- > 0; at++) {
      const surplus = reading.surplus(at)
      const isLevel = reading.kind(at) === 'code' && indents[at]! <= top.indent
      if (isLevel && surplus > 0 && !CONTROL.test(reading.code(at))) break
      const linesUp = depth === 1 && isLevel && isCloser(reading.first(at))
      if (!linesUp && (depth += surplus) > 0) continue
      // The last of a call's arguments often closes it.
      const isEnd = linesUp ? indents[at] === top.indent : reading.last(top.tail) === '('
      if (at < line || !isEnd) break
      top.until = at
      closes[at] = outer.length
      return true
    }
    return false
  }

  /** A string may hold code, so its lines nest by their indentation too. */
  function headInString(line: number): number {
    let head = line - 1
    const indent = reading.written(line) ? Math.min(indents[line]!, MAX_DEPTH) : MAX_DEPTH
    while (reading.kind(head) === 'string' && (indents[head]! >= indent || !reading.written(head))) head = heads[head]!
    // A docstring or a fence has no first line that names it.
    return head === top.head && reading.first(head) === '"' ? heads[head]! : head
  }

  for (let line = 0; line < lineCount; line++) {
    const kind = reading.kind(line)
    let indent = indents[line]!
    if (kind === 'string' || kind === 'continued') {
      place(line, kind === 'string' ? headInString(line) : top.clause)
      end = line + 1
    }
    while (closes[line] && outer.length > closes[line]!) close()
    if (kind === 'comment' && indent) {
      let holder = top
      for (let depth = outer.length; holder.indent >= indent && holder.until < line;) holder = outer[--depth]!
      place(line, holder.clause)
    }
    if (kind !== 'code') continue
    const first = reading.first(line)
    if (first === '#' && DIRECTIVE.test(reading.code(line))) continue

    const isHeading = headings[nextHeading]?.line === line
    if (isHeading) indent = headings[nextHeading]!.level - MAX_LEVEL
    while ((headings[nextHeading]?.line ?? Infinity) <= line) nextHeading++
    // YAML need not indent a list under its key.
    if (first === '-' && !isProse && /^-( |$)/.test(reading.code(line))) indent++

    if (!closes[line]) while (top.indent > indent && !holds(line)) close()
    const isLevel = top.indent === indent && top.until < line
    if (top.until === line || (isLevel && !isProse && !isHeading && continues(reading, top, line, end))) {
      place(line, top.head)
      top.tail = line
      top.clause = first >= 'a' && first !== '}' && CLAUSE.test(reading.code(line)) ? line : top.head
    } else {
      if (isLevel ? !holds(line) : top.indent >= 0 && top.until < line && hasEnded(top, line)) close()
      place(line, top.clause)
      if (outer.length < MAX_DEPTH) {
        outer.push(top)
        top = { head: line, indent, tail: line, clause: line, until: TOP_LEVEL }
      }
    }
    end = line + 1
  }
  while (outer.length) close()
  return { heads, ends }
}

/** Whether a line at a statement's own indentation still belongs to it. */
function continues(reading: Reading, { head, tail }: OpenStatement, line: number, end: number): boolean {
  const isNext = end === tail + 1
  if (isNext && reading.last(tail) === '=' && /^[\w$.]+ =$/.test(reading.code(tail))) return true
  const first = reading.first(line)
  if (isCloser(first) && !isNext) return true
  // Most lines are told apart by a character or two, which saves getting their code.
  if (
    first >= 'a' && first <= 'z'
      ? !'cdefiprtw'.includes(first) || (reading.last(tail) === ';' && isNext)
      : !')]}></{.?:|&'.includes(first)
  )
    return false
  const code = reading.code(line)
  // A closer after a finished statement ends a wrapper whose contents are not indented.
  if (CLOSER.test(code)) {
    const last = reading.code(tail)
    return !isNext || ENDS_OPEN.test(last) || /^(\w+ )?(def|function|class|module) .*(?<!\bend|[;}])$/.test(last)
  }
  // In a shell, `.` and `:` are commands, and so is a `{` that follows no function's name.
  if (reading.dialect.bodies === 'shell' && /^[.:{]/.test(code))
    return first === '{' && /\(\)$|^function /.test(reading.code(tail))
  if (code.startsWith('{')) return !(isNext ? /[;,}]$/ : /(;|\},?)$/).test(reading.code(end - 1))
  // A method may be called `catch` or `finally`.
  if (/^(catch|finally)\b/.test(code) && !/\b(try|do)\b/.test(reading.code(head))) return false
  const isClause = CLAUSE.test(code) || (reading.dialect.bodies === 'end' && isRubyClause(code, reading.code(tail)))
  return (isClause || CONTINUATION.test(code)) && !/(;|\},?)$/.test(reading.code(tail))
}

const isRubyClause = (code: string, above: string): boolean =>
  /^(when|in) /.test(code) || (/^(private|protected|public)$/.test(code) && /^(class|module) .*(?<!\bend)$/.test(above))

/** The statements directly within this one. */
export function statementsIn({ ends }: Nesting, { head, end }: Statement): Statement[] {
  const found: Statement[] = []
  for (let line = head + 1; line < end; line = ends[line] || line + 1) {
    if (ends[line]) found.push({ head: line, end: ends[line]! })
  }
  return found
}

export const wholeText = ({ lineCount }: Reading): Statement => ({ head: TOP_LEVEL, end: lineCount })

/** Takes in the comment above a line. Only a documentation comment, below the top of the file, may be a line apart. */
export function startWithComment(reading: Reading, first: number): number {
  const isComment = (line: number) =>
    reading.kind(line) === 'comment' &&
    reading.indents[line]! <= reading.indents[first]! &&
    // These are about the whole file.
    !/^(#!|\/[/*]!|\/\/\/ <reference)/.test(reading.written(reading.openedAt(line)))
  const hasGap = reading.kind(first - 1) === 'blank'
  let start = hasGap ? first - 1 : first
  const opening = reading.openedAt(start - 1)
  if (hasGap && !(opening > 0 && /^\/\*\*(?!\*)/.test(reading.written(opening)))) return first
  // A comment that began after code is about that code.
  while (isComment(start - 1) && isComment(reading.openedAt(start - 1))) start = reading.openedAt(start - 1)
  return hasGap && start === first - 1 ? first : start
}
