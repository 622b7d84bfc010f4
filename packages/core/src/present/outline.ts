import { spellParameter } from '../call.ts'
import { definitionsOf, MAX_STRUCTURED_LINES } from '../structure/find.ts'
import { outlineOf } from '../structure/index.ts'
import type { Text } from '../text/text.ts'
import { printSpan } from './blocks.ts'
import { takeFitting } from './budget.ts'
import type { Layout, Room } from './page.ts'
import { lineItem } from './sheet.ts'

/** A row is there to name a definition, so a long one is clipped. */
const MAX_OUTLINE_ROW_BYTES = 400

/** Up to `limit` definitions whose first line is `start` or later. */
export function layOutOutline(path: string, text: Text, start: number, limit: number, room: Room): Layout {
  const entries = outlineOf(definitionsOf(path, text)).filter(({ head }) => head >= start)
  const items = entries
    .values()
    .take(limit)
    .map((entry) => {
      const sign = `${printSpan(entry)} `
      const item = lineItem(text, entry.head, { sign, maxBytes: MAX_OUTLINE_ROW_BYTES, overhead: room.overhead })
      return { ...item, bytes: item.bytes + sign.length }
    })
  const sheet = takeFitting(items, room.budget).taken
  const next = entries[sheet.length]
  const notes = [`Outline of ${text.lineCount} lines.`]
  if (text.lineCount > MAX_STRUCTURED_LINES) notes.push(`A file of over ${MAX_STRUCTURED_LINES} has none.`)
  const offset = next && spellParameter(room.tools, 'offset', next.head + 1)
  if (offset) notes.push(`It has ${entries.length - sheet.length} more rows: add ${offset} to continue.`)
  notes.push(`Open what you need in one call, such as ${spellParameter(room.tools, 'ranges', '12-40,88-120')}.`)
  return { sheet, finish: (print) => print([...sheet, `[${notes.join(' ')}]`]) }
}
