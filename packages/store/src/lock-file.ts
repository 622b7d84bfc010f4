import { lstatSync, mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { Connection, sqliteCode } from './connection.ts'

const SQLITE_BUSY = 5

/** Whoever else could write in the folder could hold its locks, or plant a link to one of this user's files. */
function ensureOwnFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  const stats = lstatSync(folder)
  const isOwn = !process.geteuid || (stats.uid === process.geteuid() && !(stats.mode & 0o022))
  if (!stats.isDirectory() || !isOwn) throw new Error(`${folder} is not this user's alone`)
}

/**
 * A lock between processes, which the calls of one process share. It is a transaction on an empty
 * database, so the operating system releases it when its holder dies.
 */
export class LockFile {
  readonly #path: string
  #connection: Connection | undefined
  #holders = 0

  constructor(path: string) {
    this.#path = path
  }

  /** False while another process has it. A lock that this process cannot use excludes nobody, and counts as taken. */
  tryTake(): boolean {
    try {
      if (!this.#holders) this.#begin()
    } catch (error) {
      if (sqliteCode(error) === SQLITE_BUSY) return false
      this.close()
    }
    this.#holders++
    return true
  }

  release(): void {
    if (!--this.#holders) this.#connection?.exec('ROLLBACK')
  }

  close(): void {
    this.#connection?.close()
    this.#connection = undefined
  }

  #begin(): void {
    if (this.#connection?.isOrphaned) this.close()
    if (!this.#connection) {
      ensureOwnFolder(dirname(this.#path))
      this.#connection = new Connection(this.#path)
    }
    // Where a sandbox lets it only read the file, SQLite takes a shared lock, which still keeps out the hosts outside.
    this.#connection.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
  }
}
