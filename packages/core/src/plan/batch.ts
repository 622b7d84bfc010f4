import { abridge, type Warning } from '../errors.ts'
import { assertWithinCallLimit, assertWithinSizeLimit, MAX_OCCURRENCES } from '../limits.ts'
import { findClashes } from './clashes.ts'
import { type Edit, formOf } from './edit.ts'
import { describeUnreadable, unseenKinds, withoutRemoved } from './forms/all.ts'
import { indentLines } from './forms/indent.ts'
import { createFile, insertLines, replaceLines, type EditSite } from './forms/lines.ts'
import { type Finder, literalFinder, rangeFor, type Replacement, replacements } from './forms/occurrences.ts'
import { replacePart } from './forms/part.ts'
import { transferLines } from './forms/transfer.ts'
import { assertDeletable, showFirst } from './guard.ts'
import { inFileOrder, isInline, type Part, toSplices } from './parts.ts'
import { type FilePlan, type Plan, planFile } from './plan.ts'
import { BatchRefusal, Refusal } from './refusal.ts'
import { noteRepeatedNeighbours } from './repairs.ts'
import { changedPieces, type Origin } from './splice.ts'
import { isAbsent, type View } from './view.ts'

/** The files of a call. One file gives one view, whichever path leads to it. */
export interface Files {
  /** The call's own `path`. */
  path: string | undefined
  at(path: string): View
  /** If an edit with `all` names a folder or a glob: the files that may hold its text, and words on any that it cannot change. */
  coveredBy(edit: Edit): { views: View[]; notes: string[] } | undefined
  /** The files that an edit with `delete` takes, as far as they have text. */
  deletedBy(edit: Edit): View[]
  finderOf(edit: Edit): Finder | undefined
}

/** `all` must know what other edits remove, and a move what they change within its lines. */
const TURNS: Partial<Record<Origin['form'], number>> = { delete: -1, all: 1, move: 2 }

/** Plans edits that are all addressed against the files as they are. One refusal lists every edit that fails. */
export function planEdits(files: Files, edits: readonly Edit[]): Plan {
  const batch = new Batch(files, edits)
  const origins = edits.map((edit, index): Origin => ({
    edit: index,
    form: formOf(edit)!,
    old: edit.all ? edit.old : undefined,
  }))
  for (const origin of origins.sort((a, b) => (TURNS[a.form] ?? 0) - (TURNS[b.form] ?? 0))) {
    batch.attempt(origin.edit, () => batch.add(edits[origin.edit]!, origin))
  }
  const { parts, failures, warnings, moves } = batch
  batch.leaveOutDeleted()
  for (const own of parts.values()) own.sort(inFileOrder)
  failures.push(...findClashes(parts))
  if (failures.length) throw new BatchRefusal(failures, edits.length)

  const waveOf = orderOfWriting(moves)
  const firstEdit = (own: Part[]) => own.reduce((min, part) => Math.min(min, part.origins[0]!.edit), Infinity)
  const plans: FilePlan[] = []
  for (const [view, sorted] of [...parts].sort(([, a], [, b]) => firstEdit(a) - firstEdit(b))) {
    const splices = toSplices(view.text, sorted)
    noteRepeatedNeighbours(view, splices, warnings)
    const pieces = changedPieces(view.text, splices, view.template?.ending)
    batch.attempt(firstEdit(sorted), () => plans.push(...planFile(view, pieces, waveOf(view))))
  }
  if (failures.length) throw new BatchRefusal(failures, edits.length)
  return { files: plans, warnings }
}

/**
 * Each file's wave. One that receives moved lines comes before the one that gives them up, so that they are always in
 * some file. Other new files come last, since not every host could remove them again.
 */
function orderOfWriting(moves: readonly [from: View, to: View][]): (view: View) => number {
  const waves = new Map<View, number>()
  // Files that exchange lines have no such order, and never settle. The log holds their lines meanwhile.
  for (let round = 0; round < moves.length; round++) {
    for (const [from, to] of moves) waves.set(to, Math.min(waves.get(to) ?? 0, (waves.get(from) ?? 0) - 1))
  }
  return (view) => waves.get(view) ?? (isAbsent(view) ? 1 : 0)
}

/** A file that is missing or not text fails its own edits, and the refusal goes on to list the others. */
function assertUsable(view: View): void {
  const { problem } = view
  if (!problem) return
  if (problem.code === 'E_ACCESS') throw problem
  throw new Refusal(view, problem.code, problem.message.replace(`[${problem.code}] `, ''), '')
}

class Batch {
  readonly parts = new Map<View, Part[]>()
  readonly failures: [number, Refusal][] = []
  readonly warnings: Warning[] = []
  readonly moves: [from: View, to: View][] = []
  readonly #files: Files
  readonly #newCharacters = new Map<View, number>()
  readonly #edits: readonly Edit[]
  /** Each file that goes, with the edit that deletes it. */
  readonly #deleted = new Map<View, number>()
  #occurrencesLeft = MAX_OCCURRENCES

  constructor(files: Files, edits: readonly Edit[]) {
    this.#files = files
    this.#edits = edits
  }

  attempt(edit: number, work: () => void): void {
    try {
      work()
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      this.failures.push([edit, error])
    }
  }

  add(edit: Edit, origin: Origin): void {
    if (origin.form === 'rename') return
    if (origin.form === 'delete') return this.#delete(edit, origin)
    const view = this.#viewOf(edit)
    const site = { view, origin, warnings: this.warnings }
    const { from, text = '', indent = 0 } = edit
    if (origin.form === 'create') return this.#create(site, edit)
    if (origin.form === 'all') return this.#replaceAll(site, edit)
    assertUsable(view)
    if (origin.form === 'part') return this.#put(view, [replacePart(site, edit)])
    if (from === undefined) return this.#put(view, [insertLines(site, edit, text)])
    if (origin.form === 'lines') return this.#put(view, [replaceLines(site, edit, text)])
    if (origin.form === 'indent') return this.#put(view, indentLines(site, edit, indent))
    this.#transfer(site, edit)
  }

  /** Lines may be moved out of a file that goes, and `all` passes over it. Any other edit of it would be lost. */
  leaveOutDeleted(): void {
    for (const [view, deletion] of this.#deleted) {
      for (const part of this.#partsOf(view)) {
        const { form, edit } = part.origins[0]!
        if (form === 'all' || (form === 'move' && part.start < part.end)) continue
        this.failures.push([
          edit,
          new Refusal(view, 'E_BAD_OP', `edits[${deletion}] deletes the file.`, 'Drop one of the two.'),
        ])
        break
      }
      this.parts.delete(view)
    }
  }

  #delete(edit: Edit, origin: Origin): void {
    for (const view of this.#files.deletedBy(edit)) {
      this.#deleted.set(view, origin.edit)
      this.attempt(origin.edit, () => assertDeletable(view))
    }
  }

  #viewOf({ path }: Pick<Edit, 'path'>): View {
    return this.#files.at((path ?? this.#files.path)!)
  }

  #partsOf(view: View): Part[] {
    return this.parts.get(view) ?? []
  }

  #put(view: View, parts: readonly Part[]): void {
    // Copies and occurrences multiply a text, which must be refused before it is built.
    const texts = parts.flatMap((part) => (isInline(part) ? part.text : part.lines))
    const size = texts.reduce((sum, { length }) => sum + length, this.#newCharacters.get(view) ?? 0)
    assertWithinSizeLimit(size, `After this edit ${view.name} would be at least`)
    this.#newCharacters.set(view, size)
    assertWithinCallLimit(this.#newCharacters.values(), 'The new text of this call takes at least')
    this.parts.set(view, [...this.#partsOf(view), ...parts])
  }

  #create(site: EditSite, { path, text = '' }: Edit): void {
    const { view } = site
    const isCreated = this.#partsOf(view).some(({ origins }) => origins[0]!.form === 'create')
    const receivesLines = ({ move_to: moveTo, copy_to: copyTo }: Edit) =>
      (moveTo ?? copyTo)?.path !== undefined && this.#viewOf((moveTo ?? copyTo)!) === view
    if (isAbsent(view) && (!isCreated || this.#edits.some(receivesLines)))
      return this.#put(view, [createFile(site, text, isCreated)])
    if (view.problem?.code === 'E_ACCESS') throw view.problem
    if (isCreated)
      throw new Refusal(view, 'E_BAD_OP', 'Another edit creates the file.', 'Send its whole text in one edit.')
    const advice = 'To change a file, name lines with "from", "after" or "before".'
    // With no path of its own, it more likely lost its anchor.
    if (path === undefined) {
      throw new Refusal(
        view,
        'E_BAD_SHAPE',
        'An edit with only "text" has none of the forms for a file that exists.',
        advice,
      )
    }
    throw new Refusal(view, 'E_BAD_OP', 'It already exists.', advice)
  }

  #replaceAll(site: EditSite, edit: Edit): void {
    const { old, regex, word, count } = edit
    const { views, notes } = this.#files.coveredBy(edit) ?? { views: [site.view], notes: [] }
    const found = new Map<View, Replacement[]>()
    let total = 0
    for (const view of views) {
      assertUsable(view)
      const own = { ...site, view }
      const range = rangeFor(own, edit)
      const find = this.#files.finderOf(edit) ?? literalFinder(own, range, edit)
      const all = [...replacements(own, range, find).take(this.#occurrencesLeft + 1)]
      if ((this.#occurrencesLeft -= all.length) < 0) {
        const cause = `"all" finds more than ${MAX_OCCURRENCES} occurrences, the most that one call replaces.`
        throw new Refusal(site.view, 'E_BAD_OP', cause, 'Send a call for each part of the files or lines.')
      }
      total += all.length
      const kept = withoutRemoved(all, edit, find, this.#partsOf(view))
      if (kept.length) found.set(view, kept)
    }
    const gap = describeUnreadable(views, (old ?? regex)!)
    if (!total) {
      const cause = `${JSON.stringify(abridge((old ?? regex)!, 24))} does not occur there${word ? ' as a whole word' : ''}.`
      const advice = [...notes, ...(gap ? [gap] : [])].join(' ') || (old ? '"old" is exact text, not a pattern.' : '')
      throw new Refusal(site.view, 'E_BAD_OP', cause, advice)
    }
    if (gap) this.warnings.push({ code: 'E_NOT_UTF8', message: gap })
    for (const message of notes) this.warnings.push({ code: 'W_NOT_CHANGED', message })
    for (const [view, edits] of found) this.#put(view, edits)

    const finds = `"all" finds ${total} occurrence(s)${views.length > 1 ? ` in ${found.size} file(s)` : ''}`
    if (count !== undefined && count !== total) {
      const refusal = new Refusal(site.view, 'E_BAD_OP', `${finds}, not ${count}.`, 'Check them below.')
      throw Object.assign(refusal, { groups: unseenKinds(found, true) })
    }
    const groups = unseenKinds(found)
    if (groups.length && count === undefined) {
      throw Object.assign(showFirst(site.view, `${finds}. Lines that this would change were not shown to you.`, []), {
        groups,
      })
    }
    for (const { kind, places } of groups)
      for (const { origin, start } of places) origin!.unshown = { kind, line: start }
  }

  #transfer(site: EditSite, { from, to, block, indent, move_to: moveTo, copy_to: copyTo }: Edit): void {
    const { view } = site
    const { path, ...place } = (moveTo ?? copyTo)!
    const destination = path === undefined ? view : this.#files.at(path)
    if (!isAbsent(destination) || (place.after ?? place.before) !== undefined) assertUsable(destination)
    site.origin.tie = this.#deleted.get(view)
    const transfer = { from, to, block, indent, place, destination }
    const { insertion, removal, carried } = transferLines(site, transfer, moveTo ? this.#partsOf(view) : [])
    if (moveTo) {
      const gone = new Set<Part>(carried)
      this.parts.set(view, [...this.#partsOf(view).filter((part) => !gone.has(part)), removal])
      if (destination !== view) this.moves.push([view, destination])
    }
    this.#put(destination, [insertion])
  }
}
