import { abridge, HashlineError } from '../errors.ts'
import { MAX_RANGES } from '../limits.ts'
import type { Range } from '../present/ranges.ts'
import { isRecord } from './normalise.ts'

/** Turns a number, or a list of numbers, strings, pairs or `{ start, end }`, into the string that it stands for. */
export function spellRanges(value: unknown): unknown {
  const spell = (item: unknown) => {
    if (Array.isArray(item)) return item.join('-')
    return isRecord(item) ? `${String(item.start ?? item.from)}-${String(item.end ?? item.to)}` : String(item)
  }
  return typeof value === 'number' || (typeof value === 'object' && value) ? [value].flat().map(spell).join() : value
}

export function parseRanges(spelled: string): Range[] {
  const parts = spelled
    .toLowerCase()
    .replaceAll(/\s+/g, ' ')
    .replaceAll(/(?<=[[,] ?)\[ ?(\d+) ?, ?(\d+) ?\]/g, '$1-$2')
    .replaceAll(/lines?|l(?=\d)|[[\]"']/g, '')
    .replaceAll(/ ?(?:[-–—~]|\.\.+|to) ?/g, '-')
    .split(/[ ,;，、]+|and/)
    .filter(Boolean)
  const refuse = (cause: string) =>
    new HashlineError('E_BAD_SHAPE', `"ranges" ${cause}. Send line numbers, such as "12-40,88-120" or "57".`)
  if (!parts.length) throw refuse('names no line')
  if (parts.length > MAX_RANGES) throw refuse(`has ${parts.length} ranges, over the limit of ${MAX_RANGES}`)

  return parts.map((part) => {
    const [, first, sign, last] = /^(\d{1,15})(?:([-:])(\d*|end|eof|\$))?$/.exec(part) ?? []
    if (!first) throw refuse(`holds "${abridge(part)}"`)
    const from = Math.max(1, Number(first))
    const to = Math.max(1, /\d/.test(last ?? '') ? Number(last) : Infinity)
    // In a stack trace, 57:9 is a line and a column.
    if (!sign || (sign === ':' && to < from)) return from - 1
    return { start: Math.min(from, to) - 1, end: Math.max(from, to) }
  })
}
