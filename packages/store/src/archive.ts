// History as a whole: changes, snapshots and their contents, with the transactions and the limits that span them.
import type { ChangeRecord, Content } from '@hashline/core'
import { Blobs } from './blobs.ts'
import { ChangeTable, hashesOf } from './change-log.ts'
import { Contents, Uses } from './contents.ts'
import type { Database } from './database.ts'
import { Snapshots, type SnapshotUpdate } from './snapshots.ts'

const MAX_SOUND_HASHES = 4096

const HOUR_MS = 3_600_000
/** A snapshot can be taken again, so one that has lain unused this long goes before any change does. */
const IDLE_SNAPSHOT_MS = 24 * HOUR_MS
const MAX_EVICTED_AT_ONCE = 256

export interface HistoryLimits {
  maxAgeMs: number
  maxHistoryBytes: number
}

/** A change to log with a snapshot: at the end, or just before the position `before`. */
export interface PlacedChange {
  change: ChangeRecord
  before?: number
}

/** After such a change the store may hold the only copy of someone's work. */
const destroys = ({ kind, files }: ChangeRecord): boolean =>
  kind === 'revert' || files.some(({ before, after }) => before?.hash && before.type !== after?.type)

export class Archive {
  readonly log: ChangeTable
  readonly snapshots: Snapshots
  readonly contents: Contents
  readonly #blobs: Blobs
  readonly #database: Database
  /** Contents that this process has stored or read back, so that a run of edits checks each once. */
  readonly #sound = new Set<string>()
  readonly #limits: HistoryLimits

  constructor(database: Database, limits: HistoryLimits) {
    this.#database = database
    this.#limits = limits
    this.#blobs = new Blobs(database)
    this.log = new ChangeTable(database, this.#blobs)
    this.snapshots = new Snapshots(database)
    this.contents = new Contents(database, this.#blobs)
  }

  /** Runs several statements on one state of the database, without keeping writers out. */
  reading<Result>(work: () => Result): Result {
    this.#database.statement('SAVEPOINT reading').run()
    try {
      return work()
    } finally {
      this.#database.statement('RELEASE reading').run()
    }
  }

  /** Returns about how many bytes it added. */
  put(change: ChangeRecord, contents: readonly Content[]): number {
    const packed = this.log.pack(change)
    const isCritical = packed.blob !== undefined && destroys(change)
    // The stored copy is about to be the only one, and damage to it does not show until it is read.
    const packs = this.contents.pack(contents, (hash) => isCritical || !this.#sound.has(hash))
    this.#writing(isCritical, (uses) => {
      this.log.put(packed, uses)
      this.contents.keep(contents, packs, uses)
    })
    if (this.#sound.size > MAX_SOUND_HASHES) this.#sound.clear()
    for (const { hash } of contents) this.#sound.add(hash)
    return packs.reduce((sum, { blob }) => sum + blob.length, packed.blob?.length ?? 0)
  }

  /** Keeps contents for a snapshot's next update. Returns about how many bytes it added. */
  stage(folder: string, contents: readonly Content[]): number {
    const packs = this.contents.pack(contents)
    const hashes = contents.map(({ hash }) => hash)
    this.#writing(false, (uses) => {
      this.snapshots.hold(folder, hashes, uses)
      this.contents.keep(contents, packs, uses)
    })
    return packs.reduce((sum, { blob }) => sum + blob.length, 0)
  }

  /** Returns the snapshot's revision. */
  commit(folder: string, update: SnapshotUpdate, changes: readonly PlacedChange[]): number {
    const packed = changes.map(({ change }) => this.log.pack(change))
    const isCritical = changes.some(({ change }) => destroys(change))
    return this.#writing(isCritical, (uses) => {
      for (const [index, change] of packed.entries()) this.log.put(change, uses, changes[index]!.before)
      const revision = this.snapshots.update(folder, update, uses)
      this.contents.keep([], [], uses)
      return revision
    })
  }

  /** With `isLoss`, they are changes that did happen. Their contents go at the next `tidy`. */
  remove(ids: readonly string[], folders: readonly string[], isLoss: boolean): void {
    this.#writing(false, (uses) => {
      const entries = ids.flatMap((id) => this.log.get(id) ?? [])
      if (entries.length) this.log.remove(entries, uses, isLoss)
      for (const folder of folders) this.snapshots.remove(folder, uses)
      this.contents.keep([], [], uses)
      if (entries.some(({ change }) => !change)) this.#recount()
    })
  }

  /** Does one short step of erasing or evicting, and says whether there was any to do. */
  tidy(): boolean {
    return this.contents.sweepSome() || this.#blobs.compactOne() || this.#evictSome()
  }

  #evictSome(): boolean {
    const { maxAgeMs, maxHistoryBytes } = this.#limits
    const isOld = (time = Infinity, ageMs = maxAgeMs) => Date.now() - time > ageMs
    const excess = this.#blobs.totalBytes / maxHistoryBytes - 1
    const heads = this.snapshots.heads()
    if (isOld(heads[0]?.usedAt, excess > 0 ? Math.min(maxAgeMs, IDLE_SNAPSHOT_MS) : maxAgeMs)) {
      this.remove([], [heads[0]!.folder], true)
      return true
    }
    // Changes expire in batches, since each removal reads all the keys.
    const isDue = isOld(this.log.oldest(1)[0]?.storedAt, maxAgeMs + Math.min(HOUR_MS, maxAgeMs / 32))
    if (!isDue && excess <= 0) return false
    const oldest = this.log.oldest(MAX_EVICTED_AT_ONCE)
    // For size, the newest change and the snapshot in use are spared: to drop them would be to keep nothing.
    const spare = oldest.slice(0, -1).filter(({ isUnfinished }) => !isUnfinished)
    const evicted = isDue
      ? oldest.filter(({ storedAt }) => isOld(storedAt))
      : spare.slice(0, Math.ceil(spare.length / 16))
    const folders = !evicted.length && heads.length > 1 ? [heads[0]!.folder] : []
    if (!evicted.length && !folders.length) return false
    const ids = evicted.map(({ id }) => id)
    this.remove(ids, folders, true)
    return true
  }

  #recount(): void {
    const uses = new Uses()
    for (const { change } of this.log.all()) uses.count(hashesOf(change), 1)
    this.snapshots.countAll(uses)
    this.contents.recount(uses)
  }

  /** A transaction. One that is critical is on the disk before it returns, and so survives a power cut. */
  #writing<Result>(isCritical: boolean, work: (uses: Uses) => Result): Result {
    if (isCritical) this.#database.exec('PRAGMA synchronous = FULL')
    try {
      return this.#database.transaction(() => work(new Uses()))
    } finally {
      if (isCritical) this.#database.exec('PRAGMA synchronous = NORMAL')
    }
  }
}
