import type { Placement } from '../anchors/table-data.ts'
import type { Call } from '../call.ts'
import { type ChangeSet, type FileChange, keysOf, pathOf } from '../change/change-set.ts'
import type { Content } from '../change/content.ts'
import { entriesOf, isFolder } from '../change/steps.ts'
import { abridge, HashlineError } from '../errors.ts'
import { rematch } from '../match/rematch.ts'
import type { ChangeLog } from '../state/change-log.ts'
import { type SeenMarks, PARTLY_SEEN, SEEN } from '../state/seen.ts'
import { shiftOver } from '../text/change.ts'
import { Text } from '../text/text.ts'
import { catchUp } from '../workspace/catch-up.ts'
import type { OpenFile } from '../workspace/open-file.ts'
import { commit } from '../workspace/transaction.ts'
import { historyKeysOf, type Hold, type Workspace } from '../workspace/workspace.ts'

/** Writes a change that was worked out elsewhere, such as a revert, if every file is still as the change finds it. */
export function apply(
  workspace: Workspace,
  change: ChangeSet,
  contents: readonly Content[],
  call: Call,
): Promise<ChangeSet> {
  const { log } = workspace
  const stale = (cause: string) => new HashlineError('E_UNDO_STALE', `Nothing was written. ${cause}`)
  async function write(_files: unknown, hold: Hold): Promise<ChangeSet> {
    await assertUncommitted(log, change.id)
    const lost = change.files.find(
      ({ before, after }) => !(before && after) && !isFolder(before ?? after) && !(before ?? after)!.hash,
    )
    if (lost) throw stale(`${abridge(pathOf(lost))} was too large to keep.`)
    const changed = await hold.disk.firstMismatch(change.files)
    if (changed) throw stale(`${abridge(changed)} has changed since this change was worked out.`)
    if (call.dryRun) return change
    const made = await commit(hold.disk, log, change, contents, { signal: call.signal })
    if (!made) throw stale('Another program changed a file while it was being written.')
    await followWholeFiles(hold, log, made.files, made.reverts)
    return made
  }
  return workspace.withFiles([], call, write, { entries: entriesOf(change.files), writes: true })
}

export async function assertUncommitted(log: ChangeLog, id: string): Promise<void> {
  if (await log.get(id)) throw new HashlineError('E_BAD_OP', 'Nothing was written. This change has been made already.')
}

/** A file that was renamed takes its anchors along, and one that was reverted gets back those that the edits retired. */
export async function followWholeFiles(
  hold: Hold,
  log: ChangeLog,
  files: readonly FileChange[],
  reverts: readonly string[] = [],
): Promise<void> {
  for (const { before, after } of files) {
    if (before?.type !== 'file' || after?.type !== 'file') continue
    await hold.withCached(after.path, async (file) => {
      if (before.path !== after.path) {
        await hold.withCached(before.path, async (old) => {
          if (old.state.isTracked && old.handle.key !== file.handle.key)
            await file.record.journal.takeOver(old.record.journal)
        })
      }
      if (file.state.removals.some(({ id }) => reverts.includes(id))) await restoreAnchors(file, log, reverts)
    })
  }
}

async function restoreAnchors(file: OpenFile, log: ChangeLog, reverts: readonly string[]): Promise<void> {
  await catchUp(file)
  const keys = historyKeysOf(file.handle)
  for (const { id, anchors, unseen } of file.problem ? [] : file.state.removals) {
    const edit = reverts.includes(id) ? await log.get(id) : undefined
    const hash = edit?.files.find((one) => keysOf([one]).some((key) => keys.includes(key)))?.before?.hash
    const stored = hash && (await log.content(hash))
    if (!stored) continue
    const { hunks } = rematch(Text.of(file.record.encoding?.toUtf8(stored) ?? stored), file.text, file.path)
    const table = file.state.anchors
    const placements = anchors.flatMap(([line, anchor]): Placement[] => {
      const shift = shiftOver(hunks, { start: line, end: line + 1 })
      const isBack = shift !== undefined && table.retired.has(anchor) && table.anchorAt(line + shift) === undefined
      return isBack ? [[line + shift, anchor]] : []
    })
    const marks: SeenMarks = placements.map(([, anchor]) => [anchor, unseen.includes(anchor) ? PARTLY_SEEN : SEEN])
    file.log({ type: 'anchored', placements })
    file.log({ type: 'marked', agent: edit.author, marks })
  }
}
