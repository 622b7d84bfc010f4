import type { Warning } from '../errors.ts'
import { PARTLY_SEEN, SEEN } from '../state/seen.ts'
import { assertSeen, locateRange } from './guard.ts'
import { type InlineEdit, locateOld } from './inline.ts'
import { Refusal } from './refusal.ts'
import { noteRepeatedNeighbours, readReference, stripPastedPrefixes } from './slips.ts'
import { type Splice, splitLines } from './splice.ts'
import type { View } from './view.ts'

/** Has exactly one of `from`, `after` and `before`; `to` and `old` go with `from`. */
export interface Edit {
  from?: string
  to?: string
  after?: string
  before?: string
  old?: string
  text: string
}

/** Turns an edit's anchors into lines, once it has passed the seen guard. */
export function resolveEdit(view: View, edit: Edit, warnings: Warning[]): Splice | InlineEdit {
  const first = readReference(edit.from ?? edit.after ?? edit.before ?? '', warnings)
  const last = edit.to === undefined ? first : readReference(edit.to, warnings)
  const { isReversed, ...addressed } = locateRange(view, first, last)
  if (isReversed) warnings.push({ code: 'E_BAD_OP', message: 'The ends of a range were reversed, and were swapped.' })
  const replacesWholeLines = edit.from !== undefined && edit.old === undefined
  assertSeen(view, addressed, replacesWholeLines ? SEEN : PARTLY_SEEN)

  if (edit.old !== undefined) {
    const text = stripPastedPrefixes(view, addressed, edit.text.split('\n'), warnings).join('\n')
    return locateOld(view.text, addressed, edit.old, text)
  }
  const sent = splitLines(edit.text)
  if (!replacesWholeLines && !sent.lines.length) {
    throw new Refusal('E_BAD_OP', 'There is no text to insert.', 'To insert a blank line, send "\\n".')
  }
  const lines = stripPastedPrefixes(view, addressed, sent.lines, warnings)
  // An empty file's one row is no line, so there is nothing to insert beside.
  const start = edit.after === undefined || view.text.isEmpty ? addressed.start : addressed.end
  const range = replacesWholeLines || view.text.isEmpty ? addressed : { start, end: start }
  noteRepeatedNeighbours(view, range, lines, warnings)
  return { ...range, ...sent, lines, addressed }
}
