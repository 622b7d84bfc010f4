import type { StatementSync } from 'node:sqlite'
import { boundLog, emptyLog } from './checkpoints.ts'
import { Connection, isBusy, sqliteCode } from './connection.ts'
import { discardDamaged, removeDamagedCopies, wasStore } from './damaged-copies.ts'
import { FORMAT, formatOf, migrate, PAGE_BYTES } from './schema.ts'

const BUSY_TIMEOUT_MS = 2000
/** A process that outlasted that wait may be suspended. Writes that follow each other this closely do not wait again. */
const IMPATIENCE_MS = 5000
const MAX_IDLE_WAL_BYTES = 1024 * 1024

const SQLITE_CORRUPT = 11
const SQLITE_CONSTRAINT = 19
const SQLITE_NOTADB = 26
/** No statement here can break a constraint of a sound database. */
const DAMAGE_CODES = [SQLITE_CORRUPT, SQLITE_CONSTRAINT, SQLITE_NOTADB]

/** For damage that SQLite did not notice. */
export const damageError = (): Error => Object.assign(new Error('it is damaged'), { errcode: SQLITE_CORRUPT })

/** The state database. It opens on first use, and again after it was deleted or found damaged. */
export class Database {
  readonly #path: string
  readonly #statements = new Map<string, StatementSync>()
  #connection: Connection | undefined
  #isReady = false
  #busyAt: number | undefined
  #wasPurged = true

  constructor(path: string) {
    this.#path = path
  }

  /** Runs `work`, which may use the other methods, and once more if it finds the database damaged. */
  use<Result>(work: () => Result): Result {
    if (performance.now() - (this.#busyAt ?? Infinity) > IMPATIENCE_MS) this.#setBusyAt(undefined)
    try {
      return this.#useOrReplace(work)
    } catch (cause) {
      if (!isBusy(cause)) throw cause
      this.#setBusyAt(performance.now())
      throw new Error('another process is keeping it locked, and may be suspended', { cause })
    }
  }

  #useOrReplace<Result>(work: () => Result): Result {
    try {
      this.#connect()
      return work()
    } catch (error) {
      if (!this.#connection || !DAMAGE_CODES.includes(sqliteCode(error))) throw error
      // Another process may have replaced it with a good one already.
      const isReplaced = this.#connection.isOrphaned
      this.close()
      if (!isReplaced) discardDamaged(this.#path)
      this.#connect()
      return work()
    }
  }

  statement(sql: string): StatementSync {
    let statement = this.#statements.get(sql)
    if (!statement) this.#statements.set(sql, (statement = this.#connection!.prepare(sql)))
    return statement
  }

  exec(sql: string): void {
    this.#connection!.exec(sql)
  }

  transaction<Result>(work: () => Result): Result {
    const result = this.#connection!.transaction(work)
    if (this.#busyAt) this.#setBusyAt(undefined)
    boundLog(this.#connection!)
    return result
  }

  /** Gives free pages back, and empties the write-ahead log, which holds pages as they were. False if a reader prevents it. */
  purge(): boolean {
    this.#connection!.exec('PRAGMA incremental_vacuum')
    // A reader that outlasted the last wait may be suspended.
    this.#wasPurged = emptyLog(this.#connection!, this.#wasPurged ? BUSY_TIMEOUT_MS : 0)
    return this.#wasPurged
  }

  /** Writes the database anew, with nothing but its live rows. */
  rebuild(): void {
    this.#connection!.exec('DELETE FROM logged_entries WHERE log IS NULL; VACUUM')
  }

  close(): void {
    this.#connection?.close()
    this.#connection = undefined
    this.#isReady = false
    this.#statements.clear()
  }

  #setBusyAt(time: number | undefined): void {
    this.#busyAt = time
    this.#connection?.exec(`PRAGMA busy_timeout = ${time ? 0 : BUSY_TIMEOUT_MS}`)
  }

  #connect(): void {
    if (this.#connection?.isOrphaned) this.close()
    if (this.#isReady) return
    const connection = (this.#connection ??= new Connection(this.#path))
    this.#setBusyAt(this.#busyAt)
    // Before anything that writes: a database that is not ours to change stays as it is.
    const format = formatOf(connection)
    if (format === 0) connection.exec(`PRAGMA page_size = ${PAGE_BYTES}; PRAGMA auto_vacuum = INCREMENTAL`)
    // NORMAL survives a killed process. A power cut can lose the last entries, which costs refusals.
    connection.exec(`
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = NORMAL;
      PRAGMA secure_delete = ON;
      PRAGMA wal_autocheckpoint = 0;
      PRAGMA journal_size_limit = ${MAX_IDLE_WAL_BYTES}`)
    if (format < FORMAT) migrate(connection)
    this.#isReady = true
    if (format !== 1) return
    // Format 1 left what it dropped in free space and in its damaged copies.
    removeDamagedCopies(this.#path, wasStore)
    this.rebuild()
    this.purge()
  }
}
