import { pathOf } from '../change/change-set.ts'
import { findEncoding } from '../encodings/find.ts'
import { MAX_FILE_BYTES } from '../limits.ts'
import type { ChangeLog } from '../state/change-log.ts'
import type { OldStep } from '../state/old-formats.ts'
import { encodeUtf8, patchPieces } from '../text/bytes.ts'
import { invertHunks } from '../text/change.ts'
import { checksum } from '../text/checksum.ts'
import { pathOfHandle } from './disk.ts'
import { draftOf, type TextRevision } from './draft.ts'
import type { OpenFile } from './open-file.ts'

type OldChange = Pick<OldStep, 'author' | 'newFolders' | 'transaction'>

/**
 * Moves the undo steps of store formats 1 and 2, and a write that a kill left open, to the log of changes.
 * Steps that an outside change has overtaken wait, since the file may yet return to what they left.
 */
export async function upgrade(file: OpenFile, log: ChangeLog): Promise<void> {
  const { history, intent } = file.state.old
  if (!history?.steps.length && !intent) return
  const { handle, text } = file
  const isCurrent = history?.left === undefined || history.left === checksum(text.bytes())
  if (!isCurrent && !intent) return
  const steps = isCurrent ? (history?.steps ?? []) : []
  const info = await handle.stat()
  const stored =
    info?.type === 'file' && info.size <= MAX_FILE_BYTES ? await handle.read(MAX_FILE_BYTES) : new Uint8Array()
  file.record.encoding = await findEncoding(stored, file.state.encoding)

  const path = pathOfHandle(handle)
  const idOf = ({ author, transaction }: OldChange, index: number) =>
    log.hash(encodeUtf8(JSON.stringify([author, transaction?.id ?? [path, index]]))).slice(0, 12)
  /** Each file of a change of several adds its own part. */
  async function add(old: OldChange, index: number, revision: TextRevision, fields: object): Promise<void> {
    const { author, transaction, newFolders = 0 } = old
    const { agent, time, ...origin } = author
    const id = idOf(old, index)
    const { files, contents } = draftOf(file, log, { ...revision, wave: transaction?.wave }, newFolders)
    files[0]!.name = transaction?.members.find(([member]) => member === path)?.[1] ?? file.path
    const earlier = await log.get(id)
    const others = earlier?.files.filter((other) => !files.some((own) => pathOf(own) === pathOf(other))) ?? []
    const awaits = (earlier?.awaits ?? transaction?.members.map(([member]) => member))?.filter(
      (other) => other !== path,
    )
    const known = { id, kind: 'edit', author: agent, time, label: 'edit', origin } as const
    await log.put({ ...known, ...earlier, ...fields, files: [...others, ...files], awaits }, contents)
  }

  const revisions: TextRevision[] = []
  for (const { inverse, newFolders } of steps.toReversed()) {
    const after = revisions[0]?.before ?? text
    const change = { patches: patchPieces(after.pieces, inverse.patches).inverse, hunks: invertHunks(inverse.hunks) }
    const absent = newFolders === undefined ? undefined : 'before'
    revisions.unshift({ before: after.patched(inverse.patches), after, change, absent })
  }
  for (const [index, step] of steps.entries()) await add(step, index, revisions[index]!, {})

  if (intent) {
    const { change, absent, action, author } = intent
    const versions = { ...(await log.get(idOf(intent, steps.length)))?.unfinished?.versions }
    // Those formats kept no version, so only the time shows that the file has not been written and put back.
    if (info && (info.changedAt ?? 0) <= author.time) versions[path] = info.version
    const undone = action === 'undo' &&
      steps.length && { kind: action, reverts: [idOf(steps.at(-1)!, steps.length - 1)] }
    const revision = { before: text, after: text.patched(change.patches), change, absent }
    await add(intent, steps.length, revision, { ...undone, unfinished: { direction: 'forward', versions } })
  }
  const removals = steps.map((step, index) => ({
    id: idOf(step, index),
    back: step.inverse.hunks,
    anchors: step.anchors,
    unseen: [],
  }))
  if (!log.failure) file.log({ type: 'upgraded', removals })
}
