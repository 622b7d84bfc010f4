import { closeSync, mkdirSync, openSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { DatabaseSync } from 'node:sqlite'

/** The primary result code of an error from `node:sqlite`. */
export const sqliteCode = (error: unknown): number => ((error as { errcode?: number }).errcode ?? 0) & 0xff

const SQLITE_ERROR = 1
const SQLITE_BUSY = 5
const SQLITE_CORRUPT = 11
const SQLITE_CONSTRAINT = 19
const SQLITE_NOTADB = 26

export const isBusy = (error: unknown): boolean => sqliteCode(error) === SQLITE_BUSY

/** No statement of the store can break a constraint of a sound database. */
export const isDamage = (error: unknown): boolean =>
  [SQLITE_CORRUPT, SQLITE_CONSTRAINT, SQLITE_NOTADB].includes(sqliteCode(error))

/** An error that no disk, lock or permission explains. A row that damage has garbled can cause one. */
export const isUnexplained = (error: unknown): boolean => sqliteCode(error) <= SQLITE_ERROR

/** For damage that SQLite did not notice. */
export const damageError = (): Error => Object.assign(new Error('it is damaged'), { errcode: SQLITE_CORRUPT })

export const hasCode = (error: unknown, code: string): boolean => (error as NodeJS.ErrnoException).code === code

const inodeOf = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino

/** SQLite would create the file readable by all; its own side files copy the mode. */
function createPrivate(path: string): bigint | undefined {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  try {
    // Exclusive, because closing a file that exists would drop this process's locks on it.
    closeSync(openSync(path, 'wx', 0o600))
  } catch (error) {
    if (!hasCode(error, 'EEXIST')) throw error
  }
  return inodeOf(path)
}

/** A connection to a file that only this user can read. It is created if it is missing. */
export class SqliteConnection extends DatabaseSync {
  readonly path: string
  readonly #inode: bigint | undefined

  constructor(path: string) {
    const inode = inodeOf(path) ?? createPrivate(path)
    super(path)
    this.path = path
    this.#inode = inode
  }

  /** Whether the file was deleted or replaced, so that other processes no longer share it. */
  get isOrphaned(): boolean {
    return inodeOf(this.path) !== this.#inode
  }

  transaction<Result>(work: () => Result): Result {
    this.exec('BEGIN IMMEDIATE')
    try {
      const result = work()
      this.exec('COMMIT')
      return result
    } catch (error) {
      if (this.isTransaction) this.exec('ROLLBACK')
      throw error
    }
  }
}
