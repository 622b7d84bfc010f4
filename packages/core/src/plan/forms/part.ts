import { abridge } from '../../errors.ts'
import { PARTLY_SEEN } from '../../state/seen.ts'
import { assertSeen } from '../guard.ts'
import type { InlineEdit } from '../inline.ts'
import { Refusal } from '../refusal.ts'
import type { View } from '../view.ts'
import type { Scope } from './lines.ts'
import { byteAt, occurrences, rangeFor, type Substitution } from './occurrences.ts'

const MAX_PLACES_LISTED = 5
const SNIPPET_MARGIN = 24

/** Replaces the one occurrence of `old` in a range. */
export function replacePart(
  scope: Scope,
  from: string,
  to: string | undefined,
  substitution: Substitution,
): InlineEdit {
  const { view } = scope
  const range = rangeFor(scope, from, to, substitution.old)
  assertSeen(view, range, PARTLY_SEEN)

  const found = [...occurrences(scope, range, substitution, true).take(MAX_PLACES_LISTED + 1)]
  const [first] = found
  if (first && found.length === 1) return first
  const old = JSON.stringify(abridge(substitution.old, 24))
  if (!first) {
    const advice = '"old" must be exact text that occurs once in the rows from "from" to "to".'
    throw new Refusal(view, 'E_BAD_OP', `${old} is not in the range.`, advice, [range])
  }
  const places = found.map((edit, index) => (index < MAX_PLACES_LISTED ? describePlace(view, edit) : 'and more'))
  const cause = `${old} occurs more than once in the range: ${places.join(', ')}.`
  const advice = 'Make "old" longer or the range shorter, or send all: true.'
  const around = first.start === range.start ? byteAt(view, first.from) : 0
  throw new Refusal(view, 'E_BAD_OP', cause, advice, [{ ...range, around }])
}

function describePlace({ text }: View, { from: { line, column } }: InlineEdit): string {
  const snippet = text.line(line).slice(Math.max(0, column - SNIPPET_MARGIN), column + 2 * SNIPPET_MARGIN)
  return `line ${line + 1} at ${JSON.stringify(snippet.trim().toWellFormed())}`
}
