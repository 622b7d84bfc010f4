import { type Call, toolNamesOf } from '../call.ts'
import { foldersAbove, isWithin } from '../change/steps.ts'
import { abridge, type ErrorCode, HashlineError } from '../errors.ts'
import { assertWithinCallLimit, MAX_FILE_BYTES, MAX_FILES, MAX_MOVED_FILES } from '../limits.ts'
import { respellPath } from '../paths/spelling.ts'
import type { FileHandle, FileInfo } from '../ports.ts'
import type { WholeEdit } from '../proposal.ts'
import { pathOfHandle } from '../workspace/disk.ts'
import { notFound } from '../workspace/usable.ts'

// Finds what `rename_to` and `delete` would take. It runs before anything is locked, since it tells what to lock.

/** A file, a link or a folder. */
export interface Entry {
  path: string
  /** As the call would spell it. */
  name: string
  info: FileInfo
}

/** What is at an edit's path. */
export interface WholeSource {
  edit: WholeEdit
  root: Entry
  /** Where a rename puts it. */
  target?: FileHandle
  /** The root first, and each folder before what is in it. */
  entries: Entry[]
}

/** Bounds the walk of a tree that is mostly folders. */
const MAX_ENTRIES = 2 * MAX_MOVED_FILES
const USE_SHELL = 'Use a shell command.'

export const refusal = (code: ErrorCode, cause: string) => new HashlineError(code, `Nothing was written. ${cause}`)

export const overlap = (a: string, b: string): boolean => isWithin(a, b) || isWithin(b, a)

export const filesOf = ({ entries }: WholeSource): Entry[] => entries.filter(({ info }) => info.type !== 'directory')

const withoutSlash = (path: string): string => path.replace(/(?<=.)[\\/]+$/, '')

/** Where a rename puts one of its entries. Undefined for a deletion. */
export function movedTo({ edit, root, target }: WholeSource, entry: Entry): Omit<Entry, 'info'> | undefined {
  if (!target) return undefined
  const path = pathOfHandle(target) + entry.path.slice(root.path.length)
  return { path, name: withoutSlash(edit.to!) + entry.name.slice(root.name.length) }
}

const pathsOf = (source: WholeSource, entry: Entry): string[] => [entry.path, movedTo(source, entry)?.path ?? []].flat()

/** Every path that the edits take or free. */
export const lockedBy = (sources: readonly WholeSource[]): string[] =>
  sources.flatMap((source) => filesOf(source).flatMap((entry) => pathsOf(source, entry)))

export async function findSources(edits: readonly WholeEdit[], call: Call): Promise<WholeSource[]> {
  const sources: WholeSource[] = []
  for (const edit of edits) sources.push(await findSource(edit, call))
  assertApart(sources)
  return sources
}

function assertApart(sources: readonly WholeSource[]): void {
  const ends = sources.flatMap((source) => pathsOf(source, source.root).map((path) => ({ edit: source.edit, path })))
  for (const [index, { edit, path }] of ends.entries()) {
    const other = ends.slice(0, index).find((earlier) => overlap(earlier.path, path))?.edit
    if (!other) continue
    if (other === edit) throw refusal('E_BAD_OP', `${abridge(edit.path)} cannot be moved into itself.`)
    const cause = `edits[${other.index}] and edits[${edit.index}] move or delete the same path, or one within the other.`
    throw refusal('E_BAD_OP', `${cause} Send a call for each.`)
  }
}

async function findSource(edit: WholeEdit, call: Call): Promise<WholeSource> {
  const name = withoutSlash(edit.path)
  const handle = await resolveNamed(name, call)
  const info = await handle.stat()
  if (!info) throw await notFound(handle, abridge(name), { read: toolNamesOf(call).read })
  const root = { path: pathOfHandle(handle), name, info }
  const verb = edit.to === undefined ? 'delete' : 'move'
  if ((verb === 'move' ? !handle.moveTo : !handle.remove) || (info.type === 'directory' && !handle.children)) {
    throw refusal('E_ACCESS', `This host cannot ${verb} ${abridge(name)}. ${USE_SHELL}`)
  }
  if (isWithin(pathOfHandle(await call.fs.resolve('.')), root.path)) {
    throw refusal('E_BAD_OP', `${abridge(name)} holds the working folder.`)
  }
  const target = edit.to === undefined ? undefined : await resolveTarget(edit.to, root, call)
  const source = { edit, root, target, entries: await walk(root, verb, call) }
  if (!target) assertKeepable(source)
  return source
}

/** A path may be spelled as any other, but a link at its end is not followed. */
async function resolveNamed(written: string, { fs }: Call): Promise<FileHandle> {
  const exact = (path: string) => fs.resolve(path, { isExact: true })
  const exists = (path: string) =>
    exact(path)
      .then((handle) => handle.stat())
      .then(Boolean, () => false)
  const path = await respellPath(written, { home: () => undefined, exists })
  // Only the host can expand a home folder or a variable.
  const [folder] = /^[~$%]/.test(path) ? foldersAbove(path) : []
  return exact(folder ? pathOfHandle(await fs.resolve(folder)) + path.slice(folder.length) : path)
}

async function resolveTarget(to: string, root: Entry, call: Call): Promise<FileHandle> {
  const target = await resolveNamed(withoutSlash(to), call)
  const there = await target.stat()
  const refuse = (cause: string) => refusal('E_BAD_OP', `${abridge(to)} ${cause}`)
  const advice = '"rename_to" is the whole new path, with its name.'
  if (there?.type === 'directory') throw refuse(`already exists. ${advice}`)
  if (there) throw refuse('already exists. Choose another path, or delete that in an earlier call.')
  if (to !== withoutSlash(to) && root.info.type !== 'directory') throw refuse(`names a folder. ${advice}`)
  return target
}

async function walk(root: Entry, verb: 'move' | 'delete', { fs }: Call): Promise<Entry[]> {
  const limit = verb === 'move' ? MAX_MOVED_FILES : MAX_FILES
  const entries = [root]
  let files = 0
  for (const { path, name, info } of entries) {
    if (info.type === 'other') {
      throw refusal('E_BAD_OP', `${abridge(name)} is not a file, a link or a folder. ${USE_SHELL}`)
    }
    const children = info.type === 'directory' ? await (await fs.resolve(path, { isExact: true })).children!() : []
    if (info.type !== 'directory') files++
    if (files > limit || entries.length + children.length > MAX_ENTRIES) {
      throw refusal(
        'E_BAD_OP',
        `${abridge(root.name)} holds more than ${limit} files, the most that one call ${verb}s.`,
      )
    }
    for (const child of children.sort()) {
      const handle = await fs.resolve(`${path}/${child}`, { isExact: true })
      const entry = { path: pathOfHandle(handle), name: `${name}/${child}`, info: await handle.stat() }
      if (!entry.info) throw refusal('E_ACCESS', `${abridge(entry.name)} cannot be reached by its name. ${USE_SHELL}`)
      entries.push({ ...entry, info: entry.info })
    }
  }
  return entries
}

/** What is deleted is kept for undo. */
function assertKeepable({ root, entries }: WholeSource): void {
  const large = entries.find(({ info }) => info.size > MAX_FILE_BYTES)
  if (large) throw refusal('E_FILE_TOO_LARGE', `${abridge(large.name)} is over 100 MB, too large to keep for undo.`)
  const sizes = entries.map(({ info }) => info.size)
  assertWithinCallLimit(sizes, `${abridge(root.name)} holds`)
}
