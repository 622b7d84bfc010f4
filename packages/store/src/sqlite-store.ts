import { resolve } from 'node:path'
import type { Cursor, Store } from '@hashline/core'
import { Database } from './database.ts'
import { ProcessLocks } from './process-locks.ts'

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

export interface SqliteStore extends Store {
  close(): void
}

interface EntryRow extends Cursor {
  data: Uint8Array | null
}

/** Eviction scans every log, so it runs once this share of either limit was written. */
const EVICTION_INTERVAL = 1 / 32

/** Touches the disk on first use, so it never throws: a store that cannot open rejects its calls. */
export function openSqliteStore(path: string, options: SqliteStoreOptions = {}): SqliteStore {
  const { maxAgeMs = 30 * 86_400_000, maxBytes = 512 * 2 ** 20, maxLogs = 5000, lockTimeoutMs = 30_000 } = options
  const database = new Database(resolve(path))
  const locks = new ProcessLocks(`${resolve(path)}-locks`, lockTimeoutMs)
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
    sql('INSERT INTO entries VALUES (?, ?, ?)').run(log, position, entry)

  let writtenShare = Infinity
  function evictIfDue(keep: string, newLogs: number, newBytes: number): void {
    writtenShare += Math.max(newLogs / maxLogs, newBytes / maxBytes)
    if (writtenShare < EVICTION_INTERVAL) return
    writtenShare = 0
    const { changes } = sql(`
      DELETE FROM logs WHERE key != :keep AND id IN (
        SELECT id FROM (
          SELECT id, written_at, sum(bytes) OVER newer AS total, row_number() OVER newer AS rank
          FROM logs WINDOW newer AS (ORDER BY written_at DESC, id DESC)
        ) WHERE written_at < :oldest OR total > :maxBytes OR rank > :maxLogs
      )`).run({ keep, oldest: Date.now() - maxAgeMs, maxBytes, maxLogs })
    if (changes) database.shrink()
  }

  return {
    read: (key, since) =>
      using(() => {
        // One statement, so it needs no transaction. A log with nothing new gives one row with no data.
        const rows = sql(`
          SELECT epoch, length, data FROM logs
          LEFT JOIN entries ON log = id AND position >= iif(epoch = ?, ?, 0)
          WHERE key = ? ORDER BY position`).all(since?.epoch ?? null, since?.length ?? 0, key) as unknown as EntryRow[]
        if (!rows[0]) return undefined
        const { epoch, length } = rows[0]
        return { cursor: { epoch, length }, entries: rows.flatMap(({ data }) => (data ? [data] : [])) }
      }),

    append: (key, end, entry) =>
      writing(() => {
        const log = sql(`
          UPDATE logs SET length = length + 1, bytes = bytes + ?, written_at = ?
          WHERE key = ? AND epoch = ? AND length = ? RETURNING id`).get(
          entry.length,
          Date.now(),
          key,
          end.epoch,
          end.length,
        )
        if (!log) return false
        insertEntry(log.id as number, end.length, entry)
        evictIfDue(key, 0, entry.length)
        return true
      }),

    restart: (key, epoch, entry) =>
      writing(() => {
        sql('DELETE FROM logs WHERE key = ?').run(key)
        const log = sql('INSERT INTO logs VALUES (NULL, ?, ?, 1, ?, ?)').run(key, epoch, entry.length, Date.now())
        insertEntry(log.lastInsertRowid, 0, entry)
        evictIfDue(key, 1, entry.length)
      }),

    lock: (key, signal) => locks.acquire(key, signal),

    close() {
      database.close()
      locks.close()
    },
  }
}
