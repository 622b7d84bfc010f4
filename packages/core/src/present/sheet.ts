import { SEPARATOR } from '../anchors/anchor.ts'
import type { Warning } from '../errors.ts'
import type { Row } from '../row.ts'
import { MAX_ROW_BYTES } from '../limits.ts'
import { decodeUtf8, encodeUtf8 } from '../text/bytes.ts'
import type { Text } from '../text/text.ts'

/** A line of the current file that a result will show. */
export interface LineItem {
  line: number
  sign: '' | ' ' | '+'
  text: string
  utf8: Uint8Array
  clipped: boolean
  /** Of the whole row, as sent. */
  bytes: number
}

/** The rows and notes of one result. It is laid out before any anchor is issued, so only shown lines get one. */
export type Sheet = (LineItem | string)[]

/** A row that is there for context is clipped past this, to leave room for the rows that matter. */
export const MAX_CONTEXT_BYTES = 8000
const MAX_CLIPPED_CHARACTERS = 2000
const MAX_WARNINGS = 20
/** What a result's text may take without cutting into its rows. */
const FREE_TEXT_BYTES = 500
/** A sign, an anchor, the separator and a newline. */
const ROW_OVERHEAD = 8

export function lineItem(
  text: Text,
  line: number,
  { sign = '', maxBytes = MAX_ROW_BYTES, overhead = ROW_OVERHEAD }: LineOptions = {},
): LineItem {
  const raw = text.lineBytes(line)
  if (raw.length + overhead <= maxBytes) {
    const whole = decodeUtf8(raw)
    // Each invalid byte grows to the three of U+FFFD.
    const utf8 = whole.includes('\uFFFD') ? encodeUtf8(whole) : raw
    const bytes = overhead + utf8.length
    if (bytes <= maxBytes) return { line, sign, text: whole, utf8, clipped: false, bytes }
  }
  const length = Math.min(MAX_CLIPPED_CHARACTERS, Math.floor(maxBytes / 4))
  const head = decodeUtf8(raw.subarray(0, length * 4)).slice(0, length)
  const shown = `${head.replace(/[\uD800-\uDBFF]$/, '')}… [line clipped: it has ${raw.length} bytes]`
  const utf8 = encodeUtf8(shown)
  return { line, sign, text: shown, utf8, clipped: true, bytes: overhead + utf8.length }
}

interface LineOptions {
  sign?: LineItem['sign']
  maxBytes?: number
  overhead?: number
}

export const isLineItem = (item: LineItem | string): item is LineItem => typeof item !== 'string'

const itemBytes = (item: LineItem | string): number => (isLineItem(item) ? item.bytes : encodeUtf8(item).length + 1)

export const sheetBytes = (sheet: Sheet): number => sheet.reduce((sum, item) => sum + itemBytes(item), 0)

/** What is left for the rows of a result that also holds `text`. */
export const rowBudget = (text: string): number => MAX_ROW_BYTES - Math.max(0, itemBytes(text) - FREE_TEXT_BYTES)

/** The leading items that fit in the budget, and whether that is all of them. */
export function takeFitting<Item extends LineItem | string>(
  items: Iterable<Item>,
  budget = MAX_ROW_BYTES,
): { taken: Item[]; isAll: boolean } {
  const taken: Item[] = []
  for (const item of items) {
    budget -= itemBytes(item)
    if (budget < 0) return { taken, isAll: false }
    taken.push(item)
  }
  return { taken, isAll: true }
}

export const ANCHORS_SPENT = 'All 238,328 anchors of this file are in use'

export function printSheet(sheet: Sheet, rows: readonly Row[]): string {
  const anchors = new Map(rows.map(({ line, anchor }) => [line - 1, anchor]))
  const printed: string[] = []
  for (const item of sheet) {
    if (!isLineItem(item)) printed.push(item)
    else if (anchors.has(item.line)) printed.push(item.sign + anchors.get(item.line) + SEPARATOR + item.text)
    else return [...printed, `[${ANCHORS_SPENT}, so no more rows can be shown.]`].join('\n')
  }
  return printed.join('\n')
}

/** Empty if there are none. A batch can repeat one many times, so they are thinned out. */
export function printWarnings(warnings: readonly Warning[]): string {
  const lines = [...new Set(warnings.map(({ code, message }) => `[${code}] ${message}`))]
  if (lines.length > MAX_WARNINGS) lines.splice(MAX_WARNINGS, Infinity, `[${lines.length - MAX_WARNINGS} more]`)
  return lines.length ? `\n\nWarnings:\n${lines.join('\n')}` : ''
}
