import type { Call } from '../call.ts'
import { HashlineError } from '../errors.ts'
import { type AgentJournal, type FileRecord, OpenFile } from './open-file.ts'
import { CLOCK_TICK_MS, type Store } from '../ports.ts'
import type { Row } from '../row.ts'
import { AgentMemory } from '../state/agent-memory.ts'
import { FileState } from '../state/file-state.ts'
import { Journal, randomUint32 } from '../state/journal.ts'
import { Locks } from '../state/locks.ts'
import { createMemoryStore } from '../state/memory-store.ts'
import { LruMap } from '../state/lru-map.ts'

const MAX_CACHED_FILES = 256
const MAX_CACHED_BYTES = 128 * 1024 * 1024
const MAX_CACHED_AGENTS = 32

export interface WorkspaceOptions {
  /** Defaults to one in memory. */
  store?: Store
  /** Gives each file's 32-bit hash seed. Random by default; a test can fix it. */
  salt?: () => number
  /**
   * For a long-running host: lets a call return before what it showed is stored, such as `setImmediate`.
   * A write is still journalled first. Await `idle` before closing the store.
   */
  defer?: (task: () => void) => unknown
}

/** Lends out files one call at a time, with their state loaded from the store before and saved after. */
export class Workspace {
  /** Tells this editor's edits from those before a restart. */
  readonly run = randomUint32()
  readonly startedAt = Date.now()
  readonly #store: Store
  readonly #newSalt: () => number
  readonly #locks = new Locks()
  readonly #files = new LruMap<FileRecord>(MAX_CACHED_FILES, MAX_CACHED_BYTES)
  readonly #agents = new LruMap<AgentJournal>(MAX_CACHED_AGENTS)
  readonly #defer: WorkspaceOptions['defer']
  readonly #rereads = new Map<string, ReturnType<typeof setTimeout>>()
  readonly #background = new Set<Promise<void>>()

  constructor({ store = createMemoryStore(), salt = randomUint32, defer }: WorkspaceOptions) {
    this.#defer = defer
    this.#store = store
    this.#newSalt = salt
  }

  async withFile<Result>(
    path: string,
    call: Call,
    task: (file: OpenFile) => Promise<Result> | Result,
  ): Promise<Result> {
    return this.withRecord(path, call, async (file) => {
      await file.load()
      return task(file)
    })
  }

  /** Lends what is known of the file, without looking at the disk. */
  async withRecord<Result>(
    path: string,
    call: Call,
    task: (file: OpenFile) => Promise<Result> | Result,
  ): Promise<Result> {
    const handle = await call.fs.resolve(path)
    this.#cancelReread(handle.key)
    return this.withAgent(call.agent, (agent) =>
      this.#locked(handle.key, call.signal, async (record) => task(new OpenFile(path, handle, record, agent, call))),
    )
  }

  async retract(rows: readonly Row[], call: Call): Promise<void> {
    for (const [path, lost] of Map.groupBy(rows, (row) => row.path)) {
      await this.withRecord(path, call, (file) => file.retract(lost))
    }
  }

  async withAgent<Result>(agent: string, task: (journal: AgentJournal) => Promise<Result>): Promise<Result> {
    const key = `shown:${agent}`
    const cached = this.#agents.get(key)
    const journal = this.#agents.set(key, cached ?? new Journal(this.#store, key, () => new AgentMemory()))
    // An agent lives in one process at a time, so its log is read once. Its other calls wait for that here.
    await this.#locks.holding(key, async () => cached ?? journal.catchUp())
    try {
      return await task(journal)
    } finally {
      await this.#finish(() => this.#locks.holding(key, () => journal.save()))
    }
  }

  async #locked<Result>(
    fileKey: string,
    signal: AbortSignal | undefined,
    task: (record: FileRecord) => Promise<Result>,
  ): Promise<Result> {
    const key = `file:${fileKey}`
    const release = await this.#lock(key, signal)
    const record = this.#files.get(key) ?? {
      journal: new Journal(this.#store, key, () => new FileState()),
      salt: this.#newSalt(),
    }
    const { journal } = record
    try {
      await journal.catchUp()
      return await task(record)
    } finally {
      // The lock is held until the save, so that no other process hands out other anchors meanwhile.
      await this.#finish(async () => {
        await journal.save()
        if (journal.state.isTracked) this.#files.set(key, record, journal.state.memoryBytes)
        release()
      })
    }
  }

  async #lock(key: string, signal: AbortSignal | undefined): Promise<() => void> {
    const releaseHere = await this.#locks.acquire(key)
    try {
      const releaseStore = await this.#store.lock(key, signal)
      return () => {
        releaseHere()
        releaseStore()
      }
    } catch (error) {
      // A broken store must not stop edits. The version check on the write still guards them.
      if (!(error instanceof HashlineError || signal?.aborted)) return releaseHere
      releaseHere()
      throw error
    }
  }

  async #finish(save: () => Promise<void>): Promise<void> {
    if (!this.#defer) return save()
    this.#watch(new Promise<void>((start) => this.#defer?.(start)).then(save))
  }

  /**
   * A file that was just written must be read once more before its version can be trusted.
   * Doing that while the model thinks spares the next call.
   */
  rereadSoon(path: string, key: string, call: Call): void {
    if (!this.#defer) return
    const reread = () => {
      this.#rereads.delete(key)
      this.#watch(this.withFile(path, call, () => {}).catch(() => {}))
    }
    this.#cancelReread(key)
    this.#rereads.set(key, setTimeout(reread, CLOCK_TICK_MS + 2))
  }

  #cancelReread(key: string): void {
    if (this.#rereads.has(key)) clearTimeout(this.#rereads.get(key))
    this.#rereads.delete(key)
  }

  #watch(work: Promise<void>): void {
    const watched = work.finally(() => this.#background.delete(watched))
    this.#background.add(watched)
  }

  async idle(): Promise<void> {
    for (const key of this.#rereads.keys()) this.#cancelReread(key)
    while (this.#background.size) await Promise.all(this.#background)
  }
}
