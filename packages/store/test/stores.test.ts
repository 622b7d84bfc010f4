import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { createMemoryStore } from '@hashline/core'
import { createLocalFileSystem } from '@hashline/core/node'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { openSqliteStore } from '../src/index.ts'
import { createJsonStore } from '../src/json-store.ts'

let folder, path, stores
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'hashline-store-'))
  path = join(folder, 'state', 'state.db')
  stores = []
})
afterEach(() => {
  vi.useRealTimers()
  for (const store of stores) store.close()
  rmSync(folder, { recursive: true })
})

function open(options = {}) {
  stores.push(openSqliteStore(path, options))
  return stores.at(-1)
}
const entry = (...bytes) => new Uint8Array(bytes)

async function createThenClose() {
  const store = open()
  await store.restart('key', 1, entry(1))
  store.close()
}

describe.each([
  ['SQLite', () => open()],
  ['JSON files', () => createJsonStore(createLocalFileSystem(), folder)],
  ['memory', createMemoryStore],
])('the contract: %s', (_name, create) => {
  const key = "it's a 键; DROP TABLE logs"

  test('gives the entries after a cursor, or all for another epoch', async () => {
    const store = create()
    expect(await store.read(key)).toBeUndefined()
    await store.restart(key, 7, entry(0, 255))
    await store.append(key, { epoch: 7, length: 1 }, entry(2))
    const cursor = { epoch: 7, length: 2 }
    expect(await store.read(key, { epoch: 7, length: 1 })).toEqual({ cursor, entries: [entry(2)] })
    expect(await store.read(key, { epoch: 6, length: 1 })).toEqual({ cursor, entries: [entry(0, 255), entry(2)] })
    await store.restart(key, 8, entry(3))
    expect((await store.read(key, cursor)).entries).toEqual([entry(3)])
  })

  test('appends only at the end of the log', async () => {
    const store = create()
    expect(await store.append(key, { epoch: 7, length: 1 }, entry(1))).toBe(false)
    await store.restart(key, 7, entry(1))
    expect(await store.append(key, { epoch: 6, length: 1 }, entry(2))).toBe(false)
    expect(await store.append(key, { epoch: 7, length: 1 }, entry(3))).toBe(true)
    expect(await store.append(key, { epoch: 7, length: 1 }, entry(4))).toBe(false)
    expect((await store.read(key)).entries).toEqual([entry(1), entry(3)])
  })

  test('removes a log', async () => {
    const store = create()
    await store.restart(key, 7, entry(1))
    await store.restart('other', 7, entry(2))
    for (const removed of [key, 'never stored']) await store.remove(removed)
    expect([await store.read(key), await store.append(key, { epoch: 7, length: 1 }, entry(3))]).toEqual([
      undefined,
      false,
    ])
    expect((await store.read('other')).entries).toEqual([entry(2)])
  })

  test('a lock has one holder at a time', async () => {
    const store = create()
    const events = []
    const hold = async () => {
      const release = await store.lock(key)
      events.push('in')
      await new Promise(setImmediate)
      events.push('out')
      release()
    }
    await Promise.all([hold(), hold()])
    expect(events).toEqual(['in', 'out', 'in', 'out'])
  })
})

test('logs survive closing', async () => {
  await createThenClose()
  expect((await open().read('key')).entries).toEqual([entry(1)])
})

test.skipIf(process.platform === 'win32').each([
  ['SQLite', () => open()],
  ['JSON', () => createJsonStore(createLocalFileSystem(), join(folder, 'json'))],
])('everything in a %s store is private to the user', async (_name, create) => {
  const store = create()
  await store.restart('key', 1, entry(1))
  await store.lock('key')
  const modes = readdirSync(folder, { recursive: true }).map((name) => statSync(join(folder, name)))
  expect(modes.length).toBeGreaterThan(3)
  for (const info of modes) expect(info.mode & 0o777).toBe(info.isDirectory() ? 0o700 : 0o600)
})

test('after its folder is deleted, a running store shares the new database', async () => {
  const running = open()
  await running.restart('old', 1, entry(1))
  rmSync(dirname(path), { recursive: true })
  await open().restart('new', 1, entry(2))
  expect([await running.read('old'), (await running.read('new')).entries]).toEqual([undefined, [entry(2)]])
  await running.restart('newer', 1, entry(3))
  expect((await open().read('newer')).entries).toEqual([entry(3)])
})

test('a log that lacks an entry is not handed out', async () => {
  const store = open()
  await store.restart('key', 1, entry(0))
  for (const length of [1, 2]) await store.append('key', { epoch: 1, length }, entry(length))
  const database = new DatabaseSync(path)
  database.exec('DELETE FROM logged_entries WHERE position = 1')
  database.close()
  expect(await store.read('key')).toBeUndefined()
})

test('a lock that is never released ends in a refusal', async () => {
  await open().lock('key')
  await expect(open({ lockTimeoutMs: 20 }).lock('key')).rejects.toThrow('[E_ACCESS]')
})

test.each([
  ['damage to its header', (bytes) => bytes.fill(7, 0, 512)],
  ['damage to its pages', (bytes) => bytes.fill(7, 4096)],
  ['some other file in its place', () => Buffer.from('My notes\n'.repeat(200))],
])('a database with %s is rebuilt, and kept because nothing of it can be read', async (_name, damage) => {
  await createThenClose()
  const damaged = damage(readFileSync(path))
  writeFileSync(path, damaged)

  const store = open()
  expect(await store.read('key')).toBeUndefined()
  await store.restart('key', 2, entry(2))
  expect((await store.read('key')).entries).toEqual([entry(2)])
  const copies = readdirSync(dirname(path)).filter((name) => /corrupt-\d+$/.test(name))
  expect(copies.map((name) => readFileSync(join(dirname(path), name)))).toEqual([damaged])
})

test.each([
  ['PRAGMA user_version = 4', 'newer release'],
  ['PRAGMA application_id = 1', 'another program'],
])('a database after %s is left untouched', async (pragma, cause) => {
  await createThenClose()
  const database = new DatabaseSync(path)
  database.exec(pragma)
  database.close()
  const bytes = readFileSync(path)
  await expect(open().restart('key', 2, entry(2))).rejects.toThrow(cause)
  expect(readFileSync(path).equals(bytes)).toBe(true)
})

test.each([{ maxLogs: 4 }, { maxBytes: 400_000 }, { maxAgeMs: 3500 }])(
  'evicts the oldest logs past %j',
  async (limit) => {
    vi.useFakeTimers({ toFake: ['Date'] })
    for (let i = 0; i < 20; i++) {
      vi.advanceTimersByTime(1000)
      const store = open(limit)
      await store.restart(`key ${i}`, 1, new Uint8Array(100_000))
      store.close()
    }
    expect(statSync(path).size).toBeLessThan(750_000)
    expect(await open().read('key 15')).toBeUndefined()
    expect(await open().read('key 16')).toBeDefined()
  },
)

test('the JSON store reuses the oldest of 256 files, rewrites a damaged one and leaves a newer one alone', async () => {
  const store = createJsonStore(createLocalFileSystem(), folder)
  for (let i = 0; i < 258; i++) await store.restart(`key ${i}`, 1, entry(i % 256))
  expect(readdirSync(folder).filter((name) => /^\d+\.json$/.test(name))).toHaveLength(256)
  expect([await store.read('key 1'), (await store.read('key 257')).entries]).toEqual([undefined, [entry(1)]])

  writeFileSync(join(folder, '2.json'), '{ "key')
  expect(await store.read('key 2')).toBeUndefined()
  await store.restart('key 2', 2, entry(9))
  writeFileSync(join(folder, 'index.json'), '{"format":4}')
  await expect(store.restart('key 2', 3, entry(9))).rejects.toThrow('newer release')
})
