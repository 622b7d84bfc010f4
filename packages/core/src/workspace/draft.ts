import type { FileChange, FileSide } from '../change/change-set.ts'
import type { Content } from '../change/content.ts'
import { diffBytes } from '../change/merge.ts'
import { foldersAbove } from '../change/steps.ts'
import type { FilePlan } from '../plan/plan.ts'
import type { ChangeLog } from '../state/change-log.ts'
import type { Text } from '../text/text.ts'
import { pathOfHandle } from './disk.ts'
import type { OpenFile } from './open-file.ts'
import type { Draft } from './transaction.ts'

// From a change to a file's text, which is UTF-8 in lines, to the change of its bytes that is written and kept.

export interface TextRevision extends Pick<FilePlan, 'after' | 'change' | 'absent'> {
  before: Text
  wave?: number
}

/** A text of this file as it is stored. */
export function contentOf({ record }: OpenFile, log: ChangeLog, text: Text): Content & { size: number } {
  const encoded = record.encoding?.fromUtf8(text.bytes())
  // Joined once for both the hash and the write. Weakly, since a store that fails leaves contents in memory.
  let joined: WeakRef<Uint8Array> | undefined
  const bytes = () => encoded ?? joined?.deref() ?? (joined = new WeakRef(text.bytes())).deref()!
  const hash = (!encoded && record.hashes.get(text)) || log.hash(bytes())
  if (!encoded) record.hashes.set(text, hash)
  return { hash, bytes, size: encoded?.length ?? text.size }
}

/** The file comes first, and then the folders that come or go with it. */
export function draftOf(
  file: OpenFile,
  log: ChangeLog,
  revision: TextRevision,
  newFolders = file.handle.newFolders,
): Draft {
  const { handle, record, mode } = file
  const { change, absent, wave } = revision
  const path = pathOfHandle(handle)
  const [old, result] = (['before', 'after'] as const).map((side) =>
    absent === side ? undefined : contentOf(file, log, revision[side]),
  )
  if (old && result && !record.encoding) result.delta = { base: old.hash, patches: change.patches }
  const sideOf = (content: typeof old): FileSide | undefined =>
    content && { path, type: 'file', mode, hash: content.hash, size: content.size }
  const bytesOf = (content: typeof old) => content?.bytes() ?? new Uint8Array()
  const hunks =
    !absent && !record.encoding && areByteHunks(revision) ? change.hunks : diffBytes(bytesOf(old), bytesOf(result))
  const key = handle.key === path ? undefined : handle.key
  const folders = foldersAbove(path)
    .slice(0, absent ? (newFolders ?? 0) : 0)
    .map((folder): FileChange => ({
      [absent === 'before' ? 'after' : 'before']: { path: folder, type: 'folder' },
      hunks: [],
    }))
  return {
    files: [
      { before: sideOf(old), after: sideOf(result), hunks, wave: wave || undefined, name: file.path, key },
      ...folders,
    ],
    contents: [old ?? [], result ?? []].flat(),
  }
}

/** A text's lines leave out the BOM and their endings, so its hunks may miss bytes at either end of the file. */
function areByteHunks({ before, after, change: { hunks } }: TextRevision): boolean {
  const endsInLf = (text: Text, line: number) => text.ending(line).endsWith('\n')
  const isStartPlain = hunks[0]!.start > 0 || before.start(0) + after.start(0) === 0
  const isEndPlain =
    hunks.at(-1)!.end < before.lineCount || [before, after].every((text) => endsInLf(text, text.lineCount - 1))
  return isStartPlain && isEndPlain && endsInLf(before, 0) && endsInLf(after, 0)
}
