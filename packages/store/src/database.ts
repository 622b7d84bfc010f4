import { closeSync, mkdirSync, openSync, renameSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { DatabaseSync, type StatementSync } from 'node:sqlite'

/** Covers the tables and the entries that core puts in them. */
const FORMAT = 1
/** "HshL" */
const APPLICATION_ID = 0x4873684c
const BUSY_TIMEOUT_MS = 2000
/** A large file's copy is written a third faster than with 4 KB pages; larger ones slow every small entry. */
const PAGE_BYTES = 16 * 1024
const MAX_WAL_BYTES = 4 * 1024 * 1024
const MAX_IDLE_WAL_BYTES = 1024 * 1024

const SCHEMA = `
  CREATE TABLE logs (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    epoch INTEGER NOT NULL,
    length INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    written_at INTEGER NOT NULL
  ) STRICT;
  CREATE TABLE entries (
    log INTEGER NOT NULL REFERENCES logs ON DELETE CASCADE,
    position INTEGER NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (log, position)
  ) STRICT;
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT};`

export const SQLITE_BUSY = 5
const SQLITE_CORRUPT = 11
const SQLITE_NOTADB = 26

/** The primary result code of an error from `node:sqlite`. */
export const sqliteCode = (error: unknown): number => ((error as { errcode?: number }).errcode ?? 0) & 0xff

const hasCode = (error: unknown, code: string): boolean => (error as NodeJS.ErrnoException).code === code

/** SQLite would create the file readable by all; its own side files copy the mode. */
export function openPrivate(path: string): DatabaseSync {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  try {
    // Exclusive, because closing a file that exists would drop this process's locks on it.
    closeSync(openSync(path, 'wx', 0o600))
  } catch (error) {
    if (!hasCode(error, 'EEXIST')) throw error
  }
  return new DatabaseSync(path)
}

/** The state database. It opens on first use, and again after it was found corrupt and set aside. */
export class Database {
  readonly #path: string
  readonly #statements = new Map<string, StatementSync>()
  #connection: DatabaseSync | undefined
  #inode: number | undefined

  constructor(path: string) {
    this.#path = path
  }

  /** Only for use inside `use`. */
  statement(sql: string): StatementSync {
    let statement = this.#statements.get(sql)
    if (!statement) this.#statements.set(sql, (statement = this.#connect().prepare(sql)))
    return statement
  }

  /** Runs `work` once more if it finds the database corrupt. */
  use<Result>(work: () => Result): Result {
    try {
      return work()
    } catch (error) {
      if (![SQLITE_CORRUPT, SQLITE_NOTADB].includes(sqliteCode(error))) throw error
      this.#setAside()
      return work()
    }
  }

  transaction<Result>(work: () => Result): Result {
    return inTransaction(this.#connect(), work)
  }

  /** Hands the pages of deleted logs back to the file system. */
  shrink(): void {
    this.#connect().exec('PRAGMA incremental_vacuum')
  }

  close(): void {
    this.#connection?.close()
    this.#connection = undefined
    this.#statements.clear()
  }

  #connect(): DatabaseSync {
    if (this.#connection) return this.#connection
    const connection = openPrivate(this.#path)
    try {
      this.#inode = statSync(this.#path).ino
      initialise(connection)
    } catch (error) {
      connection.close()
      throw error
    }
    return (this.#connection = connection)
  }

  #setAside(): void {
    this.close()
    // Another process may have replaced it with a good one already.
    if (statSync(this.#path, { throwIfNoEntry: false })?.ino !== this.#inode) return
    const aside = `${this.#path}.corrupt-${Date.now()}`
    for (const suffix of ['-wal', '-shm', '']) {
      try {
        renameSync(this.#path + suffix, aside + suffix)
      } catch (error) {
        if (!hasCode(error, 'ENOENT')) throw error
      }
    }
  }
}

function initialise(connection: DatabaseSync): void {
  connection.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`)
  // Before anything that writes: a database that is not ours to change stays as it is.
  const isNew = isBlank(connection)
  if (isNew) connection.exec(`PRAGMA page_size = ${PAGE_BYTES}; PRAGMA auto_vacuum = INCREMENTAL`)
  // NORMAL survives a killed process. A power cut can lose the last entries, which costs refusals.
  connection.exec(`
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    PRAGMA wal_autocheckpoint = ${MAX_WAL_BYTES / PAGE_BYTES};
    PRAGMA journal_size_limit = ${MAX_IDLE_WAL_BYTES};
    PRAGMA foreign_keys = ON`)
  if (!isNew) return
  inTransaction(connection, () => {
    if (isBlank(connection)) connection.exec(SCHEMA)
  })
}

/** Throws unless the database is blank or in this format. */
function isBlank(connection: DatabaseSync): boolean {
  const { format, application, tables } = connection
    .prepare(
      `SELECT user_version AS format, application_id AS application, (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_user_version, pragma_application_id`,
    )
    .get() as { format: number; application: number; tables: number }
  if (format === 0 && tables === 0) return true
  if (application !== APPLICATION_ID) throw new Error("the file is another program's database")
  if (format !== FORMAT) throw new Error(`its format, ${format}, is from a newer release of Hashline`)
  return false
}

function inTransaction<Result>(connection: DatabaseSync, work: () => Result): Result {
  connection.exec('BEGIN IMMEDIATE')
  try {
    const result = work()
    connection.exec('COMMIT')
    return result
  } catch (error) {
    if (connection.isTransaction) connection.exec('ROLLBACK')
    throw error
  }
}
