// Carries a revert out: brings the log up to date, has the revert worked out, and hands it to core's write path.
import { resolve } from 'node:path'
import {
  type Call,
  type ChangeNote,
  type ChangeSet,
  type Editor,
  type FileChange,
  type FileSide,
  type FileSystem,
  HashlineError,
  MAX_FILE_BYTES,
  newChangeId,
  sidesOf,
} from '@hashline/core'
import { createLocalFileSystem, realPath } from '@hashline/core/node'
import type { SqliteChanges } from '@hashline/store'
import { contentOf, type Found, look, sidePath } from './disk.ts'
import { byPath } from './files.ts'
import { pathsOf } from './known.ts'
import type { Recorder } from './recorder.ts'
import { type Clash, type Looker, RevertPlan } from './revert-plan.ts'
import { lineagesOf, relatedTo, select, type Selection } from './selection.ts'
import { describe, type Detail, Texts, type TotalFile } from './total.ts'

const MAX_NAMED_CLASHES = 20

export interface RevertOptions extends Detail {
  /** Only these files and folders, by their old or new names. */
  paths?: readonly string[]
  /** Only these files and hunks, by the ids that `total` gave for the same selection. */
  parts?: readonly string[]
  /** Write nothing, and list the clashes instead of refusing. */
  dryRun?: boolean
  /** What to do where later work is in the way. Default: refuse. */
  onClash?: 'refuse' | 'skip' | 'overwrite'
  /** Default: `person`. */
  author?: string
  /** For changes that were recorded on another machine. */
  fs?: FileSystem
}

export interface Reverted {
  /** Absent after a dry run, or if there was nothing to write. To revert it is to redo. */
  change?: ChangeSet
  /** What it wrote, or would write. */
  files: TotalFile[]
  clashes: Clash[]
  notes: ChangeNote[]
}

interface RevertServices {
  log: SqliteChanges
  editor: Editor
  recorder: Recorder
}

const refusal = (code: 'E_UNDO_STALE' | 'E_NOT_FOUND' | 'E_ACCESS', cause: string) =>
  new HashlineError(code, `Nothing was written. ${cause}`)

export async function revert(
  services: RevertServices,
  selection: Selection,
  options: RevertOptions,
): Promise<Reverted> {
  const { log, editor, recorder } = services
  const { dryRun, onClash = 'refuse', author = 'person', fs } = options
  const call: Call = { fs: fs ?? createLocalFileSystem(), agent: author }
  let selected = await select(log, selection)
  const damage = selected.notes.find(({ code }) => code === 'damaged')
  if (damage) throw refusal('E_UNDO_STALE', damage.message)
  const isRemote = selected.entries.some(({ change }) => change.isRemote)
  if (isRemote && !fs) throw refusal('E_ACCESS', 'These files are on another machine.')

  const paths = [...new Set(pathsOf(selected.entries))]
  if (!dryRun && (await log.unfinishedOf(paths)).length) {
    await editor.mend(paths, call)
    selected = await select(log, selection)
  }
  if (!isRemote) await recorder.catchUp(paths)

  const texts = new Texts(log)
  const wishes = {
    paths: options.paths?.map((path) => (isRemote ? path : wishedPath(resolve(path), paths))),
    parts: options.parts && new Set(options.parts),
    overwrites: onClash === 'overwrite',
  }
  const plan = new RevertPlan(texts, lookerOf(log, texts, isRemote ? fs : undefined), wishes)
  for (const lineage of lineagesOf(selected, await relatedTo(log, selected))) await plan.add(lineage)
  const unknownPath = wishes.paths?.find((path) => !plan.metPaths.has(path))
  if (unknownPath) throw refusal('E_NOT_FOUND', `What you asked to revert did not change ${unknownPath}.`)
  const unknownPart = options.parts?.find((id) => !plan.metParts.has(id))
  if (unknownPart !== undefined)
    throw refusal('E_NOT_FOUND', `It has no file or hunk ${JSON.stringify(unknownPart)}. Review it again.`)

  const transitions = await plan.finish()
  const { clashes } = plan
  const blocking = onClash === 'skip' ? [] : clashes.filter(({ canOverwrite }) => onClash === 'refuse' || !canOverwrite)
  if (blocking.length && !dryRun) throw refusal('E_UNDO_STALE', listClashes(blocking))

  const files: FileChange[] = []
  const shown: TotalFile[] = []
  for (const { before, after } of transitions) {
    const part = await texts.open({ before, after, steps: [] })
    files.push({ ...(before && { before }), ...(after && { after }), hunks: part.hunks })
    const [old, now] = [before, after].map((side) => (side?.type === 'folder' ? undefined : side))
    const isSplit = old !== before || now !== after
    if (old || now)
      shown.push(
        await describe(isSplit ? await texts.open({ before: old, after: now, steps: [] }) : part, texts, options),
      )
  }
  const staying = plan.stayingFolders.map((path): ChangeNote => ({
    code: 'folder-stays',
    message: `${path} stays, because it holds other files, such as ignored ones.`,
  }))
  const result = { files: shown.sort(byPath), clashes, notes: [...selected.notes, ...staying] }
  if (dryRun || !files.length) return result

  const taken = plan.changes
  const reverted = selected.entries.map(({ change }) => change).filter(({ id }) => !plan.isPartial || taken.has(id))
  const change: ChangeSet = {
    id: newChangeId(),
    kind: 'revert',
    author,
    time: Date.now(),
    label: labelOf(reverted, plan.isPartial),
    reverts: reverted.map(({ id }) => id),
    revertedHunks: plan.parts,
    ...(plan.isPartial && { isPartial: true }),
    ...(isRemote && { isRemote }),
    files: files.sort(byPath),
  }
  const hashes = new Set(files.flatMap(sidesOf).flatMap(({ hash }) => hash ?? []))
  const contents = [...texts.made].flatMap(([hash, bytes]) => (hashes.has(hash) ? [contentOf(hash, bytes)] : []))
  return { ...result, change: await editor.apply(change, contents, call) }
}

/** A link stands for itself if the change has it, and else for what it leads to. */
const wishedPath = (path: string, changed: readonly string[]) =>
  changed.includes(sidePath(path)) ? sidePath(path) : realPath(path)

function labelOf(reverted: readonly ChangeSet[], isPartial: boolean): string {
  const what = reverted.length === 1 ? reverted[0]!.id : `${reverted.length} changes`
  return `Revert ${isPartial ? 'part of ' : ''}${what}`
}

function listClashes(clashes: readonly Clash[]): string {
  const named = clashes.slice(0, MAX_NAMED_CLASHES).map(({ message }) => `\n  ${message}`)
  const rest = clashes.length - named.length
  return `This cannot be reverted cleanly:${named.join('')}${rest ? `\n  and ${rest} more` : ''}`
}

/** Each path is looked at once, so that the whole plan stands on one view of the disk. */
function lookerOf(log: SqliteChanges, texts: Texts, remote: FileSystem | undefined): Looker {
  const seen = new Map<string, FileSide | undefined>()
  return async (path) => {
    if (seen.has(path)) return seen.get(path)
    const found = remote ? await lookThrough(remote, path, log) : look(path, MAX_FILE_BYTES, log)
    // What the store has need not stay in memory.
    if (found?.bytes && !(await log.content(found.side.hash!))) texts.made.set(found.side.hash!, found.bytes)
    seen.set(path, found?.side)
    return found?.side
  }
}

async function lookThrough(fs: FileSystem, path: string, log: SqliteChanges): Promise<Found | undefined> {
  const handle = await fs.resolve(path)
  const info = await handle.stat()
  if (!info) return undefined
  if (info.type === 'directory') return { side: { path, type: 'folder' } }
  const bytes = info.type === 'file' && info.size <= MAX_FILE_BYTES ? await handle.read(MAX_FILE_BYTES) : undefined
  return { side: { path, type: 'file', hash: bytes && log.hash(bytes), size: info.size }, bytes }
}
