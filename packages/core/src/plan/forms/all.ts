import { abridge } from '../../errors.ts'
import { UNSEEN } from '../../state/seen.ts'
import { encodeUtf8 } from '../../text/bytes.ts'
import { linesOf } from '../../text/change.ts'
import { checksum } from '../../text/checksum.ts'
import type { Edit } from '../edit.ts'
import { markAt } from '../guard.ts'
import { comparePoints } from '../inline.ts'
import { boundsOf, isInline, type Part } from '../parts.ts'
import type { RowGroup } from '../refusal.ts'
import type { View } from '../view.ts'
import { byteAt, type Finder, type Replacement } from './occurrences.ts'

/** How much of a line, on each side of an occurrence, is looked at to tell its kind. */
const REACH = 40
const WORD = String.raw`[\p{L}\p{N}_$]`
/** The rest of its own word, and one word or sign beyond. */
const LEAD = new RegExp(String.raw`(?:(?:${WORD}+|\S)\s*)?${WORD}*$`, 'u')
const TRAIL = new RegExp(String.raw`^${WORD}*(?:\s*[^\s\p{L}\p{N}_$])?`, 'u')

/**
 * Leaves out the occurrences that another edit removes. If that edit's own text holds one too, the two conflict:
 * it is not plain whether that one is to be replaced. Within the new name, it plainly is not.
 */
export function withoutRemoved(
  found: Replacement[],
  { text = '' }: Edit,
  find: Finder,
  others: readonly Part[],
): Replacement[] {
  const holdsOne = (typed: string) => !Iterator.from(find(`${typed}\n`)).next().done
  const removed = others
    .filter((part) => ['lines', 'part'].includes(part.origins[0]!.form))
    .filter((part) => {
      const typed = isInline(part) ? part.text : part.lines.join('\n')
      return !typed || !holdsOne(text && holdsOne(text) ? typed.replaceAll(text, '\0') : typed)
    })
    .map(boundsOf)
  return found.filter(
    ({ from, to }) =>
      !removed.some((outer) => comparePoints(outer.from, from) <= 0 && comparePoints(to, outer.to) <= 0),
  )
}

/**
 * The occurrences on lines that the agent has not seen, by what stands round them, the rarest kind first.
 * A kind of which it was shown an example is left out, until someone else changes the file.
 */
export function unseenKinds(found: ReadonlyMap<View, readonly Replacement[]>, isAll = false): RowGroup[] {
  const places = [...found].flatMap(([view, edits]) =>
    edits.flatMap((edit) => {
      if (!isAll && linesOf(edit).every((line) => markAt(view, line) !== UNSEEN)) return []
      const { from, to, start, end, shape } = edit
      const lead = LEAD.exec(view.text.line(from.line).slice(Math.max(0, from.column - REACH), from.column))![0]
      const trail = TRAIL.exec(view.text.line(to.line).slice(to.column, to.column + REACH))![0]
      const kind = (lead + shape + trail).trim().toWellFormed()
      const { agent } = view.call
      const question = [agent, 'all', checksum(encodeUtf8(kind)), view.changes.latestBesides(agent)].join()
      const isSettled = !isAll && view.questions.includes(question)
      return isSettled
        ? []
        : [{ view, kind, question, origin: edit.origins[0], start, end, around: () => byteAt(view, from) }]
    }),
  )
  return byKind(places)
}

export const byKind = (places: (RowGroup['places'][number] & { kind: string })[]): RowGroup[] =>
  Array.from(
    Map.groupBy(places, ({ kind }) => kind),
    ([kind, own]) => ({ kind, places: own }),
  ).sort((a, b) => a.places.length - b.places.length)

/** Undefined unless `old` could be in one of the files in an encoding that nobody has named. */
export function describeUnreadable(views: readonly View[], old: string): string | undefined {
  const unreadable = /\P{ASCII}/u.test(old) ? views.filter(({ text }) => !text.isUtf8) : []
  if (!unreadable[0]) return undefined
  const names = abridge(unreadable.map(({ name }) => name).join(', '), 400)
  return `Not valid UTF-8, so "old" could not be looked for: ${names}. Name the encoding to ${unreadable[0].tools.read}.`
}
