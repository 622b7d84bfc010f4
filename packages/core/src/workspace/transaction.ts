import type { FilePlan } from '../plan/plan.ts'
import type { Intent } from '../state/events.ts'
import type { Author, Member } from '../state/history.ts'
import { randomUint32 } from '../state/journal.ts'
import { put, toDiskBytes } from './disk.ts'
import type { OpenFile } from './open-file.ts'
import { examine, inWaves, recover, rollBack } from './recovery.ts'

export interface Write extends Pick<FilePlan, 'change' | 'after' | 'absent' | 'wave'> {
  file: OpenFile
}

/**
 * Writes all of the files or none. False if one of them changed after it was looked at.
 * Every write is in its file's log before the first is made, so the next call can recover from a kill.
 */
export async function transact(writes: readonly Write[], action: Intent['action'], author: Author): Promise<boolean> {
  const isSeveral = writes.length > 1
  if (isSeveral) for (const { file } of writes) await file.handle.checkWritable?.()
  writes[0]!.file.call.signal?.throwIfAborted()

  const id = randomUint32()
  const members = writes.map(({ file }): Member => [file.handle.path ?? file.handle.key, file.path])
  for (const { file, change, absent, wave } of writes) {
    const followsDrift = action === 'edit' && file.state.history.isStale(file.text)
    const newFolders = absent && (file.state.history.steps.at(-1)?.newFolders ?? file.handle.newFolders ?? 0)
    const transaction = isSeveral ? { id, members, wave } : undefined
    file.log({ type: 'intended', intent: { action, change, author, followsDrift, absent, newFolders, transaction } })
    await file.record.journal.save()
  }

  const touched = new Set<Write>()
  const errors: unknown[] = []
  let isWhole = true
  for (const wave of inWaves(writes)) {
    if (!isWhole) break
    await Promise.all(
      wave.map(async (write) => {
        try {
          const bytes = write.absent === 'after' ? undefined : toDiskBytes(write.file, write.after.pieces)
          if (await put(write.file, bytes)) return void touched.add(write)
        } catch (error) {
          errors.push(error)
          // Unless the file is plainly as it was, only its bytes can tell.
          const now = await write.file.handle.stat().catch(() => ({ version: '' }))
          if (now?.version !== write.file.version) touched.add(write)
        }
        isWhole = false
      }),
    )
  }
  if (isWhole) {
    for (const { file, after } of writes) file.log({ type: 'written' }, after)
    return true
  }

  const interrupted = await Promise.all(
    Array.from(touched, ({ file }) => examine(file, async () => file.record.encoding)),
  )
  for (const write of writes) if (!touched.has(write)) write.file.log({ type: 'abandoned' })
  await (isSeveral ? rollBack(interrupted) : recover(interrupted))
  if (errors.length) throw errors[0]
  return false
}
