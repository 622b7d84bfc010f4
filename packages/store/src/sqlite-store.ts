import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Cursor, Store } from '@hashline/core'
import { removeDamagedCopies } from './damaged-copies.ts'
import { damageError, Database } from './database.ts'
import { Eraser } from './eraser.ts'
import { coversPath } from './forget.ts'
import { isFileKey, isOnDisk } from './keys.ts'
import { ProcessLocks, userFolders } from './process-locks.ts'

export interface SqliteStoreOptions {
  /** Logs that were not written for this long are evicted. Default: 30 days. */
  maxAgeMs?: number
  /** Past this total, the logs written longest ago are evicted. Default: 512 MB. */
  maxBytes?: number
  /** The same for their number: one for each file and one for each agent. Default: 5,000. */
  maxLogs?: number
  /** How long a call waits for another process's lock. Default: 30 s. */
  lockTimeoutMs?: number
  /** Told when the database cannot be read or written. The editor carries on from memory. */
  onError?: (error: Error) => void
}

export interface SqliteStore extends Required<Store> {
  /**
   * Erases what is kept of a file, of the files under a folder, or with no path everything.
   * Resolves to the number of files. Their anchors and undo steps are lost, in running hosts too.
   */
  forget(path?: string): Promise<number>
  close(): void
}

interface EntryRow extends Cursor {
  position: number | null
  data: Uint8Array | null
}

/** Creates nothing until it is used, and never throws: a store that cannot open rejects its calls. */
export function openSqliteStore(path: string, options: SqliteStoreOptions = {}): SqliteStore {
  const { maxAgeMs = 30 * 86_400_000, maxBytes = 512 * 2 ** 20, maxLogs = 5000, lockTimeoutMs = 30_000 } = options
  const file = resolve(path)
  const database = new Database(file)
  const eraser = new Eraser(database, { maxAgeMs, maxBytes, maxLogs })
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
  const sql = (text: string) => database.statement(text)
  const insertEntry = (log: number | bigint, position: number, entry: Uint8Array) =>
    sql('INSERT INTO log_entries VALUES (?, ?, ?)').run(log, position, entry)
  const dropAll = (keys: string[]) => keys.length && database.transaction(() => keys.forEach((key) => eraser.drop(key)))

  try {
    if (existsSync(file)) database.use(() => dropAll(eraser.findEvictable()))
  } catch {
    // The first call meets the same fault, and reports it.
  }

  return {
    read: (key, since) =>
      using(() => {
        // One statement, so it needs no transaction. A log with nothing new gives one row with no data.
        const rows = sql(`
          SELECT epoch, length, position, data FROM logs
          LEFT JOIN log_entries ON log = id AND position >= iif(epoch = ?, ?, 0)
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
        const insertLog = sql('INSERT INTO logs VALUES (NULL, ?, ?, 1, ?, ?, ?)')
        const log = insertLog.run(key, epoch, entry.length, Date.now(), Number(isOnDisk(key)))
        insertEntry(log.lastInsertRowid, 0, entry)
        eraser.evictIfDue(key, 1, entry.length)
      }),

    remove: (key) => using(() => eraser.drop(key)),

    async forget(path) {
      const isCovered = path === undefined ? () => true : coversPath(path)
      const rows = await using(() => sql('SELECT key FROM logs').all())
      const keys = rows.map(({ key }) => key as string).filter(isCovered)
      // A call that is under way would store its file again.
      const release = await locks.acquire(keys)
      await using(() => {
        dropAll(keys)
        removeDamagedCopies(file)
        database.rebuild()
        if (!database.purge()) throw new Error('another program is reading it, so old text is still in its -wal file')
      }).finally(release)
      return keys.filter(isFileKey).length
    },

    lock: (key, signal) => locks.acquire([key], signal),
    lockAll: (keys, signal) => locks.acquire(keys, signal),

    close() {
      eraser.flush()
      database.close()
      locks.close()
    },
  }
}
