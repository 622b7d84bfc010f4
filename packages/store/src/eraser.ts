import type { Archive, HistoryLimits } from './archive.ts'
import { rewriteTable } from './blobs.ts'
import type { Database } from './database.ts'
import { isGone } from './keys.ts'

export interface StoreLimits extends HistoryLimits {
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
/** How long history is tidied at a time. Other calls get their turn in between. */
const TIDYING_MS = 100

/** Drops logs and old history, and sees to it that none of their bytes stay in the database's files. */
export class Eraser {
  readonly #database: Database
  readonly #archive: Archive
  readonly #limits: StoreLimits
  #writtenShare = 0
  #evictedAt = -Infinity
  #archivedBytes = 0
  #tidiedAt = -Infinity
  #pendingPurge: NodeJS.Timeout | undefined

  constructor(database: Database, archive: Archive, limits: StoreLimits) {
    this.#database = database
    this.#archive = archive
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

  /** Call it after a write to history. */
  tidyIfDue(newBytes: number): void {
    this.#archivedBytes += newBytes
    const share = Math.max(this.#archivedBytes / this.#limits.maxHistoryBytes, (Date.now() - this.#tidiedAt) / HOUR_MS)
    if (share < EVICTION_INTERVAL) return
    try {
      this.tidy()
    } catch {
      // The write itself succeeded, and the next one reports the fault.
    }
  }

  /** Evicts history that is past a limit, and erases what nothing needs. What takes long goes on after a pause. */
  tidy(): void {
    this.#archivedBytes = 0
    this.#tidiedAt = Date.now()
    this.#database.expireCopies(this.#tidiedAt - this.#limits.maxAgeMs)
    const deadline = performance.now() + TIDYING_MS
    while (performance.now() < deadline && this.#archive.tidy()) this.#purgeSoon()
  }

  /** The keys of logs that are past a limit, or whose file has gone. */
  findEvictable(): string[] {
    this.#writtenShare = 0
    this.#evictedAt = Date.now()
    const sample = this.#keys(
      `SELECT key FROM logs WHERE was_on_disk AND NOT holds_undo ORDER BY random() LIMIT ${MAX_FILES_CHECKED}`,
    )
    return [...this.#pastLimits(), ...sample.filter(isGone)]
  }

  /** Finishes erasing what was dropped. If it cannot, the next purge does, or the last process to close the database. */
  close(): void {
    if (this.#pendingPurge) this.#purge(false)
  }

  /** In a transaction: writes the logs' entries anew, without the emptied ones. History is not touched. */
  rewriteEntries(): void {
    rewriteTable(this.#database, 'logged_entries', 'log IS NOT NULL')
    this.#database.exec('UPDATE log_slack SET bytes = 0')
  }

  #purge(goesOn: boolean): void {
    clearTimeout(this.#pendingPurge)
    this.#pendingPurge = undefined
    try {
      this.#database.use(() => {
        if (goesOn) this.tidy()
        if (this.#isMostlySlack()) this.#database.transaction(() => this.rewriteEntries())
        this.#database.purge()
      })
    } catch {
      // The store's next call meets the same fault, and reports it.
    }
  }

  #purgeSoon(): void {
    this.#pendingPurge ??= setTimeout(() => this.#purge(true), PURGE_DELAY_MS)
  }

  #pastLimits(): string[] {
    const { maxAgeMs, maxBytes, maxLogs } = this.#limits
    const bounds = { oldest: Date.now() - maxAgeMs, maxBytes, maxLogs }
    const { isPast } = this.#database
      .statement(
        `SELECT min(written_at) < :oldest OR sum(bytes * (NOT holds_undo)) > :maxBytes OR sum(NOT holds_undo) > :maxLogs
           AS isPast FROM logs`,
      )
      .get(bounds)!
    if (!isPast) return []
    return this.#keys(
      `SELECT key FROM (
         SELECT key, written_at, holds_undo, sum(bytes) OVER newer AS total, row_number() OVER newer AS rank
         FROM logs WINDOW newer AS (PARTITION BY holds_undo ORDER BY written_at DESC, id DESC)
       ) WHERE written_at < :oldest OR NOT holds_undo AND (total > :maxBytes OR rank > :maxLogs)`,
      bounds,
    )
  }

  #isMostlySlack(): boolean {
    const { slack } = this.#database
      .statement('SELECT bytes - (SELECT total(bytes + 32 * length) FROM logs) AS slack FROM log_slack')
      .get() ?? { slack: 0 }
    return (slack as number) > MAX_SLACK_BYTES
  }

  #keys(sql: string, parameters: Record<string, number> = {}): string[] {
    const rows = this.#database.statement(sql).all(parameters)
    return rows.map(({ key }) => key as string)
  }
}
