import type { Problem } from '../types.ts'

/** The clauses that each of these may follow. */
const FOLLOWS: Record<string, string[]> = {
  elif: ['if', 'elif'],
  else: ['if', 'elif', 'for', 'while', 'except'],
  except: ['try', 'except'],
  finally: ['try', 'except', 'else'],
}
const EXPECTED_HANDLER = 'Expected an "except" or "finally" block'
const COMPOUND = /^(if|elif|else|for|while|try|except|finally|with|def|class)$/
const UNFINISHED =
  /([-+/%&|^~<>=@]|(?<!import\s*|,\s*)\*|(?<![\d.]|\.\.)\.|(?<![\w.])(and|or|not|in|is|if|as|import|from|lambda|del|assert|await|global))$/

interface Statement {
  line: number
  lastLine: number
  indent: string
  /** Its lines joined, with the insides of brackets left out. */
  text: string
}

interface Suite {
  indent: string
  /** The first word of its latest statement. */
  keyword: string
}

function* statementsOf(code: string): Generator<Statement> {
  let statement: Statement | undefined
  let depth = 0
  for (const [line, text] of code.split('\n').entries()) {
    if (!statement && !text.trim()) continue
    statement ??= { line, lastLine: line, indent: /^\f*([ \t]*)/.exec(text)![1]!, text: '' }
    statement.lastLine = line
    for (const [piece] of text.matchAll(/[()[\]{}]|[^()[\]{}\\]+/g)) {
      if (')]}'.includes(piece)) depth--
      if (depth === 0) statement.text += piece
      if ('([{'.includes(piece)) depth++
    }
    if (depth > 0 || text.endsWith('\\')) continue
    yield { ...statement, text: statement.text.trim() }
    statement = undefined
    if (depth < 0) depth = 0
  }
  if (statement) yield statement
}

/** The grammar may take a comment, or a line inside brackets, for the end of a block if it is indented too little. */
export function hideFalseDedents(text: string, code: string): string {
  const codeLines = code.split('\n')
  const lines = text.split('\n').map((content, line) => (codeLines[line]!.trim() ? content : ''))
  for (const { line, lastLine, indent } of statementsOf(code))
    for (let next = line + 1; next <= lastLine; next++)
      if (lines[next] && !lines[next]!.startsWith(indent)) lines[next] = indent + lines[next]
  return lines.join('\n')
}

/** Checks the rules on line breaks and indentation, which the grammar does not. Takes code without comments or strings. */
export function checkStatements(code: string): Problem[] {
  const blocks: Suite[] = [{ indent: '', keyword: '' }]
  let header: Statement | undefined
  for (const statement of statementsOf(code)) {
    const keyword = /^(?:async\s+)?(\w*)/.exec(statement.text)![1]!
    const message = enterBlock(blocks, statement, header) ?? checkClause(blocks.at(-1)!, statement, keyword)
    if (message) return [{ line: statement.line, message }]
    blocks.at(-1)!.keyword = keyword
    header = statement.text.endsWith(':') ? statement : undefined
  }
  const line = code.trimEnd().split('\n').length - 1
  if (header) return [{ line, message: expectedBlock(header) }]
  return blocks.some(({ keyword }) => keyword === 'try') ? [{ line, message: EXPECTED_HANDLER }] : []
}

const expectedBlock = ({ text }: Statement): string => `Expected an indented block after "${/^\w*/.exec(text)![0]}"`

function enterBlock(blocks: Suite[], { indent }: Statement, header: Statement | undefined): string | undefined {
  const current = blocks.at(-1)!.indent
  if (!indent.startsWith(current) && !current.startsWith(indent))
    return 'Inconsistent use of tabs and spaces in indentation'
  if (indent.length > current.length) {
    blocks.push({ indent, keyword: '' })
    return header ? undefined : 'Unexpected indent'
  }
  if (header) return expectedBlock(header)
  while (blocks.at(-1)!.indent.length > indent.length) if (blocks.pop()!.keyword === 'try') return EXPECTED_HANDLER
  return blocks.at(-1)!.indent === indent ? undefined : 'Unindent does not match any outer indentation level'
}

function checkClause(block: Suite, { text }: Statement, keyword: string): string | undefined {
  if (Object.hasOwn(FOLLOWS, keyword) && !FOLLOWS[keyword]!.includes(block.keyword)) return `Unexpected "${keyword}"`
  if (block.keyword === 'try' && keyword !== 'except' && keyword !== 'finally') return EXPECTED_HANDLER
  if (COMPOUND.test(keyword) && !text.includes(':')) return 'Expected ":"'
  if (/^(import|from)$/.test(keyword) && text.endsWith(',')) return 'Trailing comma without parentheses'
  return UNFINISHED.test(text) ? 'The line ends in the middle of a statement' : undefined
}
