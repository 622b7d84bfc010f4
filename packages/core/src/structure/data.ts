import { startOf } from './code.ts'
import { type Definition, isLong, runGoesOn } from './definition.ts'
import type { Dialect } from './dialect.ts'
import { scan } from './scan.ts'
import { nestStatements, type Statement } from './statements.ts'

const MAX_DEPTH = 40

/** For JSON, YAML, CSS and the like. An entry counts as a function does: its inside is listed only if it is long. */
export function definitionsInData(text: readonly string[], dialect: Dialect): Definition[] {
  const lines = scan(text, dialect)
  const isBare = ({ head }: Statement) => /^[[{-]$/.test(lines[head]!.code)

  function collect(statements: readonly Statement[], depth: number): Definition[] {
    const found: Definition[] = []
    for (const statement of depth < MAX_DEPTH ? statements : []) {
      const { end, children } = statement
      const start = startOf(statement.head, lines)
      // A lone bracket names nothing; the first key under it usually does.
      const { head } = (isBare(statement) && children[0]) || statement
      const last = found.at(-1)
      if (end - statement.head > 1) {
        const inner = isLong(statement) ? collect(children, depth + 1).filter((child) => child.head > head) : []
        found.push({ start, head, end, kind: 'function', children: inner })
      } else if (!depth) {
        const loose: Definition = { start, head, end, kind: 'loose', children: [] }
        if (last?.kind === 'loose' && runGoesOn(last.head, last, loose, lines.length)) last.end = end
        else found.push(loose)
      }
    }
    return found
  }

  const top = nestStatements(lines, dialect)
  return collect(top.length === 1 && isBare(top[0]!) ? top[0]!.children : top, 0)
}
