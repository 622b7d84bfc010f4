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

const CLOSER = /^([)\]}>]|<\/|\/>|(end(if|ef)?|fi|done|esac)\b(?!\s*[:=(.]))/
const CONTINUATION = /^(where\b(?!\s*[:=(.])|(else|elif|elsif|except|catch|finally|rescue|ensure)\b|[.?:|&]\s|\.\w+\()/
const ENDS_OPEN = /([([{<=]|=>)$/
const CONDITIONAL = /^#\s*(if|el|endif|pragma|region|endregion)/
/** C and Go put directives and labels at the margin, even inside a function. */
const OUTDENTED = /^(#\s*\w|[\w ]+:$)/

export function nestStatements(lines: readonly ScannedLine[]): Statement[] {
  const root: Growing = { head: -1, end: 0, children: [], indent: -1, tail: -1 }
  const stack = [root]
  let end = 0
  function close() {
    const statement = stack.pop()!
    statement.end = end
    // Where no bracket ends a body, its last lines may be comments.
    while (
      lines[statement.end]?.kind === 'comment' &&
      lines[statement.end]!.indent > statement.indent &&
      statement.children.length
    )
      statement.end++
  }

  for (const [index, { kind, code, indent: written }] of lines.entries()) {
    // YAML need not indent a list under its key.
    const indent = /^-( |$)/.test(code) ? written + 1 : written
    if (kind === 'sequel') end = index + 1
    if (kind !== 'code' || CONDITIONAL.test(code)) continue
    const isInBraces = ({ tail, indent: outer }: Growing) => outer === indent && lines[tail]!.code.endsWith('{')
    if (OUTDENTED.test(code) && stack.some(isInBraces)) continue
    if (/^\w+:$/.test(code) && lines[end - 1]?.code.endsWith(';')) continue

    while (stack.at(-1)!.indent > indent) close()
    // After a closing brace, a deeper line is only indented badly.
    const { tail } = stack.at(-1)!
    if (
      tail === end - 1 &&
      /^\};?$/.test(lines[tail]?.code ?? '') &&
      stack.at(-1)!.indent < indent &&
      /^[\w@]/.test(code)
    )
      close()
    const previous = stack.at(-1)!
    if (previous.indent === indent && continues(previous, code, lines, end)) previous.tail = index
    else {
      if (previous.indent === indent) close()
      const statement = { head: index, end: 0, children: [], indent, tail: index }
      stack.at(-1)!.children.push(statement)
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
  if (CLOSER.test(code)) return end > tail + 1 || ENDS_OPEN.test(last) || /^(def|function) /.test(last)
  if (code.startsWith('{')) return !(end === tail + 1 ? /[;,}]$/ : /(;|\},?)$/).test(lines[end - 1]!.code)
  if (end === tail + 1 && /^[\w$.]+ =$/.test(last)) return true
  return CONTINUATION.test(code) && !/(;|\},?)$/.test(last)
}
