import type { Text } from '../text/text.ts'
import { type Budget, takeFitting } from './budget.ts'
import { type LineItem, lineItem, maxRowBytes } from './sheet.ts'

export function layOutPage(text: Text, start: number, limit: number, raw: boolean, budget: Budget): LineItem[] {
  const end = Math.min(start + limit, text.lineCount)
  const options = { maxBytes: maxRowBytes(budget), overhead: raw ? `${end}: \n`.length : undefined }
  function* items() {
    for (let line = start; line < end; line++) yield lineItem(text, line, options)
  }
  return takeFitting(items(), budget).taken
}

export const printNumbered = (items: readonly LineItem[]): string =>
  items.map(({ line, text }) => `${line + 1}: ${text}`).join('\n')

export function printPage(text: Text, body: string, start: number, end: number): string {
  return `<content>\n${body}\n\n[${footer(text, start, end)}]\n</content>`
}

function footer({ isEmpty, lineCount }: Text, start: number, end: number): string {
  if (isEmpty) return 'End of file - total 0 lines. The file is empty; replace its one row to add text.'
  if (end < lineCount) return `Showing lines ${start + 1}-${end} of ${lineCount}. Use offset=${end + 1} to continue.`
  return `${start > 0 ? `Showing lines ${start + 1}-${end} of ${lineCount}. ` : ''}End of file - total ${lineCount} lines`
}
