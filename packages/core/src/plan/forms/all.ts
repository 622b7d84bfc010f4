import { abridge } from '../../errors.ts'
import { UNSEEN } from '../../state/seen.ts'
import { linesOf } from '../../text/change.ts'
import { markAt, showFirst } from '../guard.ts'
import { comparePoints, type InlineEdit } from '../inline.ts'
import { boundsOf, isInline, type Part } from '../parts.ts'
import type { View } from '../view.ts'
import type { Scope } from './lines.ts'
import { byteAt, occurrences, offsetsOf, rangeFor, type Substitution } from './occurrences.ts'

/** An edit for each occurrence in a range or a file. */
export function findAll(
  scope: Scope,
  { from, to, ...substitution }: Substitution & { from?: string; to?: string },
): Generator<InlineEdit> {
  const whole = { start: 0, end: scope.view.text.lineCount }
  const range = from === undefined ? whole : rangeFor(scope, from, to, substitution.old)
  return occurrences(scope, range, substitution)
}

/**
 * Leaves out the occurrences that another edit removes. If that edit's own text holds `old`, the two conflict:
 * it is not plain whether that one is to be replaced too. Within the new name, it plainly is not.
 */
export function withoutRemoved(found: InlineEdit[], substitution: Substitution, others: readonly Part[]): InlineEdit[] {
  const { old, text } = substitution
  const holdsOld = (typed: string) =>
    !offsetsOf(text.includes(old) ? typed.replaceAll(text, '\0') : typed, substitution).next().done
  const removed = others
    .filter((part) => ['lines', 'part'].includes(part.origins[0]!.form))
    .filter((part) => !holdsOld(isInline(part) ? part.text : part.lines.join('\n')))
    .map(boundsOf)
  return found.filter(
    ({ from, to }) =>
      !removed.some((outer) => comparePoints(outer.from, from) <= 0 && comparePoints(to, outer.to) <= 0),
  )
}

/** Refuses, with just the lines that lack, unless the agent was shown each line that would change. */
export function assertShown(view: View, edits: readonly InlineEdit[]): void {
  const unseen = edits.filter((edit) => linesOf(edit).some((line) => markAt(view, line) === UNSEEN))
  const excerpts = Array.from(Map.groupBy(unseen, ({ start }) => start).values(), (sharing) => ({
    start: sharing[0]!.start,
    end: sharing.at(-1)!.end,
    context: 0,
    around: byteAt(view, sharing[0]!.from),
  }))
  if (!excerpts.length) return
  throw showFirst(view, 'Lines that this would change were not shown to you.', excerpts)
}

/** Undefined unless `old` could be in one of the files in an encoding that nobody has named. */
export function describeUnreadable(views: readonly View[], old: string): string | undefined {
  const unreadable = /\P{ASCII}/u.test(old) ? views.filter(({ text }) => !text.isUtf8) : []
  if (!unreadable[0]) return undefined
  const names = abridge(unreadable.map(({ name }) => name).join(', '), 400)
  return `Not valid UTF-8, so "old" could not be looked for: ${names}. Name the encoding to ${unreadable[0].tools.read}.`
}
