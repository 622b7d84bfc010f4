import { randomBytes } from 'node:crypto'
import { cpSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { MAX_DELTA_DEPTH } from '@hashline/core'
import { expect, onTestFinished, test, vi } from 'vitest'
import { sha256 } from '../src/contents.ts'
import { createScratch } from './scratch.ts'

const DAY_MS = 86_400_000

const contentOf = (text) => ({ hash: sha256(Buffer.from(text)), bytes: () => Buffer.from(text) })
const sideOf = (path, text) => text && { path, type: 'file', hash: contentOf(text).hash, size: text.length }
const textOf = async (changes, text) => {
  const bytes = await changes.content(contentOf(text).hash)
  return bytes && Buffer.from(bytes).toString()
}

/** Logs a change of `[path, before, after]` files. Each new text is offered as a delta on the old one. */
async function put(changes, id, files, fields = {}) {
  const change = {
    id,
    kind: 'edit',
    author: 'me',
    time: 1,
    label: 'replace',
    files: files.map(([path, before, after]) => ({
      before: sideOf(path, before),
      after: sideOf(path, after),
      hunks: [],
    })),
    ...fields,
  }
  const contents = files.flatMap(([, before, after]) => {
    if (!before || !after) return [contentOf(before ?? after)]
    const start = after.startsWith(before) ? before.length : 0
    const patches = [{ start, end: before.length, insert: Buffer.from(after.slice(start)) }]
    return [contentOf(before), { ...contentOf(after), delta: { base: contentOf(before).hash, patches } }]
  })
  await changes.put(change, contents)
  return change
}

function useFakeClock() {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
}

function tamper({ statePath }, sql) {
  const database = new DatabaseSync(statePath)
  database.exec(sql)
  database.close()
}

test('a change is found by its keys, newest first by when it gained the key, and unfinished until it is put again', async () => {
  const { changes } = createScratch().open()
  const unfinished = { direction: 'forward', versions: { '/a': '1' } }
  const first = await put(changes, 'first', [['/a', 'one', 'two']], { unfinished, own: 'field' })
  await put(changes, 'second', [['/b', undefined, 'new']], { turn: 'T' })
  expect(await changes.get('first')).toEqual(first)
  expect([await changes.unfinishedOf(['/a', '/b']), await changes.unfinishedOf(['/b'])]).toEqual([['first'], []])
  expect(await changes.idsOf(['/a', '/b'], 9)).toEqual(['second', 'first'])

  await put(changes, 'first', [
    ['/a', 'one', 'two'],
    ['/b', 'new', 'newer'],
  ])
  expect([await changes.unfinishedOf(['/a']), await changes.idsOf(['/b'], 1)]).toEqual([[], ['first']])
  await put(changes, 'third', [['/b/inside', 'x', undefined]])
  await put(changes, 'fourth', [['/b2', 'x', undefined]])
  const found = async (query) => (await changes.find(query)).map(({ id }) => id)
  expect(await found({ paths: ['/b'] })).toEqual(['first', 'second', 'third'])
  expect([await found({ turn: 'T' }), await found({ id: 'f' }), await found({ limit: 1 })]).toEqual([
    ['second'],
    ['first', 'fourth'],
    ['fourth'],
  ])
})

test('many small edits of a large file take little room, and every version reads back', async () => {
  const scratch = createScratch()
  const store = scratch.open()
  const versions = [randomBytes(200_000).toString('hex')]
  for (let step = 0; step < MAX_DELTA_DEPTH + 6; step++) {
    versions.push(`${versions.at(-1)}line ${step}\n`)
    await put(store.changes, `edit ${step}`, [['/a', ...versions.slice(-2)]])
  }
  for (const version of versions) expect((await textOf(store.changes, version)) === version).toBe(true)
  store.close()
  expect(statSync(scratch.statePath).size).toBeLessThan(2 ** 20)
})

test('removing a change erases what only it needs, even a base or a neighbour of what stays', async () => {
  useFakeClock()
  const scratch = createScratch()
  const { changes } = scratch.open()
  await put(changes, 'first', [
    ['/a', 'SECRET', 'plain'],
    ['/b', 'shared', undefined],
  ])
  await put(changes, 'second', [
    ['/a', 'plain', 'plain and more'],
    ['/c', undefined, 'shared'],
  ])
  expect(scratch.stateBytes().includes('SECRET')).toBe(true)
  await changes.remove('first')
  vi.runAllTimers()
  expect(scratch.stateBytes().includes('SECRET')).toBe(false)
  for (const text of ['plain', 'plain and more', 'shared']) expect(await textOf(changes, text)).toBe(text)
})

test('damaged bytes are never handed out, and a deletion stores them afresh', async () => {
  const scratch = createScratch()
  const { changes } = scratch.open()
  await put(changes, 'first', [['/a', undefined, 'precious']])
  tamper(
    scratch,
    "UPDATE shelf_1 SET data = CAST(replace(replace(data, 'prec', 'spec'), 'replace', 'replica') AS BLOB)",
  )
  expect([await changes.get('first'), await textOf(changes, 'precious')]).toEqual([undefined, undefined])
  expect(await changes.find({ paths: ['/a'] })).toMatchObject([{ id: 'first', change: undefined }])
  await put(changes, 'second', [['/a', 'precious', undefined]])
  expect(await textOf(changes, 'precious')).toBe('precious')
  for (const id of ['first', 'second']) await changes.remove(id)
  expect(await textOf(changes, 'precious')).toBeUndefined()
})

test('logs never push history out, and its own limit spares an unfinished change and marks a cut turn', async () => {
  const scratch = createScratch()
  const store = scratch.open({ maxLogs: 2, maxBytes: 1000, maxHistoryBytes: 500_000 })
  await put(store.changes, 'unfinished', [['/u', 'one', 'two']], { unfinished: { direction: 'back', versions: {} } })
  await put(store.changes, 'oldest', [['/a', 'one', undefined]], { turn: 'T' })
  for (let key = 0; key < 9; key++) await store.restart(`${key}`, 1, new Uint8Array(200_000))
  expect([(await store.changes.get('oldest')).id, await store.changes.isCut({ turn: 'T' })]).toEqual(['oldest', false])

  for (let step = 0; step < 30; step++) {
    await put(store.changes, `${step}`, [['/b', undefined, randomBytes(100_000).toString('hex')]], { turn: 'T' })
  }
  const left = (await store.changes.find({})).map(({ id }) => id)
  expect([left[0], left.at(-1), await store.changes.isCut({ turn: 'T' })]).toEqual(['unfinished', '29', true])
  expect(await textOf(store.changes, 'two')).toBe('two')
  store.close()
  expect(statSync(scratch.statePath).size).toBeLessThan(1.5 * 2 ** 20)
})

test('history is erased after 30 days', async () => {
  useFakeClock()
  const scratch = createScratch()
  const { changes } = scratch.open()
  await put(changes, 'old', [['/a', 'SECRET', 'plain']])
  vi.advanceTimersByTime(29 * DAY_MS)
  await put(changes, 'recent', [['/a', 'plain', 'plain again']])
  expect(await textOf(changes, 'SECRET')).toBe('SECRET')
  vi.advanceTimersByTime(2 * DAY_MS)
  scratch.open().close()
  expect([await changes.idsOf(['/a'], 9), await textOf(changes, 'plain again')]).toEqual([['recent'], 'plain again'])
  expect(scratch.stateBytes().includes('SECRET')).toBe(false)
})

test("forgetting a file erases its text, its name and the command line, and leaves the change's other files", async () => {
  const scratch = createScratch()
  const store = scratch.open()
  const [secret, other] = [scratch.at('SECRET.env'), scratch.at('other')]
  await put(
    store.changes,
    'both',
    [
      [secret, 'SECRET 1', 'SECRET 2'],
      [other, 'one', 'two'],
    ],
    { kind: 'command', label: 'echo SECRET 2' },
  )
  for (let step = 2; step < 300; step++) {
    await put(store.changes, `${step}`, [[secret, `SECRET ${step}`, `SECRET ${step + 1}`]])
    await put(store.changes, `other ${step}`, [[`${other} ${step}`, undefined, `text ${step}`]])
  }
  await store.snapshots.stage(scratch.cwd, [contentOf('SECRET in a snapshot')])
  await store.snapshots.commit(scratch.cwd, { state: '{}', hashes: [contentOf('SECRET in a snapshot').hash] }, [])

  expect(await store.forget(secret)).toBe(1)
  expect(await store.changes.get('both')).toMatchObject({
    files: [{ after: { path: other } }],
    notes: [{ code: 'forgotten' }],
  })
  expect([await textOf(store.changes, 'two'), await textOf(store.changes, 'text 99')]).toEqual(['two', 'text 99'])
  expect(scratch.stateBytes().includes('SECRET')).toBe(false)
})

test('the step to format 3 keeps logs that hold undo steps past every limit but age, and stops an older release', async () => {
  const scratch = createScratch()
  cpSync(join(import.meta.dirname, 'format-2/state.db'), scratch.statePath)
  const older = new DatabaseSync(scratch.statePath)
  onTestFinished(() => older.close())
  const store = scratch.open({ maxAgeMs: Infinity, maxLogs: 1, maxBytes: 1 })
  await store.restart('other', 1, new Uint8Array(9))
  expect(await store.read('file:/notes.txt')).toBeDefined()
  await store.restart('file:/notes.txt', 1, new Uint8Array(9))
  await store.restart('other', 2, new Uint8Array(9))
  expect(await store.read('file:/notes.txt')).toBeUndefined()
  expect(() => older.exec('SELECT * FROM log_entries')).toThrow('no such table')
})
