import { abridge, type Warning } from '../errors.ts'
import { assertWithinCallLimit, assertWithinSizeLimit, MAX_OCCURRENCES } from '../limits.ts'
import { findClashes } from './clashes.ts'
import { type Edit, formOf } from './edit.ts'
import { assertShown, describeUnreadable, findAll, withoutRemoved } from './forms/all.ts'
import { indentLines } from './forms/indent.ts'
import { createFile, insertLines, replaceLines, type Scope } from './forms/lines.ts'
import { replacePart } from './forms/part.ts'
import { transferLines } from './forms/transfer.ts'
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
  /** If an edit with `all` names a folder, the files in it that may hold its text. */
  inFolderOf(edit: Edit): View[] | undefined
}

/** `all` must know what other edits remove, and a move what they change within its lines. */
const TURNS: Partial<Record<Origin['form'], number>> = { all: 1, move: 2 }

/** Plans edits that are all addressed against the files as they are. One refusal lists every edit that fails. */
export function planEdits(files: Files, edits: readonly Edit[]): Plan {
  const batch = new Batch(files)
  const origins = edits.map((edit, index): Origin => ({
    edit: index,
    form: formOf(edit)!,
    old: edit.all ? edit.old : undefined,
  }))
  for (const origin of origins.sort((a, b) => (TURNS[a.form] ?? 0) - (TURNS[b.form] ?? 0))) {
    batch.attempt(origin.edit, () => batch.add(edits[origin.edit]!, origin))
  }
  const { parts, failures, warnings, moves } = batch
  for (const own of parts.values()) own.sort(inFileOrder)
  failures.push(...findClashes(parts))
  if (failures.length) throw new BatchRefusal(failures, edits.length)

  const waveOf = orderOfWriting(moves)
  const firstEdit = (own: Part[]) => own.reduce((min, part) => Math.min(min, part.origins[0]!.edit), Infinity)
  const plans: FilePlan[] = []
  for (const [view, sorted] of [...parts].sort(([, a], [, b]) => firstEdit(a) - firstEdit(b))) {
    const splices = toSplices(view.text, sorted)
    noteRepeatedNeighbours(view, splices, warnings)
    const pieces = changedPieces(view.text, splices)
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
  #occurrencesLeft = MAX_OCCURRENCES

  constructor(files: Files) {
    this.#files = files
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
    const view = this.#files.at((edit.path ?? this.#files.path)!)
    const scope = { view, origin, warnings: this.warnings }
    const { from, to, text = '', old = '', indent = 0, word } = edit
    if (origin.form === 'create') return this.#create(scope, edit)
    if (origin.form === 'all') return this.#replaceAll(scope, edit)
    assertUsable(view)
    if (from === undefined) return this.#put(view, [insertLines(scope, edit, text)])
    if (origin.form === 'lines') return this.#put(view, [replaceLines(scope, from, to, text)])
    if (origin.form === 'part') return this.#put(view, [replacePart(scope, from, to, { old, text, word })])
    if (origin.form === 'indent') return this.#put(view, indentLines(scope, from, to, indent))
    this.#transfer(scope, from, edit)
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

  #create(scope: Scope, { path, text = '' }: Edit): void {
    const { view } = scope
    const isCreated = this.#partsOf(view).some(({ origins }) => origins[0]!.form === 'create')
    if (isAbsent(view) && !isCreated) return this.#put(view, [createFile(scope, text)])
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

  #replaceAll(scope: Scope, edit: Edit): void {
    const { from, to, old = '', text = '', word } = edit
    const substitution = { old, text, word }
    const before = this.#occurrencesLeft
    const views = this.#files.inFolderOf(edit) ?? [scope.view]
    for (const view of views) {
      assertUsable(view)
      const found = [...findAll({ ...scope, view }, { ...substitution, from, to }).take(this.#occurrencesLeft + 1)]
      if ((this.#occurrencesLeft -= found.length) < 0) {
        const cause = `"all" finds more than ${MAX_OCCURRENCES} occurrences, the most that one call replaces.`
        throw new Refusal(scope.view, 'E_BAD_OP', cause, 'Send a call for each part of the files or lines.')
      }
      const edits = withoutRemoved(found, substitution, this.#partsOf(view))
      if (!edits.length) continue
      this.attempt(scope.origin.edit, () => assertShown(view, edits))
      this.#put(view, edits)
    }
    const gap = describeUnreadable(views, old)
    if (gap) this.warnings.push({ code: 'E_NOT_UTF8', message: gap })
    if (this.#occurrencesLeft < before) return
    const cause = `${JSON.stringify(abridge(old, 24))} does not occur there${word ? ' as a whole word' : ''}.`
    throw new Refusal(scope.view, 'E_BAD_OP', cause, gap ?? '"old" is exact text, not a pattern.')
  }

  #transfer(scope: Scope, from: string, { to, indent, move_to: moveTo, copy_to: copyTo }: Edit): void {
    const { view } = scope
    const { path, ...place } = (moveTo ?? copyTo)!
    const destination = path === undefined ? view : this.#files.at(path)
    if (!isAbsent(destination) || (place.after ?? place.before) !== undefined) assertUsable(destination)
    const transfer = { from, to, indent, place, destination }
    const { insertion, removal, carried } = transferLines(scope, transfer, moveTo ? this.#partsOf(view) : [])
    if (moveTo) {
      const gone = new Set<Part>(carried)
      this.parts.set(view, [...this.#partsOf(view).filter((part) => !gone.has(part)), removal])
      if (destination !== view) this.moves.push([view, destination])
    }
    this.#put(destination, [insertion])
  }
}
