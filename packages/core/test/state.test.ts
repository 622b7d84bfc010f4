import { expect, onTestFinished, test, vi } from 'vitest'
import { createEditor, createMemoryStore } from '../src/index.ts'
import { anchorOf, codesOf, createWorld, numbered, textsOf } from './world.ts'

/** A store that counts what it is given and can be broken. */
function watchedStore() {
  const inner = createMemoryStore()
  const store = { isBroken: false, bytes: 0 }
  for (const method of ['read', 'append', 'restart', 'lock']) {
    store[method] = async (...args) => {
      if (store.isBroken) throw new Error('disk full')
      if (args[2]) store.bytes += args[2].length
      return inner[method](...args)
    }
  }
  return store
}

test("once the history has a file, an edit costs the store its own size, not the file's", async () => {
  const store = watchedStore()
  const world = createWorld(numbered(100_000), { store })
  const [first, anchor] = await world.anchors({ offset: 50_000, limit: 5 })
  await world.replace(first, first, 'x')
  store.bytes = 0
  await world.replace(anchor, anchor, 'y')
  expect(store.bytes).toBeLessThan(3000)
})

test('scattered outside additions cost the store their own size, and replay to the same file', async () => {
  const store = watchedStore()
  const content = numbered(20_000)
  const world = createWorld(content, { store })
  const [anchor, next] = await world.anchors({ offset: 10_000, limit: 2 })
  const changed = `first\n${content.replace('line 100\n', 'line 100\nmore\n')}last`
  world.set(changed)
  store.bytes = 0
  await world.agent('other').read({ limit: 1 })
  expect(store.bytes).toBeLessThan(100_000)

  world.restart()
  const { cursor } = await store.read('file:file.txt')
  await world.replace(anchor, next, 'x')
  expect((await store.read('file:file.txt')).cursor).toEqual({ ...cursor, length: cursor.length + 1 })
  expect(world.text()).toBe(changed.replace('line 10000\nline 10001\n', 'x\n'))
})

test('an outside change of a line ending, which lies in no hunk, replays to the same file', async () => {
  const world = createWorld('a\nb\nc\n')
  const [, , c] = await world.anchors()
  world.set('a\r\nb\nc\n')
  await world.read({ limit: 1 })
  world.restart()
  await world.replace(c, c, 'x')
  expect(world.text()).toBe('a\r\nb\nx\n')
})

test('a long log is folded into a checkpoint that keeps anchors, marks and undo', async () => {
  const world = createWorld('0\nend\n')
  let [anchor, end] = await world.anchors()
  for (let i = 1; i <= 600; i++) anchor = anchorOf(await world.replace(anchor, anchor, `${i}`), `${i}`)
  expect((await world.store.read('file:file.txt')).entries.length).toBeLessThan(100)
  world.restart()
  await world.undo()
  await world.replace(end, end, 'END')
  expect(world.text()).toBe('599\nEND\n')
})

test('with a broken store the edit applies with a warning, and is stored once the store recovers', async () => {
  const store = watchedStore()
  const world = createWorld('a\nb\n', { store })
  const [a, b] = await world.anchors()
  store.isBroken = true
  const result = await world.replace(a, a, 'x')
  expect([world.text(), codesOf(result)]).toEqual(['x\nb\n', ['E_UNDO_UNAVAILABLE']])
  expect(result.text).toContain('disk full')

  store.isBroken = false
  expect(codesOf(await world.replace(b, b, 'y'))).toEqual([])
  world.restart()
  await world.undo()
  await world.undo()
  expect(world.text()).toBe('a\nb\n')
})

test.each([
  ['before', 'beforeWrite', 'a\nb\nc\n'],
  ['after', 'afterWrite', 'x\nb\nc\n'],
])('a process that dies just %s the write leaves undo right', async (_name, hook, afterUndo) => {
  const store = watchedStore()
  const world = createWorld('a\nb\nc\n', { store })
  const [a, b] = await world.anchors()
  await world.replace(a, a, 'x')
  world[hook] = () => {
    store.isBroken = true
    throw new Error('killed')
  }
  await expect(world.replace(b, b, 'y')).rejects.toThrow('killed')

  world[hook] = undefined
  store.isBroken = false
  world.restart()
  await world.undo()
  expect(world.text()).toBe(afterUndo)
})

test('anchors that the store lost do not come back on twin lines', async () => {
  const store = watchedStore()
  const world = createWorld('}\n'.repeat(100), { store })
  await world.read({ limit: 1 })
  store.isBroken = true
  const [lost] = await world.anchors({ offset: 10, limit: 1 })
  store.isBroken = false
  world.restart()
  await world.read({ offset: 50 })
  await world.refused('E_STALE_ANCHOR', world.replace(lost, lost, 'x'))
})

test('a damaged log costs a refusal, and is replaced', async () => {
  const world = createWorld('a\n')
  const [lost] = await world.anchors()
  await world.store.append('file:file.txt', (await world.store.read('file:file.txt')).cursor, new Uint8Array([1, 2]))
  world.restart()
  await world.refused('E_STALE_ANCHOR', world.replace(lost, lost, 'x'))
  const [a] = await world.anchors()
  world.restart()
  await world.replace(a, a, 'x')
  expect(world.text()).toBe('x\n')
})

test('an aborted call writes nothing', async () => {
  const world = createWorld('a\n')
  const [a] = await world.anchors()
  await expect(world.agent('main', { signal: AbortSignal.abort() }).replace(a, a, 'x')).rejects.toThrow('aborted')
  expect(world.writes).toBe(0)
})

test('a file deleted meanwhile is not created again', async () => {
  const world = createWorld('a\n')
  const [a] = await world.anchors()
  world.beforeWrite = () => world.files.clear()
  await world.refused('E_NOT_FOUND', world.replace(a, a, 'x'))
})

test('rows that a host cut before delivery are taken back, unless they were seen earlier', async () => {
  const world = createWorld('a\nb\nc\n')
  const inStep = (step) => world.agent('main', { step })
  await inStep('1').read({ limit: 1 })
  const { rows } = await inStep('2').read()
  await world.editor.retract(rows.slice(0, 2), inStep('2').call)
  world.restart()
  const [a, b, c] = rows.map((row) => row.anchor)
  await inStep('3').edit({ from: a, text: 'A' })
  await inStep('3').edit({ from: c, text: 'C' })
  await world.refused('E_RANGE_STALE', inStep('3').replace(b, b, 'B'))
})

test('a whole text is taken for pasted rows only if this agent was shown them', async () => {
  const world = createWorld(numbered(6))
  const rows = (await world.read()).rows.map(({ anchor, text }) => `${anchor}│${text}\n`)
  const isPasted = (text, agent = 'main') => world.editor.isPasted(text, agent)
  expect(await isPasted(rows[0])).toBe(true)
  expect(await isPasted(rows.join('').replaceAll('line', 'edited'))).toBe(true)
  expect(await isPasted(numbered(50) + rows.join(''))).toBe(true)
  expect(await isPasted(`A row looks\nlike this:\n${rows[0]}`)).toBe(false)
  expect(await isPasted('CPU│12\nRAM│48\n')).toBe(false)
  expect(await isPasted(rows.join(''), 'other')).toBe(false)
})

test.each([
  ['an old timestamp spares the second read', 60_000, 1],
  ['a timestamp that a further change could share does not', -60_000, 2],
])('%s', async (_name, age, expectedReads) => {
  const world = createWorld('a\n')
  const file = world.files.get('file.txt')
  const { bytes } = file
  let reads = 0
  const handle = {
    key: 'file.txt',
    stat: async () => ({ type: 'file', size: 2, version: file.version, changedAt: Date.now() - age }),
    read: async () => (reads++, bytes),
  }
  const agent = world.agent('main', { fs: { resolve: async () => handle } })
  await agent.read()
  await agent.read()
  expect(reads).toBe(expectedReads)
  file.version = 'newer'
  await agent.read()
  expect(reads).toBe(expectedReads + 1)
})

test('a deferred save keeps the lock, so a second editor hands out the same anchors', async () => {
  const world = createWorld('}\n}\n')
  const editor = createEditor({ store: world.store, defer: setImmediate })
  const { rows } = await editor.read({ path: 'file.txt' }, world.call)
  expect(await world.store.read('file:file.txt')).toBeUndefined()
  expect((await world.read()).rows).toEqual(rows)
  await editor.idle()
  expect(await world.store.read('shown:main')).toBeDefined()
})

test('the deferred read after a large write notices a change that kept the version', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const rest = `\n\n${'long '.repeat(60_000)}\n`
  const world = createWorld(`a\nb\n${rest}`)
  world.editor = createEditor({ defer: setImmediate })
  const [a, b] = await world.anchors()
  await world.replace(a, a, 'x')
  Object.assign(world.files.get('file.txt'), { bytes: Buffer.from(`x\nB\n${rest}`), changedAt: 1 })
  await vi.runAllTimersAsync()
  await world.editor.idle()
  // From here on the file is known by its version alone.
  world.files.get('file.txt').bytes = Buffer.from(`?\n?\n${rest}`)
  expect(textsOf(await world.refused('E_STALE_ANCHOR', world.replace(b, b, 'y'))).slice(0, 2)).toEqual(['x', 'B'])
})

test.each([
  ['failed', () => Promise.reject(new Error('denied'))],
  ['lost a race', (world) => world.set('x\n')],
])('a write that %s is not mistaken for the same change made by someone else', async (_name, interfere) => {
  const world = createWorld('a\n')
  const [a] = await world.anchors()
  world.beforeWrite = () => interfere(world)
  await expect(world.replace(a, a, 'x')).rejects.toThrow()
  world.beforeWrite = undefined
  world.set('x\n')
  await world.refused('E_NOTHING_TO_UNDO', world.undo())
})

test('cutting a repeated read takes back nothing from the step before', async () => {
  const world = createWorld('a\n')
  const inStep = (step) => world.agent('main', { step })
  await inStep('1').read()
  const { rows } = await inStep('2').read()
  await world.editor.retract(rows, inStep('2').call)
  await inStep('3').edit({ from: rows[0].anchor, text: 'x' })
  expect(world.text()).toBe('x\n')
})
