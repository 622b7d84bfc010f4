import { abridge } from '../../errors.ts'
import { PARTLY_SEEN, UNSEEN } from '../../state/seen.ts'
import { linesOf, type Span } from '../../text/change.ts'
import type { Edit } from '../edit.ts'
import { assertSeen, linesNewTo, lostLines, markAt, showFirst } from '../guard.ts'
import type { InlineEdit } from '../inline.ts'
import { EditRefusal } from '../refusal.ts'
import type { View } from '../view.ts'
import type { EditSite } from './lines.ts'
import { byteAt, literalFinder, rangeFor, replacements } from './occurrences.ts'

const MAX_PLACES_LISTED = 5
const MAX_PLACES_SHOWN = 20
const SNIPPET_MARGIN = 24

/** Replaces the one occurrence of `old` in a range, or in the file. */
export function replacePart(site: EditSite, edit: Edit): InlineEdit {
  const { view } = site
  const range = rangeFor(site, edit)
  if (edit.from !== undefined && !edit.block) assertSeen(view, range, PARTLY_SEEN)
  const found = [...replacements(site, range, literalFinder(site, range, edit, true)).take(MAX_PLACES_SHOWN + 1)]
  if (edit.from === undefined || edit.block)
    return onlyOneIn(view, found, edit.old!, edit.block ? 'definition' : 'file')

  const [first] = found
  if (first && found.length === 1) return first
  const old = JSON.stringify(abridge(edit.old!, 24))
  if (!first) {
    const advice = '"old" must be exact text that occurs once in the rows from "from" to "to".'
    throw new EditRefusal(view, 'E_BAD_OP', `${old} is not in the range.`, advice, [range])
  }
  const places = found
    .slice(0, MAX_PLACES_LISTED + 1)
    .map((one, index) => (index < MAX_PLACES_LISTED ? describePlace(view, one) : 'and more'))
  const cause = `${old} occurs more than once in the range: ${places.join(', ')}.`
  const advice = 'Make "old" longer or the range shorter, or send all: true.'
  const around = first.start === range.start ? byteAt(view, first.from) : 0
  throw new EditRefusal(view, 'E_BAD_OP', cause, advice, [{ ...range, around }])
}

/** The model has quoted the text, so it need not have been shown. But it cannot have meant text that came since it looked. */
function onlyOneIn(view: View, found: InlineEdit[], old: string, where: string): InlineEdit {
  const quoted = JSON.stringify(abridge(old, 24))
  const excerpts = found
    .slice(0, MAX_PLACES_SHOWN)
    .map(({ start, end, from }) => ({ start, end, context: 1, around: byteAt(view, from) }))
  const [only, second] = found
  if (!only) {
    const advice = '"old" must be exact text, white space included.'
    throw new EditRefusal(view, 'E_BAD_OP', `${quoted} is not in the ${where}.`, advice, linesLike(view, old))
  }
  if (second) {
    const count = found.length > MAX_PLACES_SHOWN ? `over ${MAX_PLACES_SHOWN}` : found.length
    const advice = 'Add "from" with the anchor of the one that you mean, or send all: true.'
    throw new EditRefusal(view, 'E_BAD_OP', `${quoted} occurs ${count} times in the ${where}.`, advice, excerpts)
  }
  const question = [view.call.agent, 'old', only.start, view.changes.latestBesides(view.call.agent)].join()
  if (!linesNewTo(view, only).length && (!mayBeTwin(view, only) || view.questions.includes(question))) return only
  const cause = `The file has changed since you saw it, and ${quoted} may not be where you saw it.`
  throw showFirst(view, cause, excerpts, [question])
}

/** Whether the agent may mean a line that has gone: any, if it has not seen this one, or else one with the same text. */
function mayBeTwin(view: View, found: Span): boolean {
  const isUnseen = linesOf(found).some((line) => markAt(view, line) === UNSEEN)
  return lostLines(view).some(({ anchor }) => isUnseen || view.memory.wasShown(anchor, view.text.line(found.start)))
}

/** Where the first line of a text stands, if its white space is overlooked. */
function linesLike({ text }: View, old: string) {
  const squeeze = (line: string) => line.replaceAll(/\s+/g, '')
  const lines = old.trim().split('\n')
  const wanted = squeeze(lines[0]!)
  const starts = linesOf({ start: 0, end: wanted ? text.lineCount : 0 })
    .values()
    .filter((line) => squeeze(text.line(line)).includes(wanted))
  return Array.from(starts.take(2), (start) => ({
    start,
    end: Math.min(text.lineCount, start + lines.length),
    context: 0,
  }))
}

function describePlace({ text }: View, { from: { line, column } }: InlineEdit): string {
  const snippet = text.line(line).slice(Math.max(0, column - SNIPPET_MARGIN), column + 2 * SNIPPET_MARGIN)
  return `line ${line + 1} at ${JSON.stringify(snippet.trim().toWellFormed())}`
}
