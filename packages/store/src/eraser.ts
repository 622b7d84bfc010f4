import type { Database } from './database.ts'
import { isGone } from './keys.ts'

export interface Limits {
  maxAgeMs: number
  maxBytes: number
  maxLogs: number
}

/** Eviction scans every log, so it runs once this share of a limit, or of an hour, has gone by. */
const EVICTION_INTERVAL = 1 / 32
const HOUR_MS = 3_600_000
/** Each costs a system call, and the command pays on every run. */
const MAX_FILES_CHECKED = 256
/** Purging waits for the disk, so it follows the call that dropped a log, and one purge serves all its files. */
const PURGE_DELAY_MS = 50
/** The room that emptied entries may take, beyond as much as the live ones have. */
const MAX_SLACK_BYTES = 4 * 1024 * 1024

/** Drops logs, and sees to it that none of their bytes stay in the database's files. */
export class Eraser {
  readonly #database: Database
  readonly #limits: Limits
  #writtenShare = 0
  #evictedAt = -Infinity
  #pendingPurge: NodeJS.Timeout | undefined

  constructor(database: Database, limits: Limits) {
    this.#database = database
    this.#limits = limits
  }

  drop(key: string): void {
    if (this.#database.statement('DELETE FROM logs WHERE key = ?').run(key).changes) this.#purgeSoon()
  }

  /** Call it after a write to `key`, which is spared. */
  evictIfDue(key: string, newLogs: number, newBytes: number): void {
    this.#writtenShare += Math.max(newLogs / this.#limits.maxLogs, newBytes / this.#limits.maxBytes)
    if (Math.max(this.#writtenShare, (Date.now() - this.#evictedAt) / HOUR_MS) < EVICTION_INTERVAL) return
    for (const other of this.findEvictable()) if (other !== key) this.drop(other)
  }

  /** The keys of logs that are past a limit, or whose file has gone. */
  findEvictable(): string[] {
    this.#writtenShare = 0
    this.#evictedAt = Date.now()
    const sample = this.#keys(`SELECT key FROM logs WHERE was_on_disk ORDER BY random() LIMIT ${MAX_FILES_CHECKED}`)
    return [...this.#pastLimits(), ...sample.filter(isGone)]
  }

  /** Finishes erasing what was dropped. If it cannot, the next purge does, or the last process to close the database. */
  flush(): void {
    if (!this.#pendingPurge) return
    clearTimeout(this.#pendingPurge)
    this.#pendingPurge = undefined
    try {
      this.#database.use(() => {
        if (this.#isMostlySlack()) this.#database.rebuild()
        this.#database.purge()
      })
    } catch {
      // The store's next call meets the same fault, and reports it.
    }
  }

  #purgeSoon(): void {
    this.#pendingPurge ??= setTimeout(() => this.flush(), PURGE_DELAY_MS)
  }

  #pastLimits(): string[] {
    const { maxAgeMs, maxBytes, maxLogs } = this.#limits
    const bounds = { oldest: Date.now() - maxAgeMs, maxBytes, maxLogs }
    const { isPast } = this.#database
      .statement(
        `SELECT min(written_at) < :oldest OR sum(bytes) > :maxBytes OR count(*) > :maxLogs AS isPast FROM logs`,
      )
      .get(bounds)!
    if (!isPast) return []
    return this.#keys(
      `SELECT key FROM (
         SELECT key, written_at, sum(bytes) OVER newer AS total, row_number() OVER newer AS rank
         FROM logs WINDOW newer AS (ORDER BY written_at DESC, id DESC)
       ) WHERE written_at < :oldest OR total > :maxBytes OR rank > :maxLogs`,
      bounds,
    )
  }

  #isMostlySlack(): boolean {
    // The small numbers stand for what a row and its index take beside the data.
    const { slack } = this.#database
      .statement(
        `SELECT (page_count - freelist_count) * page_size
           - 2 * (SELECT total(bytes + 32 * length + 2 * octet_length(key) + 64) FROM logs) AS slack
         FROM pragma_page_count, pragma_freelist_count, pragma_page_size`,
      )
      .get()!
    return (slack as number) > MAX_SLACK_BYTES
  }

  #keys(sql: string, parameters: Record<string, number> = {}): string[] {
    const rows = this.#database.statement(sql).all(parameters)
    return rows.map(({ key }) => key as string)
  }
}
