import { type Call, toolNamesOf } from '../call.ts'
import { changesMode, type FileChange, invertFile, pathOf } from '../change/change-set.ts'
import { entriesOf, isFolder, isWithin } from '../change/steps.ts'
import { abridge, HashlineError } from '../errors.ts'
import { MAX_UNDO_STEPS } from '../limits.ts'
import { rematch } from '../match/rematch.ts'
import { assertWritable, type FilePlan } from '../plan/plan.ts'
import { EditRefusal } from '../plan/refusal.ts'
import { isAbsent, usable } from '../plan/view.ts'
import type { ChangeRecord, FileHandle } from '../ports.ts'
import type { ChangeLog, LoadedChanges } from '../state/change-log.ts'
import { patchBetween } from '../text/bytes.ts'
import { Text } from '../text/text.ts'
import { type Disk, pathOfHandle } from '../workspace/disk.ts'
import type { OpenFile } from '../workspace/open-file.ts'
import { historyKeysOf, type Workspace } from '../workspace/workspace.ts'
import type { Operation } from './operation.ts'
import { describeWhole, type WholePlan } from './whole-files.ts'

const adviceFor = (call: Call) => `Use ${toolNamesOf(call).read} and edit it instead.`

/** The edits of a file that have not been taken back, newest first, as far back as undo goes. */
async function* editsOf(log: ChangeLog, handle: FileHandle, loaded?: LoadedChanges): AsyncGenerator<ChangeRecord> {
  const takenBack = new Set<string>()
  for await (const change of log.ofFile(historyKeysOf(handle), loaded)) {
    if (takenBack.delete(change.id)) continue
    if (change.kind === 'edit') yield change
    else if (!change.isPartial) for (const id of change.reverts ?? []) takenBack.add(id)
    if (change.kind === 'undo' && takenBack.size >= MAX_UNDO_STEPS) return
  }
}

const lastEditOf = async (log: ChangeLog, handle: FileHandle, loaded?: LoadedChanges) =>
  (await editsOf(log, handle, loaded).next()).value as ChangeRecord | undefined

/** Takes back a file's last edit, if it is one that this caller may undo. */
export async function undoLast(workspace: Workspace, path: string, call: Call): Promise<Operation> {
  const { log } = workspace
  // A link that an edit moved is undone by its own name. Any other stands for its file.
  const link = await call.fs.resolve(path, { isExact: true }).catch(() => undefined)
  const movedLink = link && (await link.stat())?.type === 'link' && (await lastEditOf(log, link))
  const { last, handle } = await workspace.withFiles([path], call, async (files) => {
    const { handle, view, state } = files.get(path)!
    const refuse = (code: 'E_UNDO_STALE' | 'E_NOTHING_TO_UNDO', cause: string) =>
      new HashlineError(code, `Nothing was written to ${view.name}. ${cause} ${adviceFor(call)}`)
    const ofFile = await lastEditOf(log, handle)
    const last = movedLink && movedLink.time >= (ofFile?.time ?? 0) ? movedLink : ofFile
    if (!last) {
      usable(view)
      if (state.old.history?.steps.length) throw refuse('E_UNDO_STALE', CHANGED)
      throw refuse('E_NOTHING_TO_UNDO', 'There is no edit to undo.')
    }
    if (last.author === call.agent) return { last, handle }
    for await (const { author } of editsOf(log, handle)) {
      if (author === call.agent) throw refuse('E_UNDO_STALE', 'Another agent has edited the file since your last edit.')
    }
    // A restart can give an agent a new name, so an edit from before it may well be the caller's. Not so a lasting name.
    const haveLastingNames = (call.caller === 'named' || call.caller === 'shared') && last.origin?.caller !== 'unnamed'
    if (haveLastingNames || last.origin?.run === workspace.run || last.time > workspace.startedAt) {
      throw refuse('E_NOTHING_TO_UNDO', "The file's last edit is another agent's.")
    }
    return { last, handle }
  })
  return undoing(log, last, call, new Map(historyKeysOf(handle).map((key) => [key, path])))
}

const CHANGED = 'The file has changed since that edit, and undo would lose the change.'

const EDITED_AGAIN = 'You have edited the file again since that edit.'

const isLaterAndOwn = (last: ChangeRecord | undefined, edit: ChangeRecord, { agent }: Call): boolean =>
  last !== undefined && last.id !== edit.id && last.author === agent && last.time >= edit.time

/** Whether the inverse of a change is one of a text file's lines, and not a whole file's return, move or mode. */
const isOfText = (inverse: FileChange): boolean =>
  inverse.before?.type === 'file' &&
  (!inverse.after || inverse.after.path === inverse.before.path) &&
  !changesMode(inverse)

/** `named` has the paths that the call gave, by the keys of their files. */
export async function undoing(
  log: ChangeLog,
  edit: ChangeRecord,
  call: Call,
  named = new Map<string, string>(),
): Promise<Operation> {
  const paths = new Map<string, string>()
  for (const inverse of edit.files.map(invertFile).filter(isOfText)) {
    paths.set(pathOf(inverse), named.get(inverse.key ?? pathOf(inverse)) ?? (await nameOf(inverse, call)))
  }
  for (const path of edit.awaits ?? [])
    paths.set(path, await nameOf({ before: { path, type: 'file' }, hunks: [] }, call))
  return {
    kind: 'undo',
    reverts: [edit.id],
    paths: [...paths.values()],
    entries: entriesOf(edit.files.map(invertFile).filter((inverse) => !isOfText(inverse))),
    async plan(files, { disk }) {
      // Opening the files may have completed a change from an earlier store format.
      const { files: made, awaits = [] } = (await log.get(edit.id)) ?? edit
      const fileAt = (path: string) => files.get(paths.get(path)!)!
      if (awaits[0]) throw new EditRefusal(fileAt(awaits[0]).view, 'E_UNDO_STALE', CHANGED, adviceFor(call))
      const inverses = made.map(invertFile)
      const plans: FilePlan[] = []
      const loaded: LoadedChanges = new Map()
      for (const inverse of inverses.filter(isOfText)) {
        const file = fileAt(pathOf(inverse))
        plans.push(await planText(file, inverse, edit, await lastEditOf(log, file.handle, loaded), disk))
      }
      const others = inverses.filter((inverse) => !isOfText(inverse))
      const stale = await disk.firstMismatch(others)
      if (stale) {
        const isOwn = isLaterAndOwn(await lastEditOf(log, await disk.handle(stale)), edit, call)
        const cause = isOwn ? `${EDITED_AGAIN} Undo its last edit first.` : `${CHANGED} ${adviceFor(call)}`
        throw new HashlineError('E_UNDO_STALE', `Nothing was written. ${abridge(stale)}: ${cause}`)
      }
      return { files: plans, whole: await describeUndone(others, disk, call), warnings: [] }
    },
  }
}

async function describeUndone(files: FileChange[], disk: Disk, call: Call): Promise<WholePlan> {
  const plan: WholePlan = { files, contents: [], shown: [], summary: [] }
  const others = files.filter(({ before, after }) => !isFolder(before ?? after))
  // A folder that came with a new file goes without a word.
  const told = others.length ? others : files.filter(({ after }) => after)
  const top = told.length ? pathOfHandle(await call.fs.resolve('.')) : ''
  const nameOf = (path: string) => (isWithin(path, top) ? path.slice(top.length).replace(/^[\\/]/, '') : path)
  for (const file of told) {
    const { before, after } = file
    const isLoaded = (side: typeof before) => side?.hash && (!before || !after || before.hash !== after.hash)
    const contents = {
      before: isLoaded(before) ? await disk.bytesOf(before!) : undefined,
      after: isLoaded(after) ? await disk.bytesOf(after!) : undefined,
    }
    plan.shown.push(describeWhole(file, contents, 'undo', nameOf))
    const name = abridge(nameOf(pathOf(file)))
    plan.summary.push(
      before && after
        ? ['move', `${abridge(nameOf(before.path))} back to ${name}`]
        : [after ? 'restore' : 'delete', name],
    )
  }
  return plan
}

/** The file goes by the name that the change gave it, if that leads there from this call's folder too. */
async function nameOf(file: FileChange, { fs }: Call): Promise<string> {
  const path = pathOf(file)
  const handle = await fs.resolve(path).catch((cause: unknown) => {
    if (!(cause instanceof HashlineError)) throw cause
    const message = `The file's last change also covers a file that this call cannot reach. ${cause.message}`
    throw new HashlineError('E_ACCESS', message, { cause })
  })
  const named = file.name === undefined ? undefined : await fs.resolve(file.name).catch(() => undefined)
  return named?.key === handle.key ? file.name! : path
}

async function planText(
  file: OpenFile,
  inverse: FileChange,
  edit: ChangeRecord,
  last: ChangeRecord | undefined,
  disk: Disk,
): Promise<FilePlan> {
  const { view, handle, call } = file
  const stale = (cause: string, advice = adviceFor(call)) => new EditRefusal(view, 'E_UNDO_STALE', cause, advice)
  const path = pathOfHandle(handle)
  if (isLaterAndOwn(last, edit, call)) throw stale(EDITED_AGAIN, `Undo the last edit of ${view.name} first.`)
  if (isAbsent(view)) throw stale('The file has been removed since that edit.', 'Put it back first, or edit instead.')
  if (last?.id !== edit.id || view.problem || (await disk.look(path)).side?.hash !== inverse.before!.hash)
    throw stale(CHANGED)

  const stored = inverse.after ? await disk.bytesOf(inverse.after) : new Uint8Array()
  const after = Text.of(view.encoding?.toUtf8(stored) ?? stored)
  assertWritable(view, after)
  const hunks = file.state.removals.find(({ id }) => id === edit.id)?.back ?? rematch(view.text, after, view.path).hunks
  // The undo of a new empty file has a hunk too, which a person can accept or not.
  if (!hunks.length && !inverse.after) hunks.push({ start: 0, end: 1, newStart: 0, newEnd: 1 })
  const change = { patches: [patchBetween(view.text.bytes(), after.bytes(), 0)], hunks }
  const absent = inverse.after ? undefined : 'after'
  return { view, change, after, absent, wave: inverse.wave ?? 0, isOwnUndo: edit.author === call.agent }
}
