// What several changes come to together, less what others did in between. A review shows it and a revert inverts it.
import {
  type ChangeNote,
  type ChangeSet,
  changesAnything,
  changesMode,
  type ChangeStore,
  diffBytes,
  type FileChange,
  type FileSide,
  type Hunk,
  invertHunks,
  isBinary,
  isSameContent,
  mapLine,
  pathOf,
  rebase,
} from '@hashline/core'
import type { SqliteChanges } from '@hashline/store'
import { byPath, isKept } from './files.ts'
import { type Lineage, lineagesOf, relatedTo, type Selected, type LineageStep } from './selection.ts'

export interface Total {
  /** Oldest first. */
  changes: Pick<ChangeSet, 'id' | 'kind' | 'author' | 'time' | 'label' | 'turn' | 'callId'>[]
  /** No folders. A file comes twice only if someone else's edit in between overlaps. */
  files: TotalFile[]
  added: number
  removed: number
  /** False if more may have changed than it shows. The notes say why. */
  isWhole: boolean
  notes: ChangeNote[]
}

export interface TotalFile {
  /** The same for as long as the file's total is. */
  id: string
  before?: FileSide
  after?: FileSide
  /** The ids of the changes that made it. */
  changes: string[]
  isBinary: boolean
  /** False if it was too large to keep, or its bytes are damaged. */
  isKept: boolean
  added: number
  removed: number
  hunks: TotalHunk[]
  /** The revert that took it back, and still stands. */
  revertedBy?: string
  /** Both texts, if they were asked for: as UTF-8, without line endings. */
  lines?: { before: string[]; after: string[] }
  /** Both sides of a text file or a link, if they were asked for. An absent side is empty. */
  bytes?: { before: Uint8Array; after: Uint8Array }
}

/** What to give of each file besides its hunks. */
export interface Detail {
  lines?: boolean
  bytes?: boolean
}

export interface TotalHunk extends Hunk {
  id: string
  changes: string[]
  revertedBy?: string
}

/** Some of the steps of a lineage, as one. */
export interface Stretch {
  before?: FileSide
  after?: FileSide
  steps: LineageStep[]
}

/** With its bytes, which are empty for an absent side, and undefined if they are not kept. */
export interface OpenPart extends Stretch {
  id: string
  old?: Uint8Array
  now?: Uint8Array
  /** Whether every side that it has is a file that can be merged by lines. */
  isText: boolean
  hunks: Hunk[]
}

export const hunkId = ({ id }: OpenPart, index: number): string => `${id}.${index + 1}`

/** The store's contents, and those that were worked out and are in no store. */
export class Texts {
  readonly made = new Map<string, Uint8Array>()
  readonly #store: ChangeStore

  constructor(store: ChangeStore) {
    this.#store = store
  }

  async of(side: FileSide | undefined): Promise<Uint8Array | undefined> {
    if (!side || side.type === 'folder') return new Uint8Array()
    return side.hash ? (this.made.get(side.hash) ?? this.#store.content(side.hash)) : undefined
  }

  /** The side, with these bytes. */
  with(side: FileSide, bytes: Uint8Array): FileSide {
    const hash = this.#store.hash(bytes)
    this.made.set(hash, bytes)
    return { ...side, hash, size: bytes.length }
  }

  async open(part: Stretch): Promise<OpenPart> {
    const { before, after } = part
    const [old, now] = [await this.of(before), await this.of(after)]
    const isFile = [before, after].every((side) => !side || side.type === 'file')
    const isText = isFile && old !== undefined && now !== undefined && !isBinary(old) && !isBinary(now)
    const names = [before, after].map((side) => side && [side.path, side.type, side.hash])
    const id = this.#store.hash(Buffer.from(JSON.stringify([names, part.steps.at(-1)?.change.id]))).slice(0, 12)
    return { ...part, id, old, now, isText, hunks: isText ? diffBytes(old, now) : [] }
  }
}

/** Oldest first. Usually one. */
export async function partsOf({ steps }: Lineage, texts: Texts): Promise<Stretch[]> {
  let parts: Stretch[] = steps.map((step) => ({ before: step.file.before, after: step.file.after, steps: [step] }))
  // Steps that follow each other directly are joined first, since one may take back what another did.
  for (const canRebase of [false, true]) {
    const joined: Stretch[] = []
    for (const earlier of parts.toReversed()) {
      const both = joined[0] && (await join(earlier, joined[0], canRebase ? texts : undefined))
      if (both) joined[0] = both
      else joined.unshift(earlier)
    }
    parts = joined
  }
  return parts.filter(
    ({ before, after }) => !isKept(before) || !isKept(after) || changesAnything({ before, after, hunks: [] }),
  )
}

/** With `texts`, an edit that someone else made in between is taken to have come before both. */
async function join(earlier: Stretch, later: Stretch, texts: Texts | undefined): Promise<Stretch | undefined> {
  const { before: first, after: second } = earlier
  const { before: third } = later
  const joined = (before: FileSide | undefined) => ({
    before,
    after: later.after,
    steps: [...earlier.steps, ...later.steps],
  })
  const meets = isSameContent(second, third)
  const isRemoded = changesMode({ before: second, after: third, hunks: [] })
  if (meets && second?.path === third?.path && !isRemoded) return joined(first)
  if (!texts || !first || !second || !third || [first, second, third].some(({ type }) => type !== 'file'))
    return undefined
  const isRenamed = first.path !== second.path
  if ((isRenamed && second.path !== third.path) || (isRemoded && changesMode({ ...earlier, hunks: [] })))
    return undefined

  const side = { ...first, path: isRenamed ? first.path : third.path, mode: isRemoded ? third.mode : first.mode }
  if (meets) return joined(side)
  const [{ old, now, hunks, isText }, current] = [await texts.open(earlier), await texts.of(third)]
  if (!isText || !current) return undefined
  const { bytes, clashes } = rebase({ before: now!, after: old!, hunks: invertHunks(hunks) }, current)
  return clashes.length ? undefined : joined(texts.with(side, bytes))
}

export async function describe(part: OpenPart, texts: Texts, detail: Detail = {}): Promise<TotalFile> {
  const { id, before, after, old, now, isText, steps } = part
  const changes = [...new Set(steps.map(({ change }) => change.id))]
  const spans = changes.length > 1 && part.hunks.length ? await spansOf(steps, texts) : []
  const hunks = part.hunks.map((hunk, index) => {
    // A hunk that only touches a change's lines is that change's only if none overlaps it.
    const madeBy = (reach: number) =>
      spans.filter(({ start, end }) => start < hunk.newEnd + reach && hunk.newStart < end + reach)
    const makers = [madeBy(0), madeBy(1)].find(({ length }) => length)
    return { ...hunk, id: hunkId(part, index), changes: makers ? [...new Set(makers.map((span) => span.id))] : changes }
  })
  const isFileKept = old !== undefined && now !== undefined
  const isFileBinary = isFileKept && (isBinary(old) || isBinary(now))
  return {
    id,
    before,
    after,
    changes,
    isBinary: isFileBinary,
    isKept: isFileKept,
    added: hunks.reduce((sum, { newStart, newEnd }) => sum + newEnd - newStart, 0),
    removed: hunks.reduce((sum, { start, end }) => sum + end - start, 0),
    hunks,
    ...(detail.bytes && isFileKept && !isFileBinary && { bytes: { before: old, after: now } }),
    ...(detail.lines && isText && { lines: { before: linesOf(old!), after: linesOf(now!) } }),
  }
}

function linesOf(bytes: Uint8Array): string[] {
  const lines = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes).split(/\r?\n/)
  return lines.at(-1) ? lines : lines.slice(0, -1)
}

/** The lines that each step wrote, as they are numbered after the last. */
async function spansOf(steps: readonly LineageStep[], texts: Texts) {
  let spans: { id: string; start: number; end: number }[] = []
  const follow = (hunks: readonly Hunk[]) =>
    (spans = spans.map(({ id, start, end }) => ({
      id,
      start: mapLine(hunks, start),
      end: start < end ? mapLine(hunks, end - 1) + 1 : mapLine(hunks, start),
    })))
  for (const [index, { change, file }] of steps.entries()) {
    const last = steps[index - 1]?.file.after
    if (last && !isSameContent(last, file.before))
      follow((await texts.open({ before: last, after: file.before, steps: [] })).hunks)
    follow(file.hunks)
    for (const { newStart, newEnd } of file.hunks) spans.push({ id: change.id, start: newStart, end: newEnd })
  }
  return spans
}

/** The reverts of the selected changes, and of those reverts, oldest first. */
export async function revertsOf(log: SqliteChanges, selected: Selected): Promise<ChangeSet[]> {
  const ids = new Set(selected.entries.map(({ id }) => id))
  const changes = (await relatedTo(log, selected)).map(({ change }) => change)
  return changes.filter(
    ({ kind, id, reverts }) => kind === 'revert' && reverts?.some((of) => ids.has(of)) && ids.add(id),
  )
}

/** For each id of a file or a hunk, the revert that took it back and has not been taken back itself. */
function standingReverts(related: Selected['entries']): Map<string, string> {
  const reverted = new Set<string>()
  const byPart = new Map<string, string>()
  for (const { change } of related.toReversed()) {
    if (reverted.has(change.id)) continue
    if (!change.isPartial) for (const id of change.reverts ?? []) reverted.add(id)
    for (const id of change.revertedHunks ?? []) if (!byPart.has(id)) byPart.set(id, change.id)
  }
  return byPart
}

export const notKept = (file: Pick<FileChange, 'before' | 'after'>): string =>
  `${pathOf({ ...file, hunks: [] })} ${isKept(file.before) && isKept(file.after) ? 'is damaged in history' : 'was too large to keep, or could not be read'}.`

export async function totalOf(log: SqliteChanges, selected: Selected, detail?: Detail): Promise<Total> {
  const related = await relatedTo(log, selected)
  const reverts = standingReverts(related)
  const files: TotalFile[] = []
  for (const lineage of lineagesOf(selected, related).filter(({ isFolder }) => !isFolder)) {
    const texts = new Texts(log)
    for (const part of await partsOf(lineage, texts)) files.push(await describe(await texts.open(part), texts, detail))
  }
  for (const part of files.flatMap((file) => [file, ...file.hunks])) {
    if (reverts.has(part.id)) part.revertedBy = reverts.get(part.id)
  }
  const lost = files
    .filter((file) => !file.isKept)
    .map((file): ChangeNote => ({ code: 'not-kept', message: notKept(file) }))
  const notes = [...selected.notes, ...lost]
  return {
    changes: selected.entries.map(({ change: { id, kind, author, time, label, turn, callId } }) => ({
      id,
      kind,
      author,
      time,
      label,
      turn,
      callId,
    })),
    files: files.sort(byPath),
    added: files.reduce((sum, { added }) => sum + added, 0),
    removed: files.reduce((sum, { removed }) => sum + removed, 0),
    isWhole: notes.every(({ code }) => code === 'head-moved'),
    notes,
  }
}
