// Records calls, one visit to their folder at a time. A failure becomes a note, so that it stops no call.
import { resolve } from 'node:path'
import { type ChangeSet, type Content, diffBytes, type FileChange, type FileSide, isWithin } from '@hashline/core'
import { realPath } from '@hashline/core/node'
import type { SqliteStore } from '@hashline/store'
import { changeBy, type RecordedCall } from './calls.ts'
import { contentOf, historyRoot } from './disk.ts'
import { callsAround, stateOf } from './folder-state.ts'
import { type Recorded, unrecorded } from './recorded.ts'
import type { ScanContext } from './scan.ts'
import { type Cache, Visit } from './visit.ts'

export interface WrittenFile {
  path: string
  before?: Uint8Array
  after?: Uint8Array
}

export class Recorder {
  readonly #context: ScanContext
  readonly #store: SqliteStore
  readonly #cache: Cache = new Map()

  constructor(context: ScanContext) {
    this.#context = context
    this.#store = context.store
  }

  snapshot(folder: string): Promise<Recorded> {
    return this.#safely(folder, undefined, (visit) => visit.compare())
  }

  begin(call: RecordedCall): Promise<Recorded> {
    return this.#safely(call.folder, call, (visit) => visit.begin(call))
  }

  end(call: RecordedCall, isPause: boolean): Promise<Recorded> {
    return this.#safely(call.folder, call, (visit) => visit.end(call, isPause))
  }

  endTurn(folder: string, conversation: string): Promise<Recorded> {
    return this.#safely(folder, undefined, (visit) => visit.abandon(conversation))
  }

  async record(call: RecordedCall, written: readonly WrittenFile[], isRemote = false): Promise<Recorded> {
    const { changes } = this.#store
    const contents: Content[] = []
    const files = written.flatMap(({ path: name, before: old, after: now }): FileChange[] => {
      if (old && now ? !Buffer.compare(old, now) : !old && !now) return []
      const path = isRemote ? name : realPath(resolve(call.folder, name))
      const [before, after] = [old, now].map((bytes): FileSide | undefined => {
        if (!bytes) return undefined
        contents.push(contentOf(changes.hash(bytes), bytes))
        return { path, type: 'file', hash: contents.at(-1)!.hash, size: bytes.length }
      })
      return [{ before, after, hunks: diffBytes(old ?? new Uint8Array(), now ?? new Uint8Array()) }]
    })
    const change: ChangeSet = { ...changeBy(call, files), ...(isRemote && { isRemote }) }
    if (!written.length && isRemote) {
      change.notes = [{ code: 'remote', message: 'The files are on another machine, so only file tools are recorded.' }]
    } else if (!files.length) return { changes: [], notes: [] }
    try {
      await changes.put(change, contents)
      return { changes: [change], notes: change.notes ?? [] }
    } catch (error) {
      return this.#failure(error, call)
    }
  }

  async running(folder: string): Promise<RecordedCall[]> {
    return callsAround(await this.#store.snapshots.heads(), historyRoot(folder)).map(({ call }) => call)
  }

  /** Refreshes the snapshots that cover any of these paths, so that the log knows of later renames. */
  async catchUp(paths: readonly string[]): Promise<void> {
    for (const { folder, revision } of await this.#store.snapshots.heads()) {
      if (!revision || !paths.some((path) => isWithin(path, folder))) continue
      // Without it a revert is still safe, since it stands on what is on disk.
      await this.#visit(folder, (visit) => visit.compare()).catch(() => {})
    }
  }

  async #safely(
    folder: string,
    call: RecordedCall | undefined,
    work: (visit: Visit) => Promise<void>,
  ): Promise<Recorded> {
    try {
      // A call may make or remove a repository, and must end in the folder that it began in.
      const heads = call ? await this.#store.snapshots.heads() : []
      const begun = heads.find((head) => stateOf(head)?.calls.some((running) => running.call.id === call!.id))
      return await this.#visit(begun?.folder ?? historyRoot(folder), work)
    } catch (error) {
      return this.#failure(error, call)
    }
  }

  async #failure(error: unknown, call: RecordedCall | undefined): Promise<Recorded> {
    const { notes } = unrecorded(error)
    try {
      if (call) await this.#store.changes.put({ ...changeBy(call, []), folder: historyRoot(call.folder), notes }, [])
    } catch {
      // The caller still has the note.
    }
    return { changes: [], notes }
  }

  async #visit(root: string, work: (visit: Visit) => Promise<void>): Promise<Recorded> {
    const release = await this.#store.snapshots.lock(root)
    try {
      const visit = new Visit(this.#context, this.#cache, root, await this.#store.snapshots.heads())
      await work(visit)
      return await visit.commit()
    } finally {
      release()
    }
  }
}
