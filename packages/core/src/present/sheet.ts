import { SEPARATOR } from '../anchors/anchor.ts'
import type { Warning } from '../errors.ts'
import type { Row } from '../results.ts'
import { MAX_ROW_BYTES } from '../limits.ts'
import { decodeUtf8, encodeUtf8 } from '../text/bytes.ts'
import type { Text } from '../text/text.ts'

/** A line of the current file that a result will show. */
export interface LineItem {
  line: number
  /** What goes before the anchor: a diff's sign, or an outline's span. */
  sign: string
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
const MAX_CLIPPED_BYTES = 2000
const MAX_WARNINGS = 20
/** A sign, an anchor, the separator and a newline. */
const ROW_OVERHEAD = 8

/** The longest row that a result with this much room can show whole, under a heading. */
export const maxRowBytes = (room: { bytes: number }): number => Math.min(MAX_ROW_BYTES, room.bytes - 100)

interface LineOptions {
  /** A row that would take more is clipped. */
  maxBytes?: number
  /** The byte of the line that a clipped row must show. */
  around?: number
  sign?: string
  overhead?: number
}

export function lineItem(text: Text, line: number, options: LineOptions = {}): LineItem {
  const { sign = '', maxBytes = MAX_ROW_BYTES, around = 0, overhead = ROW_OVERHEAD } = options
  const raw = text.lineBytes(line)
  if (raw.length + overhead <= maxBytes) {
    const whole = decodeUtf8(raw)
    // Each invalid byte grows to the three of U+FFFD.
    const utf8 = whole.includes('\uFFFD') ? encodeUtf8(whole) : raw
    const bytes = overhead + utf8.length
    if (bytes <= maxBytes) return { line, sign, text: whole, utf8, clipped: false, bytes }
  }
  const shown = clip(raw, around, Math.min(MAX_CLIPPED_BYTES, Math.floor(maxBytes / 4)))
  const utf8 = encodeUtf8(shown)
  return { line, sign, text: shown, utf8, clipped: true, bytes: overhead + utf8.length }
}

function clip(raw: Uint8Array, around: number, length: number): string {
  const characterAt = (offset: number) => {
    for (const least = offset - 3; offset > least && offset > 0 && raw[offset]! >> 6 === 2;) offset--
    return offset
  }
  const start = characterAt(Math.max(0, Math.min(around - (length >> 2), raw.length - length)))
  const end = characterAt(start + length)
  const part = `${start ? '…' : ''}${decodeUtf8(raw.subarray(start, end))}${end < raw.length ? '…' : ''}`
  return `${part} [line clipped: it has ${raw.length} bytes]`
}

export const isLineItem = (item: LineItem | string): item is LineItem => typeof item !== 'string'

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
