import { existsSync } from 'node:fs'
import { DatabaseSync } from 'node:sqlite'
import { SqliteConnection, isBusy, sqliteCode } from './connection.ts'

const SQLITE_CANTOPEN = 14
const BEGIN = { shared: 'BEGIN; PRAGMA schema_version', exclusive: 'PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE' }

/** An empty database whose transactions serve as locks: Node has no others that the system frees when their holder dies. */
export class LockFile extends SqliteConnection {
  /** False while another has it. A shared lock needs no right to write the file. */
  tryTake(mode: keyof typeof BEGIN): boolean {
    try {
      this.exec(BEGIN[mode])
      return true
    } catch (error) {
      this.release()
      if (isBusy(error)) return false
      throw error
    }
  }

  release(): void {
    if (this.isTransaction) this.exec('ROLLBACK')
  }
}

/** Whether someone has an exclusive lock on a lock file. If not, nobody can get one until `whileFree` has returned. */
export function isTaken(path: string, whileFree: () => void): boolean {
  let probe: DatabaseSync | undefined
  try {
    probe = new DatabaseSync(path, { readOnly: true })
    probe.exec(BEGIN.shared)
  } catch (error) {
    if (isBusy(error) || (sqliteCode(error) === SQLITE_CANTOPEN && existsSync(path))) {
      probe?.close()
      return true
    }
  }
  // Windows deletes no file that is open, which protects a new owner just as well.
  if (process.platform === 'win32') probe?.close()
  whileFree()
  if (probe?.isOpen) probe.close()
  return false
}
