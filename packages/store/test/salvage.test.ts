import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { expect, onTestFinished, test, vi } from 'vitest'
import { sha256 } from '../src/contents.ts'
import { HistoryLostError } from '../src/index.ts'
import { PAGE_BYTES } from '../src/schema.ts'
import { createScratch } from './scratch.ts'

const SECTOR_BYTES = 512
const DAY_MS = 86_400_000

const bytesOf = (index) => createHash('shake256', { outputLength: 300 }).update(`${index}`).digest()
const contentOf = (index) => ({ hash: sha256(bytesOf(index)), bytes: () => bytesOf(index) })
function deletion(index) {
  const before = { path: `/project/${index}`, type: 'file', hash: contentOf(index).hash, size: 300 }
  return { id: `change-${index}`, kind: 'edit', author: 'me', time: 1, label: 'rm', files: [{ before, hunks: [] }] }
}
const PART = { data: Buffer.from('listing'), hashes: Buffer.from(contentOf('staged').hash, 'hex') }

/** A closed store with `count` deletions, a snapshot and one file's log. */
async function createHistory(count) {
  const scratch = createScratch()
  const { statePath } = scratch
  const store = scratch.open()
  const indexes = Array.from({ length: count }, (_, index) => index)
  await store.restart('key', 1, Buffer.from('ANCHORS'))
  for (const index of indexes) await store.snapshots.stage('/project', [contentOf(index)])
  await store.snapshots.stage('/project', [contentOf('staged')])
  const update = { state: 'state', hashes: [], parts: new Map([['part', PART]]) }
  await store.snapshots.commit(
    '/project',
    update,
    indexes.map((index) => ({ change: deletion(index) })),
  )
  store.close()
  const database = new DatabaseSync(statePath)
  const pages = database.prepare('SELECT name, pageno, pagetype, ncell FROM dbstat').all()
  database.close()
  const errors = []
  return {
    ...scratch,
    errors,
    leavesOf: (table) => pages.filter(({ name, pagetype }) => name === table && pagetype === 'leaf'),
    reopen: () => scratch.open({ onError: (error) => errors.push(error) }),
    copies: () => readdirSync(dirname(statePath)).filter((name) => /corrupt-\d+$/.test(name)),
    zero: (start, length = SECTOR_BYTES) => {
      writeFileSync(statePath, readFileSync(statePath).fill(0, start, start + length))
    },
    /** How many changes are found by their path, and how many of the deleted files come back. Nothing may be wrong. */
    survivors: async ({ changes }) => {
      const found = (await changes.find({ paths: ['/project'] })).flatMap(({ change }) => change ?? [])
      expect(found).toEqual(found.map(({ id }) => deletion(id.slice('change-'.length))))
      let contents = 0
      for (const index of indexes) {
        const bytes = await changes.content(contentOf(index).hash)
        if (bytes) contents++
        expect(!bytes || bytesOf(index).equals(bytes)).toBe(true)
      }
      return { changes: found.length, contents }
    },
  }
}

const startOf = ({ pageno }) => (pageno - 1) * PAGE_BYTES

test.each(['logs', 'change_keys'])('damage to %s costs no history, and leaves no copy', async (table) => {
  const { zero, leavesOf, reopen, survivors, copies, errors, stateBytes } = await createHistory(20)
  zero(startOf(leavesOf(table)[0]))
  const store = reopen()
  expect(await survivors(store)).toEqual({ changes: 20, contents: 20 })
  expect([...(await store.snapshots.parts('/project')).keys()]).toEqual(['part'])
  expect([copies(), errors, await store.read('key')]).toEqual([[], [], undefined])

  // The counts of uses are right: what is forgotten goes, and the rest stays.
  await store.forget('/project/3')
  expect(await survivors(store)).toMatchObject({ changes: 19, contents: 19 })
  expect([bytesOf(3), 'ANCHORS'].filter((bytes) => stateBytes().includes(bytes))).toEqual([])
})

test('only the rows of damaged pages are lost, however many there are, and the loss is told', async () => {
  const count = 2000
  const { zero, leavesOf, reopen, copies, errors, statePath } = await createHistory(count)
  function damageAlternate(table) {
    const damaged = leavesOf(table).filter((_, index) => index % 2 === 0)
    expect(damaged.length).toBeGreaterThan(2)
    for (const page of damaged) zero(startOf(page))
    return damaged.reduce((sum, { ncell }) => sum + ncell, 0)
  }
  const lost = { changes: damageAlternate('changes'), contents: damageAlternate('contents') }
  const { changes } = reopen()
  const entries = await changes.find({})
  expect([entries.length, entries.filter(({ change }) => !change).length]).toEqual([count, lost.changes])
  const database = new DatabaseSync(statePath)
  onTestFinished(() => database.close())
  expect(database.prepare('SELECT count(blob) AS kept FROM contents').get().kept).toBe(count + 1 - lost.contents)
  expect(database.prepare('PRAGMA integrity_check').get().integrity_check).toBe('ok')
  expect(errors).toEqual([expect.any(HistoryLostError)])
  expect(copies()).toEqual([])
})

test('whichever sector is zeroed, history is right, and what is lost is little or is kept aside', async () => {
  const history = await createHistory(8)
  const { zero, reopen, survivors, copies, errors, statePath } = history
  const restore = history.snapshot()
  const sound = readFileSync(statePath)
  let salvaged = 0
  for (let at = 0; at < sound.length; at += SECTOR_BYTES) {
    if (!sound.subarray(at, at + SECTOR_BYTES).some(Boolean)) continue
    restore()
    errors.length = 0
    zero(at)
    const store = reopen()
    // Each of these reads a table, and so finds its damage.
    await store.read('key')
    await store.snapshots.parts('/project')
    await store.changes.put(deletion('new'), [contentOf('new')])
    expect(await store.changes.get('change-new'), `zeroed at ${at}`).toEqual(deletion('new'))
    await store.changes.remove('change-new')
    const { changes, contents } = await survivors(store)
    for (const error of errors) expect(error, `zeroed at ${at}`).toBeInstanceOf(HistoryLostError)
    // One sector holds all the rows of some tables here, but never both the changes and their contents.
    if (!copies().length) expect(Math.max(changes, contents), `zeroed at ${at}`).toBeGreaterThanOrEqual(6)
    if (!(await store.read('key')) && changes + contents === 16) salvaged++
    store.close()
  }
  expect(salvaged).toBeGreaterThan(5)
})

test('the contents of a change whose row is lost stay, until that change is forgotten', async () => {
  const { zero, leavesOf, reopen, survivors, stateBytes } = await createHistory(2)
  zero(startOf(leavesOf('changes')[0]))
  const store = reopen()
  expect(await survivors(store)).toEqual({ changes: 0, contents: 2 })
  await store.forget('/project/0')
  expect(stateBytes().includes(bytesOf(0))).toBe(false)
})

test('a snapshot that lost a part does not pass for whole', async () => {
  const { zero, leavesOf, reopen, survivors } = await createHistory(2)
  zero(startOf(leavesOf('snapshot_parts')[0]))
  const store = reopen()
  expect(await store.snapshots.parts('/project')).toBeUndefined()
  expect(await survivors(store)).toEqual({ changes: 2, contents: 2 })
})

test.each([
  ['its header', ({ zero }) => zero(0)],
  ['its first page', ({ zero }) => zero(0, PAGE_BYTES)],
  ['all its contents', ({ zero, leavesOf }) => zero(startOf(leavesOf('shelf_1')[0]))],
])('a store that lost %s is kept aside for 30 days, and says where', async (_name, damage) => {
  const history = await createHistory(2)
  const { reopen, survivors, copies, errors, stateBytes } = history
  damage(history)
  expect(await survivors(reopen())).toMatchObject({ contents: 0 })
  expect(errors.map(({ message }) => message)).toEqual([expect.stringContaining(copies()[0])])
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 29 * DAY_MS })
  onTestFinished(() => void vi.useRealTimers())
  reopen()
  expect(stateBytes().includes(bytesOf(0))).toBe(true)
  vi.advanceTimersByTime(2 * DAY_MS)
  reopen()
  expect([copies(), stateBytes().includes(bytesOf(0))]).toEqual([[], false])
})

test("a file of the user's is never erased for its age", () => {
  const { open, statePath, write } = createScratch()
  write({ '../state/state.db': '', '../state/state.db.corrupt-1': 'My notes' })
  open()
  expect(readFileSync(`${statePath}.corrupt-1`, 'utf8')).toBe('My notes')
})

test('a salvage that is killed is done again', async () => {
  const { zero, leavesOf, reopen, survivors, copies, statePath } = await createHistory(5)
  zero(startOf(leavesOf('logs')[0]))
  const script = `
    const { Blobs } = await import(${JSON.stringify(import.meta.resolve('../src/blobs.ts'))})
    const { openSqliteStore } = await import(${JSON.stringify(import.meta.resolve('../src/index.ts'))})
    Blobs.prototype.read = () => process.kill(process.pid, 'SIGKILL')
    openSqliteStore(${JSON.stringify(statePath)})`
  spawnSync(process.execPath, ['--input-type=module', '--eval', script])
  expect(copies()).toHaveLength(1)
  expect(await survivors(reopen())).toEqual({ changes: 5, contents: 5 })
  expect(copies()).toEqual([])
})

test('a change that is still in the log, or is written while another host salvages, is not lost', async () => {
  const { open, reopen, survivors, statePath, copies } = await createHistory(3)
  const [writer, other] = [open(), reopen()]
  await writer.changes.put(deletion('logged'), [contentOf('logged')])
  const tamperer = new DatabaseSync(statePath)
  tamperer.exec('DELETE FROM logged_entries')
  tamperer.close()
  const exec = Reflect.get(DatabaseSync.prototype, 'exec')
  const spy = vi.spyOn(DatabaseSync.prototype, 'exec').mockImplementation(function (sql) {
    if (sql === 'COMMIT') {
      spy.mockRestore()
      void other.read('key')
    }
    return exec.call(this, sql)
  })
  await writer.changes.put(deletion('racing'), [contentOf('racing')])
  expect(await other.read('key')).toBeUndefined()
  expect(await survivors(other)).toEqual({ changes: 5, contents: 3 })
  expect(copies()).toEqual([])
})
