import type { Warning } from '../../errors.ts'
import { PARTLY_SEEN } from '../../state/seen.ts'
import { address, type Ends, rangeOf } from '../address.ts'
import { assertReplaceable } from '../doubts.ts'
import type { Edit } from '../edit.ts'
import { assertSeen } from '../guard.ts'
import { EditRefusal } from '../refusal.ts'
import { stripPastedPrefixes } from '../repairs.ts'
import { type Origin, type Splice, splitLines } from '../splice.ts'
import { isAbsent, type View } from '../view.ts'

// Whole lines that the model typed, in place of a range or beside a line.

/** What a form needs besides its own fields. */
export interface EditSite {
  view: View
  origin: Origin
  warnings: Warning[]
}

export function replaceLines(site: EditSite, ends: Ends, text: string): Splice {
  const { view, origin, warnings } = site
  const range = rangeOf(site, ends)
  const sent = splitLines(text)
  const lines = stripPastedPrefixes(view, range, sent.lines, warnings)
  const splice = { ...range, ...sent, lines, model: range.start, origins: [origin] }
  // A definition may go unread, but new text in its place could leave out what nobody looked at, such as its comment.
  if (!ends.block || lines.length) assertReplaceable(view, splice)
  return splice
}

export interface Place {
  after?: string
  before?: string
}

/** The empty splice beside an anchor or, with none, at the end of the file. */
export function spliceAt({ view, origin, warnings }: EditSite, { after, before }: Place): Splice {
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

export function insertLines(site: EditSite, place: Place, text: string): Splice {
  const { view, warnings } = site
  const splice = spliceAt(site, place)
  const { lines, endings } = splitLines(text)
  if (!lines.length)
    throw new EditRefusal(view, 'E_BAD_OP', 'There is no text to insert.', 'To insert a blank line, send "\\n".')
  const beside = { start: splice.model, end: splice.model + 1 }
  return { ...splice, lines: stripPastedPrefixes(view, beside, lines, warnings), endings }
}

/** A footer takes its place among the lines that are moved to the file, in the order of the edits. */
export function createFile({ view, origin, warnings }: EditSite, { path, text = '' }: Edit, isFooter: boolean): Splice {
  if (view.problem?.code === 'E_ACCESS') throw view.problem
  if (!isAbsent(view)) {
    const advice = 'To change a file, name lines with "from", "after" or "before".'
    if (path !== undefined) throw new EditRefusal(view, 'E_BAD_OP', 'It already exists.', advice)
    // With no path of its own, it more likely lost its anchor.
    const cause = 'An edit with only "text" has none of the forms for a file that exists.'
    throw new EditRefusal(view, 'E_BAD_SHAPE', cause, advice)
  }
  const { lines, endings } = splitLines(text)
  const place = { start: Number(isFooter), end: Number(isFooter) }
  return { ...place, model: 0, lines: stripPastedPrefixes(view, place, lines, warnings), endings, origins: [origin] }
}
