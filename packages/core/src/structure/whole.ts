import type { Span } from '../text/change.ts'
import type { Text } from '../text/text.ts'
import type { Definition } from './definition.ts'
import { definitionsIn, MAX_STRUCTURED_LINES } from './find.ts'
import { Reading } from './reading.ts'
import { DIRECTIVE } from './statements.ts'

/** The span takes in the comment and decorators above, as in an outline. */
export interface WholeDefinition extends Span {
  /** The line that names it. */
  head: number
  /** Why the span may be too long or too short, as a clause: "its brackets do not pair up". */
  doubt?: string
}

/**
 * The definition that starts at a line: at its name, its decorators or its comment. Definitions are found without a
 * parser, so each span is held against the brackets and the lines round it before anyone may remove it unread.
 */
export function wholeDefinitionAt(path: string, text: Text, line: number): WholeDefinition | undefined {
  if (text.lineCount > MAX_STRUCTURED_LINES) return undefined
  const reading = Reading.of(path, text)
  const found = startingAt(definitionsIn(reading), line)
  return found && wholeDefinition(reading, found)
}

/** Every definition, each before those within it. `lines` have no endings. */
export function wholeDefinitions(path: string, lines: readonly string[]): WholeDefinition[] {
  const reading = Reading.ofLines(path, lines)
  const flatten = (definitions: readonly Definition[]): WholeDefinition[] =>
    definitions.flatMap((found) =>
      found.kind === 'loose' ? [] : [wholeDefinition(reading, found), ...flatten(found.children)],
    )
  return flatten(definitionsIn(reading))
}

function wholeDefinition(reading: Reading, definition: Definition): WholeDefinition {
  const { start, head, end } = definition
  const doubt = doubtOf(reading, definition)
  return doubt ? { start, head, end, doubt } : { start, head, end }
}

function startingAt(definitions: readonly Definition[], line: number): Definition | undefined {
  const found = definitions.find(({ start, end }) => start <= line && line < end)
  if (!found || found.kind === 'loose') return undefined
  return line <= found.head ? found : startingAt(found.children, line)
}

/** After these, a statement goes on. */
const GOES_ON = /([-+*/%&|^=.?:<\\]|[=-]>|(?<!\.)\b(extends|implements|throws|where|and|or|new|as|default))$/
/** Kotlin's, under a property. */
const ACCESSOR = /^(get\(\)|(\w+ )?set($|\())/
const SHELL_GOES_ON = /(\||&&|\(\))$/
/** These go on with the statement above. */
const FOLLOWS =
  /^([{.?:=|&+,>]|;$|->|<<|[*/-] |(else|catch|finally|extends|implements|permits|throws|where|with|by|as|const(?! [\w${[])|noexcept|override(?! \w)|requires)\b(?! ?[(=:?<]))/
/** What a closing line holds after its brackets, if it holds nothing more than the definition. */
const MORE_AFTER_END = /;\s*[^\s;]|\}\s*,\s*[^\s,][^)]*$|\}[\s;]*(?!else|catch|finally|while)[\w ]+(\(.*\))?\s*\{/

/** Where words open and close blocks, as brackets do. The first group of `words` is a closing one. */
const WORDS = {
  end: {
    head: /^(\w+ )?(def\w*|class|module|function)\b|^(if|unless|while|for|case|begin)\b|\bdo\b/,
    words:
      /(?<![.:$@\w])(?:(end)|do|begin|case(?!.* do$)|function(?= ?[\w.:]*\()|fn(?=.*->)|def(?!.* do$|.*, do:| [\w.]+[?!]?(?:\(.*\))? += ))(?![\w:?!])|(?<=^|[=(;<] ?)(?:if|unless|while|until|for|class|module)\b(?!.*\bdo\b|[:?!])/g,
  },
  shell: {
    head: /^(if|for|while|until|case)\b/,
    words: /(?<=^|[;&|({] ?|then |do |else )(?:(fi|done|esac)|if|do|case)(?![\w=-])/g,
  },
}
/** After one of these, commas part the items of a clause. Elsewhere they part definitions. */
const CLAUSE_OF_ITEMS = /\b(where|extends|implements|throws|permits|with|var|let|const|class|interface)\b|\) *:|^:|<$/

function doubtOf(reading: Reading, definition: Definition): string | undefined {
  if (reading.hasUnclosed) return 'the file has a string or comment that never ends'
  const { start, end } = definition
  if (reading.openedAt(start) < start || reading.openedAt(end) < end)
    return 'it starts or ends within a string or comment'
  const { definitions, bodies } = reading.dialect
  if (definitions === 'markdown' || definitions === 'underlines') return undefined

  const lines = codeLines(reading, definition)
  const outermost = outermostLines(reading, lines)
  if (!outermost) return 'its brackets do not pair up'
  if (definitions === 'tables') return undefined
  if (!hasWholeTypeLists(reading, outermost)) return 'its brackets do not pair up'
  if (!hasWholeConditionals(reading, definition)) return 'an #if within it reaches outside it'
  const [first, last] = [lines[0]!, lines.at(-1)!]
  const indent = reading.indents[first]!
  const isLabel = (line: number) => /^(#|[\w ]+:$)/.test(reading.code(line)) && !bodies
  const shallow = lines.find(
    (line) => reading.kind(line) === 'code' && reading.indents[line]! < indent && !isLabel(line),
  )
  if (shallow !== undefined) return `line ${shallow + 1} within it is indented less than its first line`

  const next = nearestCode(reading, end, 1)
  if (next !== undefined && goesOnAt(reading, first, last, next)) return `it may go on at line ${next + 1}`
  const previous = nearestCode(reading, start - 1, -1)
  if (previous !== undefined && leadsInto(reading, previous, first, last)) return `it may start at line ${previous + 1}`

  if (bodies === 'indentation') return undefined
  if (isLabel(first) && reading.last(first) === ':') return 'it is a label, which has no end'
  if (reading.code(first).startsWith('<')) return isOneElement(reading, lines) ? undefined : 'its tags do not pair up'
  const blocks = bodies && WORDS[bodies]
  if (blocks?.head.test(reading.code(definition.head))) {
    const isSound = reading.indents[last] === indent && isOneBlock(reading, lines, blocks.words)
    return isSound ? undefined : 'the words that open and close its blocks do not pair up'
  }
  if (reading.last(last) === ',' && outermost.some((line) => /\bwhere\b/.test(reading.code(line))))
    return 'it has no body'
  const second = secondStatement(reading, definition.head, outermost, last)
  if (second !== undefined) return `another statement may start at line ${second + 1}`
  const sharesLastLine = last > definition.head && MORE_AFTER_END.test(afterClosers(reading.code(last)))
  return sharesLastLine ? `line ${last + 1} holds more than its end` : undefined
}

/** A type may end with `?` or `*`. */
const isUnfinished = (code: string): boolean => GOES_ON.test(code) && !/[\w\]>)][?*]$|\+\+$|\.\.\.$/.test(code)

const hasCode = (reading: Reading, line: number): boolean =>
  reading.first(line) !== ' ' && !(reading.first(line) === '#' && DIRECTIVE.test(reading.code(line)))

function codeLines(reading: Reading, { start, end }: Span): number[] {
  const lines: number[] = []
  for (let line = start; line < end; line++) if (hasCode(reading, line)) lines.push(line)
  return lines
}

function nearestCode(reading: Reading, from: number, step: 1 | -1): number | undefined {
  for (let line = from; line >= 0 && line < reading.lineCount; line += step) if (hasCode(reading, line)) return line
  return undefined
}

/** The lines that start outside all brackets. Undefined if the brackets do not pair up. */
function outermostLines(reading: Reading, lines: readonly number[]): number[] | undefined {
  const outermost: number[] = []
  const open: string[] = []
  let cases = 0
  for (const line of lines) {
    if (!open.length) outermost.push(line)
    const code = reading.wholeCode(line)
    // In a shell's `case`, each pattern ends with a `)` that closes nothing.
    if (/\bcase .* in\b/.test(code)) cases++
    for (const [bracket] of code.matchAll(/[()[\]{}]/g)) {
      if ('([{'.includes(bracket)) open.push(')]}'['([{'.indexOf(bracket)]!)
      else if (open.at(-1) === bracket) open.pop()
      else if (bracket !== ')' || !cases) return undefined
    }
    if (cases && /\besac\b/.test(code)) cases--
  }
  return open.length ? undefined : outermost
}

/** A `<` opens a list of types if its line ends there, or with a comma before any `>`. */
function hasWholeTypeLists(reading: Reading, lines: readonly number[]): boolean {
  const code = lines.map((line) => reading.code(line)).join('\n')
  return !/\w<(\w[^()>\n]*,)?$/m.test(code) || code.split('<').length <= code.split(/(?<![=-])>/).length
}

function hasWholeConditionals(reading: Reading, { start, end }: Span): boolean {
  let depth = 0
  for (let line = start; line < end; line++) {
    const word = /^#\s*(if|el|endif|region|endregion)/.exec(reading.first(line) === '#' ? reading.code(line) : '')?.[1]
    if (word === 'if' || word === 'region') depth++
    else if (word && !depth) return false
    else if (word?.startsWith('end')) depth--
  }
  return !depth
}

/** Whether the line after a definition may be more of it. */
function goesOnAt(reading: Reading, first: number, last: number, next: number): boolean {
  const code = reading.code(last)
  if (reading.indents[next]! > reading.indents[first]!) return true
  if (reading.dialect.definitions === 'data') return false
  if (reading.dialect.bodies === 'indentation') return code.endsWith(':')
  if (reading.dialect.bodies === 'shell') return SHELL_GOES_ON.test(code) || reading.code(next) === '{'
  if (/[;,]$/.test(code)) return false
  if (/\bclass [^{]*$/.test(code) && /\bconstructor\b/.test(reading.code(next))) return true
  return isUnfinished(code) || FOLLOWS.test(reading.code(next))
}

/** Whether the line before a definition may be the start of it, as a return type or a decorator is. */
function leadsInto(reading: Reading, previous: number, first: number, last: number): boolean {
  const code = reading.code(previous)
  if (reading.dialect.definitions === 'data') return code.endsWith(',') && !/^["{[]/.test(reading.code(first))
  if (/^(@(?!interface|end)[\w.:]+(\(.*\))?|#\[.*\]|template\b.*>)$/.test(code)) return true
  if (reading.dialect.bodies) return /(\||&&| =)$/.test(code) || reading.first(first) === '{'
  if (/[=.|&+\\]$|=>$|\) :$|(?<!\.)\bdefault$/.test(code) || FOLLOWS.test(reading.code(first))) return true
  if (/[;:{}([]$|^#/.test(code)) return false
  // The items of a list end with a comma, or with the list.
  if (code.endsWith(','))
    return !/[,;]$/.test(reading.code(last)) && !/^[)\]}]/.test(reading.code(nearestCode(reading, last + 1, 1) ?? -1))
  // Where statements end with a semicolon, one without is not over.
  return reading.dialect.hasSemicolons === true
}

/** The first of the lines that start outside all brackets that does not go on with the one before. */
function secondStatement(
  reading: Reading,
  head: number,
  outermost: readonly number[],
  last: number,
): number | undefined {
  const isProperty = /\bva[lr] /.test(reading.code(head))
  let isInClause = false
  return outermost.find((line) => {
    if (line <= head || reading.kind(line) !== 'code') return false
    const [above, code] = [reading.code(nearestCode(reading, line - 1, -1)!), reading.code(line)]
    if (reading.dialect.bodies === 'shell')
      return !SHELL_GOES_ON.test(above) && !(code === '{' && above.startsWith('function '))
    isInClause ||= CLAUSE_OF_ITEMS.test(above)
    if (above.endsWith(';')) return true
    if (above.endsWith(',')) return !isInClause || reading.last(last) === ','
    if (above.endsWith('}')) return !(FOLLOWS.test(code) || (isProperty && ACCESSOR.test(code))) || code.startsWith('{')
    return !(
      isUnfinished(above) ||
      /\bwhere\b/.test(above) ||
      (isProperty && ACCESSOR.test(code)) ||
      FOLLOWS.test(code)
    )
  })
}

const afterClosers = (code: string): string => code.replaceAll(/\([^()]*\)/g, '()')

/** Whether the block that the first of these lines opens is closed by the last. */
function isOneBlock(reading: Reading, lines: readonly number[], words: RegExp): boolean {
  let depth = 0
  for (const line of lines) {
    const found = [...reading.code(line).matchAll(words)]
    for (const [, closer] of found) depth += closer ? -1 : 1
    if (depth <= 0 && found.length) return !depth && line === lines.at(-1)
  }
  return lines.length === 1 && !depth
}

function isOneElement(reading: Reading, lines: readonly number[]): boolean {
  const markup = lines.map((line) => reading.wholeCode(line)).join(' ')
  const name = /^<([\w:-]+)/.exec(markup)?.[1]
  let depth = 0
  for (const { 0: tag, index } of markup.matchAll(new RegExp(`</?${name}(?![\\w:-])[^<>]*>`, 'g'))) {
    depth += tag.startsWith('</') ? -1 : tag.endsWith('/>') ? 0 : 1
    if (depth <= 0) return index + tag.length === markup.length
  }
  return false
}
