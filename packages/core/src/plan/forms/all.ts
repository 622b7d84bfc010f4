import { abridge } from '../../errors.ts'
import { MAX_OCCURRENCES } from '../../limits.ts'
import { UNSEEN } from '../../state/seen.ts'
import { encodeUtf8 } from '../../text/bytes.ts'
import { linesOf } from '../../text/change.ts'
import { checksum } from '../../text/checksum.ts'
import type { Edit } from '../edit.ts'
import { markAt, showFirst } from '../guard.ts'
import { comparePoints } from '../inline.ts'
import { boundsOf, isInline, type EditPart } from '../parts.ts'
import { assertUsable, EditRefusal, type RowGroup } from '../refusal.ts'
import type { View } from '../view.ts'
import type { EditSite } from './lines.ts'
import { byteAt, type Finder, literalFinder, rangeFor, type Replacement, replacements } from './occurrences.ts'

/** How much of a line, on each side of an occurrence, is looked at to tell its kind. */
const REACH = 40
const WORD = String.raw`[\p{L}\p{N}_$]`
/** The rest of its own word, and one word or sign beyond. */
const LEAD = new RegExp(String.raw`(?:(?:${WORD}+|\S)\s*)?${WORD}*$`, 'u')
const TRAIL = new RegExp(String.raw`^${WORD}*(?:\s*[^\s\p{L}\p{N}_$])?`, 'u')

/** The files that `all` looks in. */
export interface Coverage {
  views: View[]
  /** Sentences on files that it cannot change. */
  notes: string[]
}

interface Search {
  coverage: Coverage
  /** Default: one for the edit's `old`. */
  finder: Finder | undefined
  /** How many more occurrences the call may replace. */
  limit: number
  /** What the call's other edits do in a file. */
  partsOf: (view: View) => readonly EditPart[]
}

interface FoundText {
  replacements: Map<View, Replacement[]>
  /** With those that other edits remove. */
  total: number
}

/** Refuses if there is no occurrence, or too many. */
export function findAll(site: EditSite, edit: Edit, { coverage, finder, limit, partsOf }: Search): FoundText {
  const { views, notes } = coverage
  const found: FoundText = { replacements: new Map(), total: 0 }
  for (const view of views) {
    assertUsable(view)
    const own = { ...site, view }
    const range = rangeFor(own, edit)
    const find = finder ?? literalFinder(own, range, edit)
    const all = [...replacements(own, range, find).take(limit - found.total + 1)]
    found.total += all.length
    if (found.total > limit) {
      const cause = `"all" finds more than ${MAX_OCCURRENCES} occurrences, the most that one call replaces.`
      throw new EditRefusal(site.view, 'E_BAD_OP', cause, 'Send a call for each part of the files or lines.')
    }
    const kept = withoutRemoved(all, edit, find, partsOf(view))
    if (kept.length) found.replacements.set(view, kept)
  }

  const sought = (edit.old ?? edit.regex)!
  const unreadable = describeUnreadable(views, sought)
  if (!found.total) {
    const cause = `${JSON.stringify(abridge(sought, 24))} does not occur there${edit.word ? ' as a whole word' : ''}.`
    const hint = edit.old ? '"old" is exact text. For a pattern, send "regex".' : ''
    throw new EditRefusal(site.view, 'E_BAD_OP', cause, [...notes, unreadable ?? []].flat().join(' ') || hint)
  }
  if (unreadable) site.warnings.push({ code: 'E_NOT_UTF8', message: unreadable })
  for (const message of notes) site.warnings.push({ code: 'W_NOT_CHANGED', message })
  return found
}

/** Refuses unless the agent has counted the occurrences rightly, or has seen one of each kind. */
export function assertExpected({ view }: EditSite, { count }: Edit, { replacements, total }: FoundText): void {
  const finds = `"all" finds ${total} occurrence(s)${replacements.size > 1 ? ` in ${replacements.size} file(s)` : ''}`
  const isMiscounted = count !== undefined && count !== total
  const groups = unseenKinds(replacements, isMiscounted)
  if (isMiscounted) {
    throw Object.assign(new EditRefusal(view, 'E_BAD_OP', `${finds}, not ${count}.`, 'Check them below.'), { groups })
  }
  if (count === undefined && groups.length) {
    const refusal = showFirst(view, `${finds}. Lines that this would change were not shown to you.`, [])
    throw Object.assign(refusal, { groups })
  }
  // The result shows them instead.
  for (const { kind, places } of groups) {
    for (const { origin, start } of places) origin!.unshown = { kind, line: start }
  }
}

/**
 * Leaves out the occurrences that another edit removes. If that edit's own text holds one too, the two conflict:
 * it is not plain whether that one is to be replaced. Within the new name, it plainly is not.
 */
function withoutRemoved(
  found: Replacement[],
  { text = '' }: Edit,
  find: Finder,
  others: readonly EditPart[],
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
 * A kind of which it was shown an example is left out, until someone else changes the file. With `isAll`, none is.
 */
function unseenKinds(found: ReadonlyMap<View, readonly Replacement[]>, isAll: boolean): RowGroup[] {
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
function describeUnreadable(views: readonly View[], old: string): string | undefined {
  const unreadable = /\P{ASCII}/u.test(old) ? views.filter(({ text }) => !text.isUtf8) : []
  if (!unreadable[0]) return undefined
  const names = abridge(unreadable.map(({ name }) => name).join(', '), 400)
  return `Not valid UTF-8, so "old" could not be looked for: ${names}. Name the encoding to ${unreadable[0].tools.read}.`
}
