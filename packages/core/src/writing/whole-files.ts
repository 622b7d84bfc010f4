import type { Call } from '../call.ts'
import { type FileChange, pathOf } from '../change/change-set.ts'
import { diffBytes } from '../change/merge.ts'
import { foldersAbove, isFolder, isWithin } from '../change/steps.ts'
import { abridge } from '../errors.ts'
import { moveGroups } from '../plan/describe.ts'
import type { LinesPlan } from '../plan/plan.ts'
import { reviewChange } from '../present/review-change.ts'
import type { ProposedFile, WholeEdit } from '../proposal.ts'
import { decodeUtf8 } from '../text/bytes.ts'
import { type Disk, pathOfHandle } from '../workspace/disk.ts'
import type { Draft } from '../workspace/transaction.ts'
import { type Entry, filesOf, movedTo, overlap, refusal, type WholeSource } from './whole-sources.ts'

// Plans the edits that move or delete a whole file or folder.

/** What a call does to whole files and folders. */
export interface WholePlan extends Draft {
  /** For a person: each file, with the group of its edit. Its hunks get their ids with those of the other files. */
  shown: ProposedFile[]
  /** For the model: what each edit does, and to what. */
  summary: [verb: 'move' | 'delete' | 'restore', subject: string][]
  edits?: WholeEdit[]
}

/** Adds these edits to the plan of the call's others, which are made first. */
export async function withWhole(
  texts: LinesPlan,
  sources: readonly WholeSource[],
  disk: Disk,
  call: Call,
): Promise<LinesPlan & { whole?: WholePlan }> {
  if (!sources.length) return texts
  const created = texts.files.flatMap(({ view, absent }) => (absent ? [view.realPath] : []))
  const groupOf = moveGroups(texts.files)
  const edits = sources.map(({ edit }) => ({ ...edit, group: groupOf(edit.index) }))
  const whole: WholePlan = { files: [], contents: [], shown: [], summary: sources.map(summaryOf), edits }
  for (const source of sources) {
    assertClearOf(created, source)
    await addEntries(whole, source, groupOf(source.edit.index)!, disk)
  }
  const arriving = [...created, ...whole.files.flatMap(({ after }) => after?.path ?? [])]
  whole.files.push(...newFolders(sources), ...(await emptiedFolders(sources, arriving, disk, call)))

  const newNames = new Map(whole.files.flatMap(({ before, after, name }) => (after ? [[before?.path, name]] : [])))
  return { ...texts, files: texts.files.map((file) => ({ ...file, newName: newNames.get(file.view.realPath) })), whole }
}

function summaryOf(source: WholeSource): WholePlan['summary'][number] {
  const { edit, root } = source
  const size = root.info.type === 'directory' ? ` (${filesOf(source).length} file(s))` : ''
  if (edit.to === undefined) return ['delete', abridge(edit.path) + size]
  return ['move', `${abridge(edit.path)} to ${abridge(edit.to)}${size}`]
}

/** A call may create a file in a folder's new place, but not in its old one, nor where an entry arrives. */
function assertClearOf(created: readonly string[], source: WholeSource): void {
  const { root, entries } = source
  if (created.some((path) => isWithin(path, root.path))) {
    throw refusal('E_BAD_OP', `Another edit creates a file in ${abridge(root.name)}, which goes. Name its new path.`)
  }
  function isBlocked(entry: Entry): boolean {
    const clashes = entry.info.type === 'directory' ? isWithin : overlap
    const place = movedTo(source, entry)
    return !!place && created.some((path) => clashes(place.path, path))
  }
  const blocked = entries.find(isBlocked)
  if (!blocked) return
  const cause = `Another edit writes to where ${abridge(blocked.name)} is moved.`
  throw refusal('E_BAD_OP', `${cause} To change what is moved, name it by its old path.`)
}

async function addEntries(plan: WholePlan, source: WholeSource, group: string, disk: Disk): Promise<void> {
  const hasFiles = filesOf(source).length > 0
  for (const entry of source.entries) {
    const place = movedTo(source, entry)
    const { side: before, bytes } = await disk.look(entry.path)
    if (!before || (place && (await disk.look(place.path)).side)) {
      throw refusal('E_RANGE_STALE', `${abridge(entry.name)} changed during this call. Send it again.`)
    }
    const isFile = before.type === 'file'
    const change: FileChange = place
      ? { before, after: { ...before, path: place.path }, hunks: [], name: place.name }
      : { before, after: undefined, hunks: isFile ? diffBytes(bytes!, new Uint8Array()) : [], name: entry.name }
    plan.files.push(change)
    if (!place && bytes) plan.contents.push({ hash: before.hash!, bytes: () => bytes })

    // A person is shown a folder by its files, and a file that only moves without its text.
    if (isFolder(before) && (hasFiles || entry !== source.root)) continue
    const contents = place && isFile ? {} : { before: bytes, after: bytes }
    plan.shown.push(describeWhole(change, contents, group, (path) => (path === entry.path ? entry.name : place!.name)))
  }
}

/** The missing folders above the new paths. */
function newFolders(sources: readonly WholeSource[]): FileChange[] {
  const paths = sources.flatMap(({ target }) =>
    target ? foldersAbove(pathOfHandle(target)).slice(0, target.newFolders ?? 0) : [],
  )
  return Array.from(new Set(paths), (path) => ({ after: { path, type: 'folder' }, hunks: [] }))
}

/** The folders within the working one that hold nothing once the files have gone. */
async function emptiedFolders(
  sources: readonly WholeSource[],
  arriving: readonly string[],
  disk: Disk,
  call: Call,
): Promise<FileChange[]> {
  const top = pathOfHandle(await call.fs.resolve('.'))
  const gone = sources.map(({ root }) => root.path)
  const emptied: FileChange[] = []
  const folders = new Set(gone.flatMap(foldersAbove).filter((folder) => folder !== top && isWithin(folder, top)))
  for (const folder of [...folders].sort((a, b) => b.length - a.length)) {
    const children = await (await disk.handle(folder)).children?.()
    const leaving = gone.filter((path) => foldersAbove(path)[0] === folder)
    if (children?.length !== leaving.length || arriving.some((path) => isWithin(path, folder))) continue
    gone.push(folder)
    emptied.push({ before: (await disk.look(folder)).side, hunks: [] })
  }
  return emptied
}

/** One with no lines to show has an empty hunk, which a person can accept or not. */
export function describeWhole(
  change: FileChange,
  contents: Parameters<typeof reviewChange>[1],
  group: string,
  nameOf: (path: string) => string,
): ProposedFile {
  const { status, oldPath, sides, added, removed, hunks } = reviewChange(change, contents, nameOf)
  const none = { line: 1, removed: [], added: [], above: [], below: [] }
  const shown = (hunks.length ? hunks : [none]).map(({ line, removed, added, above, below }) => {
    return { id: '', group, line, removed, added, above, below }
  })
  const textOf = (bytes: Uint8Array | undefined) => (bytes && hunks.length ? decodeUtf8(bytes) : '')
  const [key, base, result] = [pathOf(change), textOf(contents.before), textOf(contents.after)]
  return { key, base, result, path: nameOf(key), status, oldPath, sides, added, removed, hunks: shown }
}
