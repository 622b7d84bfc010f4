import { statSync } from 'node:fs'
import { SqliteConnection, isBusy } from './connection.ts'

const MAX_LOG_BYTES = 4 * 1024 * 1024
/** Writers that never pause keep a checkpoint from catching up. Past this size they wait for it. */
const MAX_BUSY_LOG_BYTES = 16 * 1024 * 1024
const ATTEMPT_MS = 20
const GUARDS = { reader: 'BEGIN; PRAGMA schema_version', writer: 'BEGIN IMMEDIATE' }

/** Call it after each commit. The next writer then starts the write-ahead log over, which cuts it back. */
export function boundLog(connection: SqliteConnection): void {
  try {
    const { size } = statSync(`${connection.path}-wal`)
    if (size > MAX_LOG_BYTES) checkpoint(connection, 'PASSIVE', size > MAX_BUSY_LOG_BYTES ? 'writer' : 'reader')
  } catch {
    // The commit stands, and the next one tries again.
  }
}

/** False if other processes prevent it for `waitMs`. */
export function emptyLog(connection: SqliteConnection, waitMs: number): boolean {
  const deadline = performance.now() + waitMs
  const { timeout } = connection.prepare('PRAGMA busy_timeout').get() as { timeout: number }
  // A reader lets the log be cut only if all of it had been copied when it began. So if a writer
  // slips in between the two steps, our own guard is in the way, and only a new attempt helps.
  connection.exec(`PRAGMA busy_timeout = ${ATTEMPT_MS}`)
  try {
    do if (checkpoint(connection, 'PASSIVE', 'writer') && checkpoint(connection, 'TRUNCATE', 'reader')) return true
    while (performance.now() < deadline)
    return false
  } finally {
    connection.exec(`PRAGMA busy_timeout = ${timeout}`)
  }
}

/**
 * Before SQLite 3.50.7 and 3.51.3 (Node 22.19 has 3.50.4), later commits are lost if a writer starts the log over just after
 * a checkpoint has read its header: https://sqlite.org/wal.html#walresetbug. A passive or automatic checkpoint takes no write
 * lock, and the others go on without it if it is busy. So none may run but here, under a second connection's transaction.
 * Either that uses the log, which then cannot start over. Or it reads the database alone, and then nothing can be copied there.
 */
function checkpoint(connection: SqliteConnection, mode: 'PASSIVE' | 'TRUNCATE', guardAs: keyof typeof GUARDS): boolean {
  const guard = new SqliteConnection(connection.path)
  try {
    guard.exec(`PRAGMA busy_timeout = ${ATTEMPT_MS}; ${GUARDS[guardAs]}`)
    return !connection.prepare(`PRAGMA wal_checkpoint(${mode})`).get()!.busy
  } catch (error) {
    if (isBusy(error)) return false
    throw error
  } finally {
    guard.close()
  }
}
