import type { Warning } from '../../errors.ts'
import { PARTLY_SEEN } from '../../state/seen.ts'
import { address } from '../address.ts'
import { assertReplaceable } from '../doubts.ts'
import { assertSeen } from '../guard.ts'
import { Refusal } from '../refusal.ts'
import { stripPastedPrefixes } from '../repairs.ts'
import { type Origin, type Splice, splitLines } from '../splice.ts'
import type { View } from '../view.ts'

// Whole lines that the model typed, in place of a range or beside a line.

/** What a form needs besides its own fields. */
export interface Scope {
  view: View
  origin: Origin
  warnings: Warning[]
}

export function replaceLines(
  { view, origin, warnings }: Scope,
  from: string,
  to: string | undefined,
  text: string,
): Splice {
  const range = address(view, from, to, warnings)
  const sent = splitLines(text)
  const lines = stripPastedPrefixes(view, range, sent.lines, warnings)
  const splice = { ...range, ...sent, lines, model: range.start, origins: [origin] }
  assertReplaceable(view, splice)
  return splice
}

export interface Place {
  after?: string
  before?: string
}

/** The empty splice beside an anchor or, with none, at the end of the file. */
export function spliceAt({ view, origin, warnings }: Scope, { after, before }: Place): Splice {
  const anchor = after ?? before
  let model = view.text.lineCount - 1
  if (anchor !== undefined) {
    const line = address(view, anchor, undefined, warnings)
    assertSeen(view, line, PARTLY_SEEN)
    model = line.start
  }
  const start = before === undefined ? model + 1 : model
  return { start, end: start, model, lines: [], endings: [], origins: [origin] }
}

export function insertLines(scope: Scope, place: Place, text: string): Splice {
  const { view, warnings } = scope
  const splice = spliceAt(scope, place)
  const { lines, endings } = splitLines(text)
  if (!lines.length)
    throw new Refusal(view, 'E_BAD_OP', 'There is no text to insert.', 'To insert a blank line, send "\\n".')
  const beside = { start: splice.model, end: splice.model + 1 }
  return { ...splice, lines: stripPastedPrefixes(view, beside, lines, warnings), endings }
}

export function createFile({ view, origin, warnings }: Scope, text: string): Splice {
  const { lines, endings } = splitLines(text)
  const top = { start: 0, end: 0 }
  return { ...top, model: 0, lines: stripPastedPrefixes(view, top, lines, warnings), endings, origins: [origin] }
}
