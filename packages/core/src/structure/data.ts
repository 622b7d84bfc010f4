import { type Definition, isLong, runGoesOn } from './definition.ts'
import type { Reading } from './reading.ts'
import { nest, startWithComment, type Statement, statementsIn, wholeText } from './statements.ts'

const MAX_DEPTH = 40

/** For JSON, YAML, CSS and the like. An entry counts as a function does: its inside is listed only if it is long. */
export function definitionsInData(reading: Reading): Definition[] {
  const nesting = nest(reading)
  const within = (statement: Statement) => statementsIn(nesting, statement)
  const isBare = ({ head }: Statement) => /^[[{-]$/.test(reading.code(head))
  const hasKey = (key: string) => (entry: Statement) => reading.written(entry.head).startsWith(`"${key}"`)

  /** A notebook's cell is named by its first line of source. */
  function cell(statement: Statement): Definition {
    const source = within(statement).find(hasKey('source'))
    const { head } = (source && (within(source)[0] ?? source)) ?? statement
    return { start: statement.head, head, end: statement.end, kind: 'function', children: [] }
  }

  function collect(statements: readonly Statement[], depth: number): Definition[] {
    const found: Definition[] = []
    for (const statement of depth < MAX_DEPTH ? statements : []) {
      const { end } = statement
      const start = startWithComment(reading, statement.head)
      // A lone bracket names nothing; the first key under it usually does.
      const { head } = (isBare(statement) && within(statement)[0]) || statement
      const last = found.at(-1)
      if (reading.dialect.definitions === 'notebook' && !depth && hasKey('cells')(statement)) {
        found.push({ start, head, end, kind: 'container', children: within(statement).map(cell) })
      } else if (end - statement.head > 1) {
        const inner = isLong(statement) ? collect(within(statement), depth + 1) : []
        found.push({ start, head, end, kind: 'function', children: inner.filter((child) => child.start > head) })
      } else if (!depth) {
        const loose: Definition = { start, head, end, kind: 'loose', children: [] }
        if (last?.kind === 'loose' && runGoesOn(last.head, last, loose, reading.lineCount)) last.end = end
        else found.push(loose)
      }
    }
    return found
  }

  const top = within(wholeText(reading))
  return collect(top.length === 1 && isBare(top[0]!) ? within(top[0]!) : top, 0)
}
