import type { Warning } from '../errors.ts'
import { assertWithinCallLimit, assertWithinSizeLimit, MAX_OCCURRENCES } from '../limits.ts'
import { findClashes } from './clashes.ts'
import { destinationOf, type Edit, formOf } from './edit.ts'
import { assertExpected, type Coverage, findAll } from './forms/all.ts'
import { indentLines } from './forms/indent.ts'
import { createFile, insertLines, replaceLines, type EditSite } from './forms/lines.ts'
import type { Finder } from './forms/occurrences.ts'
import { replacePart } from './forms/part.ts'
import { transferLines } from './forms/transfer.ts'
import { assertDeletable } from './guard.ts'
import { inFileOrder, isInline, type EditPart, toSplices } from './parts.ts'
import { type FilePlan, type LinesPlan, planFile } from './plan.ts'
import { assertUsable, BatchRefusal, EditRefusal } from './refusal.ts'
import { noteRepeatedNeighbours } from './repairs.ts'
import { changedPieces, type Origin } from './splice.ts'
import { isAbsent, type View } from './view.ts'

/** The files of a call. One file gives one view, whichever path leads to it. */
export interface Files {
  /** The call's own `path`. */
  path: string | undefined
  at(path: string): View
  /** Undefined unless it is an edit with `all` that names a folder or a glob. */
  coveredBy(edit: Edit): Coverage | undefined
  /** The files that an edit with `delete` takes, as far as they have text. */
  deletedBy(edit: Edit): View[]
  /** Undefined unless the edit has a `regex`. */
  finderOf(edit: Edit): Finder | undefined
}

/** A move must know whether its file is deleted and what others change within its lines, and `all` what they remove. */
const TURNS: Partial<Record<Origin['form'], number>> = { delete: -1, all: 1, move: 2 }

/** Plans edits that are all addressed against the files as they are. One refusal lists every edit that fails. */
export function planEdits(files: Files, edits: readonly Edit[]): LinesPlan {
  const batch = new Batch(files, edits)
  const origins = edits.map((edit, index): Origin => ({
    edit: index,
    form: formOf(edit)!,
    old: edit.all ? edit.old : undefined,
    isRegex: edit.regex ? true : undefined,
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
  const firstEdit = (own: EditPart[]) => own.reduce((min, part) => Math.min(min, part.origins[0]!.edit), Infinity)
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

class Batch {
  readonly parts = new Map<View, EditPart[]>()
  readonly failures: [number, EditRefusal][] = []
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
      if (!(error instanceof EditRefusal)) throw error
      this.failures.push([edit, error])
    }
  }

  add(edit: Edit, origin: Origin): void {
    if (origin.form === 'rename') return
    if (origin.form === 'delete') return this.#delete(edit, origin)
    const view = this.#files.at((edit.path ?? this.#files.path)!)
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
      const lost = this.#partsOf(view).find(({ origins, start, end }) => {
        const { form } = origins[0]!
        return form !== 'all' && (form !== 'move' || start === end)
      })
      const refusal = new EditRefusal(view, 'E_BAD_OP', `edits[${deletion}] deletes the file.`, 'Drop one of the two.')
      if (lost) this.failures.push([lost.origins[0]!.edit, refusal])
      this.parts.delete(view)
    }
  }

  #delete(edit: Edit, origin: Origin): void {
    for (const view of this.#files.deletedBy(edit)) {
      this.#deleted.set(view, origin.edit)
      this.attempt(origin.edit, () => assertDeletable(view))
    }
  }

  #partsOf(view: View): EditPart[] {
    return this.parts.get(view) ?? []
  }

  #put(view: View, parts: readonly EditPart[]): void {
    // Copies and occurrences multiply a text, which must be refused before it is built.
    const texts = parts.flatMap((part) => (isInline(part) ? part.text : part.lines))
    const size = texts.reduce((sum, { length }) => sum + length, this.#newCharacters.get(view) ?? 0)
    assertWithinSizeLimit(size, `After this edit ${view.name} would be at least`)
    this.#newCharacters.set(view, size)
    assertWithinCallLimit(this.#newCharacters.values(), 'The new text of this call takes at least')
    this.parts.set(view, [...this.#partsOf(view), ...parts])
  }

  /** A second text for a new file is its footer, if lines are moved or copied there too. */
  #create(site: EditSite, edit: Edit): void {
    const { view } = site
    const isSecond = this.#partsOf(view).some(({ origins }) => origins[0]!.form === 'create')
    const destinations = this.#edits.flatMap((other) => destinationOf(other) ?? [])
    if (isSecond && !destinations.some((path) => this.#files.at(path) === view)) {
      throw new EditRefusal(view, 'E_BAD_OP', 'Another edit creates the file.', 'Send its whole text in one edit.')
    }
    this.#put(view, [createFile(site, edit, isSecond)])
  }

  #replaceAll(site: EditSite, edit: Edit): void {
    const found = findAll(site, edit, {
      coverage: this.#files.coveredBy(edit) ?? { views: [site.view], notes: [] },
      finder: this.#files.finderOf(edit),
      limit: this.#occurrencesLeft,
      partsOf: (view) => this.#partsOf(view),
    })
    this.#occurrencesLeft -= found.total
    for (const [view, parts] of found.replacements) this.#put(view, parts)
    assertExpected(site, edit, found)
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
      const gone = new Set<EditPart>(carried)
      this.parts.set(view, [...this.#partsOf(view).filter((part) => !gone.has(part)), removal])
      if (destination !== view) this.moves.push([view, destination])
    }
    this.#put(destination, [insertion])
  }
}
