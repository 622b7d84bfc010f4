import { cpSync, linkSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { createEditor } from '@hashline/core'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { createScratch } from './scratch.ts'

const text = (content, times = 1) => new TextEncoder().encode(content.repeat(times))

function useFakeClock() {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
}

test.each([
  ['restart', (store) => store.restart('key', 2, text('new'))],
  ['remove', (store) => store.remove('key')],
  ['eviction', (store) => (vi.advanceTimersByTime(2000), store.restart('other', 1, text('new')))],
])('what %s drops leaves the files of a store that stays open', async (_name, drop) => {
  useFakeClock()
  const scratch = createScratch()
  const store = scratch.open({ maxLogs: 1 })
  await store.restart('key', 1, text('SECRET', 20_000))
  await store.append('key', { epoch: 1, length: 1 }, text('SECRET'))
  expect(scratch.stateBytes().includes('SECRET')).toBe(true)
  await drop(store)
  vi.runAllTimers()
  expect(scratch.stateBytes().includes('SECRET')).toBe(false)
})

// With rows deleted under SQLite's secure_delete alone, one dropped log in fifteen left some of its text behind.
test('no copy of a dropped log stays among the pages of the others, and the file stays small', async () => {
  useFakeClock()
  const scratch = createScratch()
  const store = scratch.open()
  let seed = 1
  const random = (bound) => (seed = (seed * 48_271) % 2_147_483_647) % bound
  const logs = Array.from({ length: 20 }, () => ({ epoch: 0, length: 0 }))
  for (let step = 1, epoch = 0; step <= 8000; step++) {
    const key = random(logs.length)
    const log = logs[key]
    const entry = () => text(`<log ${log.epoch}>`, random(4) ? 5 + random(60) : random(1500))
    if (log.length && random(15)) await store.append(`${key}`, { ...log, length: log.length++ }, entry())
    else await store.restart(`${key}`, Object.assign(log, { epoch: ++epoch, length: 1 }).epoch, entry())
    if (step % 200) continue
    vi.runAllTimers()
    const found = new Set(
      scratch
        .stateBytes()
        .toString('latin1')
        .match(/<log \d+>/g),
    )
    expect(found.difference(new Set(logs.map(({ epoch }) => `<log ${epoch}>`)))).toEqual(new Set())
    expect(statSync(scratch.statePath).size).toBeLessThan(8 * 2 ** 20)
  }
})

test('opening a store evicts old logs and those of deleted files, but not of files that were never on this disk', async () => {
  useFakeClock()
  const scratch = createScratch({ deleted: '', kept: '' })
  const earlier = scratch.open()
  await earlier.restart('old', 1, text('SECRET'))
  vi.advanceTimersByTime(2000)
  await earlier.restart(`file:${scratch.at('deleted')}`, 1, text('SECRET'))
  for (const name of ['kept', 'remote']) await earlier.restart(`file:${scratch.at(name)}`, 1, text(`${name} text`))
  earlier.close()
  rmSync(scratch.at('deleted'))

  scratch.open({ maxAgeMs: 1000 }).close()
  const bytes = scratch.stateBytes()
  expect(['SECRET', 'kept text', 'remote text'].map((part) => bytes.includes(part))).toEqual([false, true, true])
})

test('the step to format 2 erases what format 1 had dropped or set aside, and stops an older release', async () => {
  const scratch = createScratch()
  const { statePath } = scratch
  cpSync(join(import.meta.dirname, 'format-1/state.db'), statePath)
  const older = new DatabaseSync(statePath)
  onTestFinished(() => older.close())
  older.prepare('INSERT INTO entries VALUES ((SELECT min(id) FROM logs), 999, ?)').run(text('SECRET', 20_000))
  older.exec('DELETE FROM entries WHERE position = 999; PRAGMA wal_checkpoint')
  cpSync(statePath, `${statePath}.corrupt-1`)
  writeFileSync(`${statePath}.corrupt-2`, 'Some other file')
  expect(readFileSync(`${statePath}.corrupt-1`).includes('SECRET')).toBe(true)

  scratch.open()
  expect(scratch.stateBytes().includes('SECRET')).toBe(false)
  expect(readdirSync(dirname(statePath)).filter((name) => name.includes('corrupt'))).toEqual(['state.db.corrupt-2'])
  expect(() => older.exec('SELECT * FROM entries')).toThrow('no such table')
})

const FILES = { 'a/one': 'ONE', 'a/deep/two': 'TWO', 'ab/three': 'THREE', linked: 'FOUR' }

test.each([
  ['a/one', ['TWO', 'THREE', 'FOUR']],
  ['other name', ['ONE', 'TWO', 'THREE']],
  // Where a hard-linked file is, the store cannot tell.
  ['a', ['THREE']],
  ['a/deep/../../ab/', ['ONE', 'TWO']],
  [undefined, []],
])('forgetting %s leaves %j', async (path, left) => {
  const scratch = createScratch(Object.fromEntries(Object.entries(FILES).map(([name, word]) => [name, `<${word}>`])))
  linkSync(scratch.at('linked'), scratch.at('other name'))
  await scratch.withEditor(async (editor) => {
    for (const path of Object.keys(FILES)) await editor.read({ path }, scratch.call)
  })
  writeFileSync(`${scratch.statePath}.corrupt-1`, '<ONE> <TWO> <THREE> <FOUR>')

  expect(await scratch.open().forget(path && scratch.at(path))).toBe(4 - left.length)
  const bytes = scratch.stateBytes()
  expect(Object.values(FILES).filter((word) => bytes.includes(`<${word}>`))).toEqual(left)
})

describe('with an editor that stays open', () => {
  const path = '.env'

  async function createRunning() {
    useFakeClock()
    const scratch = createScratch({ [path]: 'first\nKEY=SECRET\nlast\n' })
    const editor = createEditor({ store: scratch.open() })
    const read = () => editor.read({ path }, scratch.call)
    const replace = (row, text) => editor.edit({ path, edits: [{ from: row.anchor, text }] }, scratch.call)
    const holdsSecret = () => (vi.runAllTimers(), scratch.stateBytes().includes('SECRET'))
    return {
      ...scratch,
      read,
      replace,
      holdsSecret,
      undo: () => editor.undo({ path }, scratch.call),
      ...(await read()),
    }
  }

  test.each([
    ['removed from its file', ({ write }) => write({ [path]: 'first\nlast\n' })],
    ['deleted with its file', ({ at }) => rmSync(at(path))],
  ])('text that was %s is erased by the next call', async (_name, remove) => {
    const running = await createRunning()
    expect(running.holdsSecret()).toBe(true)
    remove(running)
    await running.read().catch(() => {})
    expect(running.holdsSecret()).toBe(false)
  })

  test('text that an edit removed stays, for the history, until it is forgotten', async () => {
    const { rows, read, replace, write, open, at, holdsSecret } = await createRunning()
    await replace(rows[1], 'KEY=')
    expect(holdsSecret()).toBe(true)
    write({ [path]: 'first\nKEY=\nlast\nmore\n' })
    await replace((await read()).rows[0], 'FIRST')
    expect(holdsSecret()).toBe(true)
    await open().forget(at(path))
    expect(holdsSecret()).toBe(false)
  })

  test('what another process forgets is not written back', async () => {
    const { rows, read, replace, undo, open, at, holdsSecret } = await createRunning()
    await replace(rows[1], 'KEY=')
    await open().forget(at(path))
    await expect(undo()).rejects.toThrow('E_NOTHING_TO_UNDO')
    await replace((await read()).rows[0], 'FIRST')
    expect(holdsSecret()).toBe(false)
  })
})
