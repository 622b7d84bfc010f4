import { resolve } from 'node:path'
import { type ChangeSet, createEditor, type Editor, foldersAbove, HashlineError, isWithin } from '@hashline/core'
import { realPath } from '@hashline/core/node'
import type { SqliteStore } from '@hashline/store'
import type { RecordedCall } from './calls.ts'
import { historyRoot } from './disk.ts'
import { pathsOf } from './known.ts'
import { type GitPatch, patchOf } from './patch.ts'
import { Recorder, type WrittenFile } from './recorder.ts'
import { revert, type Reverted, type RevertOptions } from './revert.ts'
import type { ScanLimits, Progress } from './scan.ts'
import { isDone, select, type Selected, type Selection } from './selection.ts'
import { type Detail, revertsOf, type Total, totalOf } from './total.ts'
import type { Recorded } from './recorded.ts'

export interface HistoryOptions {
  store: SqliteStore
  /** Writes the reverts. It must use the same store. */
  editor?: Editor
  limits?: Partial<ScanLimits>
  /** Told, at most ten times a second, how much a long scan has read. */
  onProgress?: (progress: Progress) => void
}

/** The methods that record never reject, so that they cannot stop a call. A failure comes back as a note. */
export interface History {
  /** Takes the folder's snapshot ahead of the first call, or refreshes it. */
  snapshot(folder: string): Promise<Recorded>
  /** Await it before the call runs. The call may end in another process. */
  begin(call: RecordedCall): Promise<Recorded>
  /** What changes between these two, while the call waits for approval, is nobody's. */
  pause(call: RecordedCall): Promise<Recorded>
  resume(call: RecordedCall): Promise<Recorded>
  /** Resolves to the call's own changes. */
  end(call: RecordedCall): Promise<Recorded>
  /** Gives up the conversation's calls that never ended, such as those that were denied. */
  endTurn(turn: { folder: string; conversation: string }): Promise<Recorded>
  /** Logs a file tool's change from its bytes. With `isRemote` and no files, it notes that a call went unrecorded. */
  record(call: RecordedCall, files: readonly WrittenFile[], options?: { isRemote?: boolean }): Promise<Recorded>
  /** The calls that are under way in this folder, or above or below it, in any process. */
  running(folder: string): Promise<RecordedCall[]>

  /** Newest first. */
  log(
    of: { folder: string } | { turn: string } | { conversation: string },
    options?: { limit?: number },
  ): Promise<ChangeSet[]>
  total(selection: Selection, options?: Detail): Promise<Total>
  /** The reverts of these changes, and of those reverts, oldest first. */
  reverts(selection: Selection): Promise<ChangeSet[]>
  /** A diff that `git apply` takes. */
  patch(selection: Selection, options?: { root?: string }): Promise<GitPatch>
  /** Takes back the selection and nothing else, as one new change. It refuses with a `HashlineError`. */
  revert(selection: Selection, options?: RevertOptions): Promise<Reverted>
}

const DEFAULT_LIMITS: ScanLimits = { maxFiles: 200_000, maxBytes: 2 ** 31, maxFileBytes: 16 * 2 ** 20 }

export function openHistory({ store, editor, limits, onProgress }: HistoryOptions): History {
  const log = store.changes
  const recorder = new Recorder({ store, limits: { ...DEFAULT_LIMITS, ...limits }, onProgress })
  return {
    snapshot: (folder) => recorder.snapshot(folder),
    begin: (call) => recorder.begin(call),
    pause: (call) => recorder.end(call, true),
    resume: (call) => recorder.begin(call),
    end: (call) => recorder.end(call, false),
    endTurn: ({ folder, conversation }) => recorder.endTurn(folder, conversation),
    record: (call, files, options) => recorder.record(call, files, options?.isRemote),
    running: (folder) => recorder.running(folder),

    async log(of, { limit } = {}) {
      const entries =
        'conversation' in of
          ? (await select(log, of)).entries
          : await log.find({ ...('turn' in of ? { turn: of.turn } : { paths: [historyRoot(of.folder)] }), limit })
      return entries
        .filter(isDone)
        .map(({ change }) => change)
        .reverse()
        .slice(0, limit)
    },

    total: async (selection, options) => totalOf(log, await select(log, selection), options),
    reverts: async (selection) => revertsOf(log, await select(log, selection)),

    async patch(selection, options) {
      const selected = await select(log, selection)
      const damage = selected.notes.find(({ code }) => code === 'damaged')
      if (damage) throw new HashlineError('E_UNDO_STALE', damage.message)
      return patchOf(log, selected, options?.root ? realPath(resolve(options.root)) : rootOf(selected))
    },

    revert: (selection, options = {}) =>
      revert({ log, recorder, editor: (editor ??= createEditor({ store })) }, selection, options),
  }
}

/** The folder that was recorded, or else the one that would be for these files. */
function rootOf({ entries }: Selected): string {
  const paths = pathsOf(entries)
  const common = foldersAbove(paths[0] ?? '').find((folder) => paths.every((path) => isWithin(path, folder)))
  return entries.find(({ change }) => change.folder)?.change.folder ?? historyRoot(common ?? '.')
}
