import { type Call, toolNamesOf } from '../call.ts'
import { type FileChange, type FileSide, pathOf } from '../change/change-set.ts'
import { diffBytes } from '../change/merge.ts'
import { foldersAbove, isFolder, isWithin } from '../change/steps.ts'
import { abridge, HashlineError } from '../errors.ts'
import { assertWithinCallLimit, MAX_FILE_BYTES, MAX_FILES, MAX_MOVED_FILES } from '../limits.ts'
import { respellPath } from '../paths/spelling.ts'
import { moveGroups } from '../plan/describe.ts'
import type { FilePlan, Plan } from '../plan/plan.ts'
import type { FileHandle, FileInfo } from '../ports.ts'
import { decodeUtf8 } from '../text/bytes.ts'
import { reviewChange } from '../present/review-change.ts'
import type { ProposedFile, WholeEdit } from '../proposal.ts'
import { type Disk, pathOfHandle } from '../workspace/disk.ts'
import type { Draft } from '../workspace/transaction.ts'
import { notFound } from '../workspace/usable.ts'

// Edits that move or delete a whole file or folder.

/** What a call does to whole files and folders. */
export interface WholePlan extends Draft {
  /** For a person: each file, with the group of its edit. Its hunks get their ids with those of the other files. */
  shown: ProposedFile[]
  /** For the model: what each edit does, and to what. */
  summary: [verb: 'move' | 'delete' | 'restore', subject: string][]
  edits?: WholeEdit[]
}

/** What is at an edit's path, found before anything is locked. */
export interface WholeSource {
  edit: WholeEdit
  root: string
  /** Where a rename puts it. */
  target?: FileHandle
  /** The root first, and each folder before what is in it. */
  entries: { path: string; name: string; info: FileInfo }[]
}

const refusal = (code: 'E_BAD_OP' | 'E_ACCESS' | 'E_FILE_TOO_LARGE', cause: string) =>
  new HashlineError(code, `Nothing was written. ${cause}`)

const withoutSlash = (path: string): string => path.replace(/(?<=.)[\\/]+$/, '')

export const movedPath = ({ root, target }: WholeSource, path: string): string =>
  pathOfHandle(target!) + path.slice(root.length)

/** Every path that the edits take or free. */
export const lockedBy = (sources: readonly WholeSource[]): string[] =>
  sources.flatMap((source) =>
    source.entries.flatMap(({ path, info }) =>
      info.type === 'directory' ? [] : source.target ? [path, movedPath(source, path)] : [path],
    ),
  )

export async function findSources(edits: readonly WholeEdit[], call: Call): Promise<WholeSource[]> {
  const sources: WholeSource[] = []
  for (const edit of edits) sources.push(await findSource(edit, call))
  const roots = sources.flatMap(({ edit, root, target }) =>
    [root, ...(target ? [pathOfHandle(target)] : [])].map((path) => ({ edit, path })),
  )
  for (const [index, one] of roots.entries()) {
    const other = roots.slice(0, index).find(({ path }) => isWithin(path, one.path) || isWithin(one.path, path))
    if (other?.edit === one.edit) throw refusal('E_BAD_OP', `${abridge(one.edit.path)} cannot be moved into itself.`)
    if (other)
      throw refusal(
        'E_BAD_OP',
        `edits[${other.edit.index}] and edits[${one.edit.index}] move or delete the same path, or one within the other. Send a call for each.`,
      )
  }
  return sources
}

/** A path may be spelled as any other, but a link at its end is not followed. */
async function resolveNamed(written: string, { fs }: Call): Promise<FileHandle> {
  const exact = (path: string) => fs.resolve(path, { isExact: true })
  const exists = (path: string) =>
    exact(path)
      .then((handle) => handle.stat())
      .then(Boolean, () => false)
  const path = await respellPath(written, { home: () => undefined, exists })
  const [folder] = /^[~$%]/.test(path) ? foldersAbove(path) : []
  return exact(folder ? pathOfHandle(await fs.resolve(folder)) + path.slice(folder.length) : path)
}

async function findSource(edit: WholeEdit, call: Call): Promise<WholeSource> {
  const { fs } = call
  const name = withoutSlash(edit.path)
  const handle = await resolveNamed(name, call)
  const root = pathOfHandle(handle)
  const info = await handle.stat()
  if (!info) throw await notFound(handle, abridge(name), { read: toolNamesOf(call).read })
  if (!(edit.to === undefined ? handle.remove : handle.moveTo) || (info.type === 'directory' && !handle.children)) {
    throw refusal(
      'E_ACCESS',
      `This host cannot ${edit.to === undefined ? 'delete' : 'move'} ${abridge(name)}. Use a shell command.`,
    )
  }
  if (isWithin(pathOfHandle(await fs.resolve('.')), root))
    throw refusal('E_BAD_OP', `${abridge(name)} holds the working folder.`)
  const target = edit.to === undefined ? undefined : await resolveNamed(withoutSlash(edit.to), call)
  const there = await target?.stat()
  if (there || (/[\\/]$/.test(edit.to ?? '') && info.type !== 'directory')) {
    const advice =
      !there || there.type === 'directory'
        ? '"rename_to" is the whole new path, with its name.'
        : 'Choose another path, or delete that first.'
    throw refusal('E_BAD_OP', `${abridge(edit.to!)} ${there ? 'already exists' : 'names a folder'}. ${advice}`)
  }

  const limit = target ? MAX_MOVED_FILES : MAX_FILES
  const entries = [{ path: root, name, info }]
  let files = 0
  for (const entry of entries) {
    const { type, size } = entry.info
    if (type === 'other')
      throw refusal('E_BAD_OP', `${abridge(entry.name)} is not a file, a link or a folder. Use a shell command.`)
    if (!target && size > MAX_FILE_BYTES)
      throw refusal('E_FILE_TOO_LARGE', `${abridge(entry.name)} is over 100 MB, too large to keep for undo.`)
    const children = type === 'directory' ? await (await fs.resolve(entry.path, { isExact: true })).children!() : []
    if ((type !== 'directory' && ++files > limit) || entries.length + children.length > 2 * MAX_MOVED_FILES) {
      throw refusal(
        'E_BAD_OP',
        `${abridge(name)} holds more than ${limit} files, the most that one call ${target ? 'moves' : 'deletes'}.`,
      )
    }
    for (const child of children.sort()) {
      const found = await fs.resolve(`${entry.path}/${child}`, { isExact: true })
      const childInfo = await found.stat()
      if (!childInfo)
        throw refusal(
          'E_ACCESS',
          `${abridge(`${entry.name}/${child}`)} cannot be reached by its name. Use a shell command.`,
        )
      entries.push({ path: pathOfHandle(found), name: `${entry.name}/${child}`, info: childInfo })
    }
  }
  if (!target)
    assertWithinCallLimit(
      entries.map((entry) => entry.info.size),
      `${abridge(name)} holds`,
    )
  return { edit, root, target, entries }
}

/** Adds these edits to the plan of the call's others, which are made first. */
export async function withWhole(
  texts: Plan,
  sources: readonly WholeSource[],
  disk: Disk,
  call: Call,
): Promise<Plan & { whole?: WholePlan }> {
  if (!sources.length) return texts
  const whole = await planWhole(sources, texts.files, disk, call)
  const newNames = new Map(
    whole.files.flatMap(({ before, after, name }) => (before && after ? [[before.path, name]] : [])),
  )
  return { ...texts, files: texts.files.map((file) => ({ ...file, newName: newNames.get(file.view.realPath) })), whole }
}

async function planWhole(
  sources: readonly WholeSource[],
  texts: readonly FilePlan[],
  disk: Disk,
  call: Call,
): Promise<WholePlan> {
  const created = texts.flatMap(({ view, absent }) => (absent ? [view.realPath] : []))
  const groupOf = moveGroups(texts)
  const edits = sources.map(({ edit }) => ({ ...edit, group: groupOf(edit.index) }))
  const plan: WholePlan = { files: [], contents: [], shown: [], summary: [], edits }
  for (const source of sources) {
    const { edit, root, target, entries } = source
    const newRoot = target && pathOfHandle(target)
    const count = entries.filter(({ info }) => info.type !== 'directory').length
    for (const { path, name } of entries) {
      const { side: before, bytes } = await disk.look(path)
      const after = before && target && { ...before, path: movedPath(source, path) }
      if (!before || (after && (await disk.look(after.path)).side)) {
        throw new HashlineError(
          'E_RANGE_STALE',
          `Nothing was written. ${abridge(name)} changed during this call. Send it again.`,
        )
      }
      if (after && !isFolder(after) && created.some((other) => isWithin(other, after.path))) {
        throw refusal(
          'E_BAD_OP',
          `Another edit writes to where ${abridge(name)} is moved. Name the file by its old path.`,
        )
      }
      const newName = target && withoutSlash(edit.to!) + name.slice(entries[0]!.name.length)
      const hunks = !after && before.type === 'file' ? diffBytes(bytes!, new Uint8Array()) : []
      const change: FileChange = { before, after, hunks, name: newName ?? name }
      plan.files.push(change)
      if (!after && bytes) plan.contents.push({ hash: before.hash!, bytes: () => bytes })
      if (isFolder(before) && (count || path !== root)) continue
      const contents = after && before.type === 'file' ? {} : { before: bytes, after: bytes }
      plan.shown.push(
        describeWhole(change, contents, groupOf(edit.index)!, (real) => (real === path ? name : newName!)),
      )
    }
    if (created.some((path) => isWithin(path, root))) {
      throw refusal('E_BAD_OP', `Another edit creates a file in ${abridge(edit.path)}, which goes. Name its new path.`)
    }
    const parents = newRoot ? foldersAbove(newRoot).slice(0, target.newFolders ?? 0) : []
    for (const path of parents.filter((parent) => !plan.files.some(({ after }) => after?.path === parent)))
      plan.files.push({ after: { path, type: 'folder' }, hunks: [] })
    const size = entries[0]!.info.type === 'directory' ? ` (${count} file(s))` : ''
    plan.summary.push(
      target ? ['move', `${abridge(edit.path)} to ${abridge(edit.to!)}${size}`] : ['delete', abridge(edit.path) + size],
    )
  }
  plan.files.push(...(await emptiedFolders(sources, plan.files, disk, call, created)))
  return plan
}

/** The folders within the working one that hold nothing once the files have gone. */
async function emptiedFolders(
  sources: readonly WholeSource[],
  files: readonly FileChange[],
  disk: Disk,
  call: Call,
  created: readonly string[],
): Promise<FileChange[]> {
  const top = pathOfHandle(await call.fs.resolve('.'))
  const arriving = [...created, ...files.flatMap(({ after }) => after?.path ?? [])]
  const gone = sources.map(({ root }) => root)
  const emptied: FileSide[] = []
  const folders = new Set(gone.flatMap(foldersAbove).filter((folder) => folder !== top && isWithin(folder, top)))
  for (const folder of [...folders].sort((a, b) => b.length - a.length)) {
    const children = await (await disk.handle(folder)).children?.()
    const leaving = gone.filter((path) => foldersAbove(path)[0] === folder)
    if (children?.length !== leaving.length || arriving.some((path) => isWithin(path, folder))) continue
    gone.push(folder)
    emptied.push((await disk.look(folder)).side!)
  }
  return emptied.map((before) => ({ before, hunks: [] }))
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
  const shown = (hunks.length ? hunks : [none]).map(({ line, removed, added, above, below }) => ({
    id: '',
    group,
    line,
    removed,
    added,
    above,
    below,
  }))
  const textOf = (bytes: Uint8Array | undefined) => (bytes && hunks.length ? decodeUtf8(bytes) : '')
  const [base, result] = [textOf(contents.before), textOf(contents.after)]
  return {
    key: pathOf(change),
    base,
    result,
    path: nameOf(pathOf(change)),
    status,
    oldPath,
    sides,
    added,
    removed,
    hunks: shown,
  }
}
