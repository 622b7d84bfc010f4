import type { Dialect } from './dialect.ts'
import type { ScannedLine } from './scan.ts'

/** A line, with those that are indented under it or close it. */
export interface Statement {
  head: number
  end: number
  children: Statement[]
}

interface Growing extends Statement {
  indent: number
  /** Its last line at its own indentation. */
  tail: number
}

const CLOSER = /^([)\]}>]|<\/|\/>|(end(if|ef|for|while|function)?|fi|done|esac)\b(?!\s*[:=(.]))/
const CONTINUATION = /^(where\b(?!\s*[:=(.])|(else|elif|elsif|except|catch|finally|rescue|ensure)\b|[.?:|&]\s|\.\w+\()/
const ENDS_OPEN = /([([{<=]|=>)$/
const CONDITIONAL = /^#\s*(if(n?def)?|else|elif|endif|pragma|(end)?region)\b(?! ?=)/

export function nestStatements(lines: readonly ScannedLine[], { definitions }: Dialect): Statement[] {
  const root: Growing = { head: -1, end: 0, children: [], indent: -1, tail: -1 }
  const stack = [root]
  const top = () => stack.at(-1)!
  const codeAt = (line: number) => lines[line]?.code ?? ''
  /** The line after the last one that is part of a statement. */
  let end = 0

  function close() {
    const statement = stack.pop()!
    statement.end = end
    // Where no bracket ends a body, its last lines may be comments.
    const isInside = (line?: ScannedLine) => line?.kind === 'comment' && line.indent > statement.indent
    while (statement.children.length && isInside(lines[statement.end])) statement.end++
  }

  /** C and Go put directives and labels at the margin, even inside a function. */
  function isAside(code: string, indent: number): boolean {
    if (definitions !== 'shape') return false
    if (/^\w+:$/.test(code) && indent <= top().indent && /[;{}]$/.test(codeAt(end - 1))) return true
    const isInBraces = () => stack.some((outer) => outer.indent === indent && codeAt(outer.tail).endsWith('{'))
    return CONDITIONAL.test(code) || (/^(#\s*\w|[\w ]+:$)/.test(code) && isInBraces())
  }

  for (const [index, { kind, code, indent: written }] of lines.entries()) {
    // YAML need not indent a list under its key.
    const indent = /^-( |$)/.test(code) ? written + 1 : written
    if (kind === 'sequel') end = index + 1
    if (kind !== 'code' || isAside(code, indent)) continue

    while (top().indent > indent) close()
    // After a closing brace, a deeper line is only indented badly.
    if (top().indent < indent && top().tail === end - 1 && /^\};?$/.test(codeAt(end - 1)) && /^[\w@]/.test(code))
      close()
    if (top().indent === indent && continues(top(), code, lines, end)) top().tail = index
    else {
      if (top().indent === indent) close()
      const statement = { head: index, end: 0, children: [], indent, tail: index }
      top().children.push(statement)
      stack.push(statement)
    }
    end = index + 1
  }
  while (stack.length > 1) close()
  return root.children
}

/** Whether a line at a statement's own indentation still belongs to it. */
function continues({ tail }: Growing, code: string, lines: readonly ScannedLine[], end: number): boolean {
  const last = lines[tail]!.code
  // A closer after a finished statement ends a wrapper whose contents are not indented.
  if (CLOSER.test(code))
    return end > tail + 1 || ENDS_OPEN.test(last) || /^(def|function|class|module) .*(?<!end|[;}])$/.test(last)
  if (code.startsWith('{')) return !(end === tail + 1 ? /[;,}]$/ : /(;|\},?)$/).test(lines[end - 1]!.code)
  if (end === tail + 1 && /^[\w$.]+ =$/.test(last)) return true
  return CONTINUATION.test(code) && !/(;|\},?)$/.test(last)
}
