import type { StatementSync } from 'node:sqlite'
import { boundLog, emptyLog } from './checkpoints.ts'
import { SqliteConnection, damageError, isBusy, isDamage, isUnexplained } from './connection.ts'
import { damagedCopiesOf, removeCopy, removeDamagedCopies, setAside, wasStore } from './damaged-copies.ts'
import { type Loss, salvage } from './salvage.ts'
import { FORMAT, formatOf, migrate, PAGE_BYTES } from './schema.ts'

const BUSY_TIMEOUT_MS = 2000
/** A process that outlasted that wait may be suspended. Writes that follow each other this closely do not wait again. */
const IMPATIENCE_MS = 5000
const MAX_IDLE_WAL_BYTES = 1024 * 1024

/** Tells that a damaged database was replaced, and not all of its history could be carried over. The store works. */
export class HistoryLostError extends Error {
  override name = 'HistoryLostError'
}

/** The state database. It opens on first use, and again after it was deleted or found damaged. */
export class Database {
  readonly #path: string
  readonly #onLoss: ((error: HistoryLostError) => void) | undefined
  readonly #statements = new Map<string, StatementSync>()
  #connection: SqliteConnection | undefined
  #isReady = false
  #busyAt: number | undefined
  #wasPurged = true
  #wasChecked = false

  constructor(path: string, onLoss?: (error: HistoryLostError) => void) {
    this.#path = path
    this.#onLoss = onLoss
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
      if (!this.#connection || !(isDamage(error) || (isUnexplained(error) && this.#failsCheck()))) throw error
      this.#setAside(this.#connection)
      this.#connect()
      return work()
    }
  }

  /** It reads the whole database, so a connection does it once. */
  #failsCheck(): boolean {
    if (!this.#isReady || this.#wasChecked) return false
    this.#wasChecked = true
    try {
      return this.statement('PRAGMA quick_check(1)').get()!.quick_check !== 'ok'
    } catch (error) {
      return isDamage(error)
    }
  }

  #setAside(damaged: SqliteConnection): void {
    // Or a process that found the same damage could move the new database aside.
    const lock = new SqliteConnection(`${this.#path}-locks/repair`)
    try {
      lock.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE`)
      const isReplaced = damaged.isOrphaned
      this.close()
      if (!isReplaced) setAside(this.#path)
    } finally {
      lock.close()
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
    // Another process found damage meanwhile, and its salvage may have missed this write.
    if (this.#connection!.isOrphaned) throw damageError()
    if (this.#busyAt) this.#setBusyAt(undefined)
    boundLog(this.#connection!)
    return result
  }

  /** For a result that a sound database hardly ever gives: SQLite can take a wiped row for row 0, and lose its way. */
  suspectDamage(): void {
    if (this.#failsCheck()) throw damageError()
  }

  /** Gives free pages back, and empties the write-ahead log, which holds pages as they were. False if a reader prevents it. */
  purge(): boolean {
    this.#connection!.exec('PRAGMA incremental_vacuum')
    // A reader that outlasted the last wait may be suspended.
    this.#wasPurged = emptyLog(this.#connection!, this.#wasPurged ? BUSY_TIMEOUT_MS : 0)
    return this.#wasPurged
  }

  /** Erases the damaged copies of stores that were set aside before `time`. */
  expireCopies(time: number): void {
    removeDamagedCopies(this.#path, (copy, setAsideAt) => setAsideAt < time && wasStore(copy))
  }

  /** Writes the database anew, with nothing but its live rows. */
  rebuild(): void {
    this.#connection!.exec('DELETE FROM logged_entries WHERE log IS NULL; VACUUM')
  }

  close(): void {
    this.#connection?.close()
    this.#connection = undefined
    this.#isReady = false
    this.#wasChecked = false
    this.#statements.clear()
  }

  #setBusyAt(time: number | undefined): void {
    this.#busyAt = time
    this.#connection?.exec(`PRAGMA busy_timeout = ${time ? 0 : BUSY_TIMEOUT_MS}`)
  }

  #connect(): void {
    if (this.#connection?.isOrphaned) this.close()
    if (this.#isReady) return
    const connection = (this.#connection ??= new SqliteConnection(this.#path))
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
    if (format === 0) this.#create(connection)
    else if (format < FORMAT) migrate(connection)
    this.#isReady = true
    if (format !== 1) return
    // Format 1 left what it dropped in free space and in its damaged copies.
    this.expireCopies(Infinity)
    this.rebuild()
    this.purge()
  }

  /** The tables and the salvaged history appear in one transaction. If it is cut short, the next process does it again. */
  #create(connection: SqliteConnection): void {
    const copy = damagedCopiesOf(this.#path)[0]?.copy
    if (!copy || !wasStore(copy)) return migrate(connection)
    let loss: Loss | undefined
    // It must be on the disk before the copy goes.
    connection.exec('PRAGMA synchronous = FULL')
    migrate(connection, () => (loss = salvage(copy, this)))
    connection.exec('PRAGMA synchronous = NORMAL')
    if (!loss) return
    if (loss !== 'tables') removeCopy(copy)
    emptyLog(connection, 0)
    if (loss === 'none') return
    const kept = loss === 'tables' ? ` The damaged file is kept as ${copy}.` : ''
    this.#onLoss?.(
      new HistoryLostError(
        `${this.#path} was damaged and has been rebuilt. Some of its history could not be read, so those changes cannot be reverted.${kept}`,
      ),
    )
  }
}
