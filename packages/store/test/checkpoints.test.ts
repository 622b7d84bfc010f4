import { statSync } from 'node:fs'
import { DatabaseSync } from 'node:sqlite'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Database } from '../src/database.ts'
import { createScratch } from './scratch.ts'

const MB = 1024 * 1024

function openTwice() {
  const { statePath } = createScratch()
  const database = new Database(statePath)
  const run = (sql) => database.use(() => database.transaction(() => database.statement(sql).run()))
  run('CREATE TABLE filler (data)')
  const other = new DatabaseSync(statePath)
  onTestFinished(() => [other, database].forEach((connection) => connection.close()))
  const write = (bytes) => run(`INSERT INTO filler VALUES (zeroblob(${bytes}))`)
  return { database, other, write, logBytes: () => statSync(`${statePath}-wal`).size }
}

/** Runs `act` just before each of the store's checkpoints. */
function beforeCheckpoints(act) {
  const prepare = Reflect.get(DatabaseSync.prototype, 'prepare')
  const spy = vi.spyOn(DatabaseSync.prototype, 'prepare').mockImplementation(function (sql) {
    if (sql.startsWith('PRAGMA wal_checkpoint')) act()
    return prepare.call(this, sql)
  })
  onTestFinished(() => spy.mockRestore())
}

test('the log stays small, even if another writer gets in before every checkpoint', () => {
  const { other, write, logBytes } = openTwice()
  const largest = () => Math.max(...Array.from({ length: 24 }, () => (write(MB), logBytes())))
  expect(largest()).toBeLessThan(6 * MB)
  beforeCheckpoints(() => {
    try {
      other.exec('PRAGMA wal_autocheckpoint = 0; INSERT INTO filler VALUES (1)')
    } catch {
      // It is kept out.
    }
  })
  expect(largest()).toBeLessThan(18 * MB)
})

test('SQLite runs no checkpoint of its own, and none of ours can copy from a log that was started over', () => {
  const { database, other, write, logBytes } = openTwice()
  expect(database.statement('PRAGMA wal_autocheckpoint').get()).toEqual({ wal_autocheckpoint: 0 })
  const progress = () => other.prepare('pragma wal_checkpoint(PASSIVE)').get()
  const guarded = []
  beforeCheckpoints(() => {
    if (guarded.length === 3) return
    const before = progress()
    try {
      other.exec('INSERT INTO filler VALUES (1)')
    } catch {
      return guarded.push('writer kept out')
    }
    const after = progress()
    guarded.push(after.log > before.log ? 'log kept' : `copied ${Number(after.checkpointed)}`)
  })
  write(5 * MB)
  expect(database.purge()).toBe(true)
  expect(guarded).toEqual(['log kept', 'writer kept out', 'copied 0'])
  expect(logBytes()).toBe(0)
})
