import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { ChangeStore, Content, Cursor, Store } from '@hashline/core'
import { Archive, type PlacedChange } from './archive.ts'
import type { ChangeQuery, LogEntry } from './change-log.ts'
import { damageError } from './connection.ts'
import { sha256 } from './contents.ts'
import { removeDamagedCopies } from './damaged-copies.ts'
import { Database } from './database.ts'
import { Eraser } from './eraser.ts'
import { coversPath, eraseNames, findInHistory } from './forget.ts'
import { isFileKey, isOnDisk } from './keys.ts'
import { ProcessLocks, userFolders } from './process-locks.ts'
import type { SnapshotHead, SnapshotPart, SnapshotUpdate } from './snapshots.ts'

export interface SqliteStoreOptions {
  /** Older changes are evicted, and so are logs and snapshots that were not written for this long. Default: 30 days. */
  maxAgeMs?: number
  /** Past this total, the logs written longest ago are evicted. Default: 512 MB. */
  maxBytes?: number
  /** The same for their number: one for each file and one for each agent. Default: 5,000. */
  maxLogs?: number
  /** Past this total of changes, snapshots and their contents, as stored, the oldest are evicted. Default: 2 GB. */
  maxHistoryBytes?: number
  /** How long a call waits for another process's lock. Default: 30 s. */
  lockTimeoutMs?: number
  /**
   * Told when the database cannot be read or written. The editor carries on from memory.
   * Told with a `HistoryLostError` when damage cost some history.
   */
  onError?: (error: Error) => void
}

export interface SqliteChanges extends ChangeStore {
  /** Oldest first, unfinished ones included. */
  find(query: ChangeQuery): Promise<LogEntry[]>
  /** The ids of turns that start so. */
  turnsFrom(start: string, limit: number): Promise<string[]>
  /** The position of the newest change, or 0. */
  end(): Promise<number>
  /** Whether some changes of this turn or conversation were evicted or forgotten. */
  isCut(group: Pick<ChangeQuery, 'turn' | 'conversation'>): Promise<boolean>
}

/** For `@hashline/history`. Whoever writes a folder's snapshot holds its lock. */
export interface SnapshotStore {
  lock(folder: string, signal?: AbortSignal): Promise<() => void>
  heads(): Promise<SnapshotHead[]>
  /** Undefined if any is damaged. */
  parts(folder: string): Promise<Map<string, SnapshotPart> | undefined>
  /** Keeps contents until the next `commit`, which may then use them. */
  stage(folder: string, contents: readonly Content[]): Promise<void>
  /** Atomically updates the snapshot and logs the changes. Resolves to its revision. */
  commit(folder: string, update: SnapshotUpdate, changes: readonly PlacedChange[]): Promise<number>
}

export interface SqliteStore extends Required<Store> {
  /** Of the database. Its other files start with this too. */
  readonly path: string
  readonly changes: SqliteChanges
  readonly snapshots: SnapshotStore
  /**
   * Erases what is kept of a file, of the files under a folder, or with no path everything.
   * Resolves to the number of files. Their anchors and history are lost, in running hosts too.
   */
  forget(path?: string): Promise<number>
  close(): void
}

const snapshotKey = (folder: string) => `snapshot:${folder}`

interface EntryRow extends Cursor {
  position: number | null
  data: Uint8Array | null
}

/** Creates nothing until it is used, and never throws: a store that cannot open rejects its calls. */
export function openSqliteStore(path: string, options: SqliteStoreOptions = {}): SqliteStore {
  const { maxAgeMs = 30 * 86_400_000, maxBytes = 512 * 2 ** 20, maxLogs = 5000, lockTimeoutMs = 30_000 } = options
  const file = resolve(path)
  const database = new Database(file, options.onError)
  const limits = { maxAgeMs, maxBytes, maxLogs, maxHistoryBytes: options.maxHistoryBytes ?? 2 ** 31 }
  const archive = new Archive(database, limits)
  const eraser = new Eraser(database, archive, limits)
  const locks = new ProcessLocks(userFolders(), `${file}-locks`, lockTimeoutMs)
  async function using<Result>(work: () => Result): Promise<Result> {
    try {
      return database.use(work)
    } catch (error) {
      options.onError?.(error as Error)
      throw error
    }
  }
  const writing = <Result>(work: () => Result) => using(() => database.transaction(work))
  const reading = <Result>(work: () => Result) => using(() => archive.reading(work))
  const sql = (text: string) => database.statement(text)
  const insertEntry = (log: number | bigint, position: number, entry: Uint8Array) =>
    sql('INSERT INTO logged_entries VALUES (?, ?, ?)').run(log, position, entry)
  const dropAll = (keys: string[]) => keys.length && database.transaction(() => keys.forEach((key) => eraser.drop(key)))

  try {
    if (existsSync(file)) {
      database.use(() => dropAll(eraser.findEvictable()))
      database.use(() => eraser.tidy())
    }
  } catch {
    // The first call meets the same fault, and reports it.
  }

  return {
    path: file,

    read: (key, since) =>
      using(() => {
        // One statement, so it needs no transaction. A log with nothing new gives one row with no data.
        const rows = sql(`
          SELECT epoch, length, position, data FROM logs
          LEFT JOIN logged_entries ON log = id AND position >= iif(epoch = ?, ?, 0)
          WHERE key = ? ORDER BY position`).all(since?.epoch ?? null, since?.length ?? 0, key) as unknown as EntryRow[]
        if (!rows[0]) return undefined
        const { epoch, length } = rows[0]
        const start = since?.epoch === epoch ? Math.min(since.length, length) : 0
        const entries = rows.flatMap(({ position, data }, index) => (data && position === start + index ? [data] : []))
        // Each entry that is left would pass its own checksum.
        if (start + entries.length !== length) throw damageError()
        return { cursor: { epoch, length }, entries }
      }),

    append: (key, end, entry) =>
      writing(() => {
        const log = sql(`
          UPDATE logs SET length = length + 1, bytes = bytes + ?, written_at = ?, was_on_disk = ?
          WHERE key = ? AND epoch = ? AND length = ? RETURNING id`).get(
          entry.length,
          Date.now(),
          Number(isOnDisk(key)),
          key,
          end.epoch,
          end.length,
        )
        if (!log) return false
        insertEntry(log.id as number, end.length, entry)
        eraser.evictIfDue(key, 0, entry.length)
        return true
      }),

    restart: (key, epoch, entry) =>
      writing(() => {
        eraser.drop(key)
        const insertLog = sql('INSERT INTO logs VALUES (NULL, ?, ?, 1, ?, ?, ?, 0)')
        const log = insertLog.run(key, epoch, entry.length, Date.now(), Number(isOnDisk(key)))
        insertEntry(log.lastInsertRowid, 0, entry)
        eraser.evictIfDue(key, 1, entry.length)
      }),

    remove: (key) => using(() => eraser.drop(key)),

    changes: {
      hash: sha256,
      put: (change, contents) => using(() => eraser.tidyIfDue(archive.put(change, contents))),
      get: (id) => reading(() => archive.log.get(id)?.change),
      remove: (id) =>
        using(() => {
          archive.remove([id], [], false)
          eraser.tidy()
        }),
      idsOf: (keys, limit) => using(() => archive.log.idsOf(keys, limit)),
      unfinishedOf: (keys) => using(() => archive.log.unfinishedOf(keys)),
      content: (hash) => reading(() => archive.contents.readNext(hash)),
      find: (query) => reading(() => archive.log.find(query)),
      turnsFrom: (start, limit) => using(() => archive.log.turnsFrom(start, limit)),
      end: () => using(() => archive.log.end),
      isCut: (group) => using(() => archive.log.isCut(group)),
    },

    snapshots: {
      lock: (folder, signal) => locks.acquire([snapshotKey(folder)], signal),
      heads: () => using(() => archive.snapshots.heads()),
      parts: (folder) => using(() => archive.snapshots.parts(folder)),
      stage: (folder, contents) => using(() => eraser.tidyIfDue(archive.stage(folder, contents))),
      commit: (folder, update, changes) => using(() => archive.commit(folder, update, changes)),
    },

    async forget(path) {
      const rows = await using(() => sql('SELECT key FROM logs').all())
      const keys = rows.map(({ key }) => key as string).filter(coversPath(path))
      const { files, folders } = await using(() => findInHistory(archive, path))
      // A call or a scan that is under way would store its file again.
      const release = await locks.acquire([...keys, ...folders.map(snapshotKey)])
      await using(() => {
        dropAll(keys)
        findInHistory(archive, path).erase()
        removeDamagedCopies(file)
        database.transaction(() => {
          eraser.rewriteEntries()
          eraseNames(database)
        })
        if (!database.purge()) throw new Error('another program is reading it, so old text is still in its -wal file')
      }).finally(release)
      return new Set([...keys.filter(isFileKey), ...files]).size
    },

    lock: (key, signal) => locks.acquire([key], signal),
    lockAll: (keys, signal) => locks.acquire(keys, signal),

    close() {
      eraser.close()
      database.close()
      locks.close()
    },
  }
}
