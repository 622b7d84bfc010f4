import type { ToolNames } from '../call.ts'
import { abridge, HashlineError } from '../errors.ts'
import type { Row } from '../results.ts'
import type { Text } from '../text/text.ts'
import { type Budget, takeFitting } from './budget.ts'
import { lineItem, maxRowBytes, type Sheet } from './sheet.ts'

/** What a read shows of a file. */
export interface Layout {
  sheet: Sheet
  /** Gives the result's text, once `print` can tell each line's anchor. */
  finish(print: (sheet: Sheet) => string, rows: readonly Row[]): string
}

/** The room for a read's rows, and what each takes beyond its text if that is not an anchor. */
export interface Room {
  budget: Budget
  overhead?: number
  tools: ToolNames
}

export function pastTheEnd(subject: string, path: string, { isEmpty, lineCount }: Text): HashlineError {
  const total = isEmpty ? 0 : lineCount
  return new HashlineError('E_BAD_SHAPE', `${subject}, past the end: ${abridge(path)} has ${total} line(s).`)
}

export const fileHeading = (path: string, { lineCount }: Text): string =>
  `${path} (${lineCount} line${lineCount === 1 ? '' : 's'})`

export function* pageItems(text: Text, start: number, end: number, { budget, overhead }: Room) {
  const options = { maxBytes: maxRowBytes(budget), overhead }
  for (let line = start; line < end; line++) yield lineItem(text, line, options)
}

export function layOutPage(text: Text, start: number, limit: number, room: Room): Layout {
  const sheet = takeFitting(pageItems(text, start, Math.min(start + limit, text.lineCount), room), room.budget).taken
  return {
    sheet,
    finish: (print, rows) =>
      `<content>\n${print(sheet)}\n\n[${footer(text, start, start + (rows.length || sheet.length))}]\n</content>`,
  }
}

function footer({ isEmpty, lineCount }: Text, start: number, end: number): string {
  if (isEmpty) return 'End of file - total 0 lines. The file is empty; replace its one row to add text.'
  if (end < lineCount) return `Showing lines ${start + 1}-${end} of ${lineCount}. Use offset=${end + 1} to continue.`
  return `${start > 0 ? `Showing lines ${start + 1}-${end} of ${lineCount}. ` : ''}End of file - total ${lineCount} lines`
}
