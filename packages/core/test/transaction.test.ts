import { describe, expect, test } from 'vitest'
import { createMemoryStore } from '../src/index.ts'
import { createWorld } from './world.ts'

const OLD = { a: 'a\nmoved\n', b: 'b\n' }
const NEW = { a: 'a\n', b: 'B\n', c: 'moved\n' }
const EDITS = [
  { path: 'a', from: 2, move_to: { path: 'c' } },
  { path: 'b', from: 1, text: 'B' },
]

const failing = (name) => (path) => path === name && Promise.reject(new Error('disk full'))

describe('all or none', () => {
  test.each(['a', 'b', 'c'])('a failed write of %s rolls the others back', async (name) => {
    const world = createWorld(OLD)
    world.beforeWrite = failing(name)
    await expect(world.change(...EDITS)).rejects.toThrow('disk full')
    expect(world.texts()).toEqual(OLD)
    await world.refused('E_NOTHING_TO_UNDO', world.undo('a'))
    world.beforeWrite = undefined
    await world.change(...EDITS)
    expect(world.texts()).toEqual(NEW)
  })

  test('a file that may not be written stops the change before its first write', async () => {
    const world = createWorld(OLD)
    world.checkWritable = failing('b')
    await expect(world.change(...EDITS)).rejects.toThrow('disk full')
    expect(world.writes).toBe(0)
  })

  test('one stale file refuses all, and its rows are shown under its name', async () => {
    const world = createWorld(OLD)
    const [from] = await world.anchors({ path: 'b' })
    world.set('mine\n', 'b')
    const { message } = await world.refused('E_STALE_ANCHOR', world.change(EDITS[0], { ...EDITS[1], from }))
    expect(message).toMatch(/edits\[1\]: \[E_STALE_ANCHOR\] b: .*\n\nb\n\[From line 1\]\n...│mine$/s)
  })

  test('a file that changes during the write keeps that change, and the call is planned again', async () => {
    const world = createWorld(OLD)
    world.afterWrite = () => {
      world.afterWrite = undefined
      world.set('b\nmine\n', 'b')
    }
    await world.change(...EDITS)
    expect(world.texts()).toEqual({ ...NEW, b: 'B\nmine\n' })
  })

  test('a rollback that fails says which files hold the change', async () => {
    const world = createWorld({ a: 'a\n', b: 'b\n' })
    let writes = 0
    world.beforeWrite = () => writes++ && Promise.reject(new Error('disk full'))
    const pending = world.change({ path: 'a', from: 1, text: 'A' }, EDITS[1])
    await expect(pending).rejects.toThrow('neither finished nor rolled back. It was written to a.')
  })

  test('moved lines stay where they went if they cannot be put back', async () => {
    const world = createWorld(OLD)
    world.beforeWrite = (path) => (path === 'b' || world.writes > 1) && Promise.reject(new Error('disk full'))
    await expect(world.change(...EDITS)).rejects.toThrow('written to c, a.')
    expect(world.text('c')).toBe('moved\n')
  })

  test('moved lines are in some file at every instant, through a chain of moves and its undo', async () => {
    const world = createWorld({ a: 'a\none\n', b: 'b\ntwo\n', c: 'c\n' })
    world.afterWrite = () => expect(Object.values(world.texts()).join()).toMatch(/one.*two|two.*one/s)
    await world.change({ path: 'a', from: 2, move_to: { path: 'b' } }, { path: 'b', from: 2, move_to: { path: 'c' } })
    await world.undo('b')
    expect(world.writes).toBe(6)
  })
})

describe('undo', () => {
  test.each([
    ['changed outside', (world) => world.set('mine\n', 'c'), 'would lose'],
    ['removed', (world) => world.files.delete('c'), 'removed'],
    ['edited again', (world) => world.change({ path: 'c', from: 1, text: 'again' }), 'undone first'],
  ])('is refused for all the files once one was %s', async (_name, interfere, cause) => {
    const world = createWorld(OLD)
    await world.change(...EDITS)
    await interfere(world)
    expect((await world.refused('E_UNDO_STALE', world.undo('a'))).message).toMatch(new RegExp(` c: .*${cause}`))
  })

  test('goes on to the whole change once a later edit of one file is undone', async () => {
    const world = createWorld(OLD)
    await world.change(...EDITS)
    await world.change({ path: 'c', from: 1, text: 'again' })
    await world.undo('c')
    await world.undo('c')
    expect(world.texts()).toEqual(OLD)
  })
})

/** Runs `act` in a process that dies as it is about to make its write number `last`, and starts another. */
async function dying(last, act, prepare = async () => {}) {
  const inner = createMemoryStore()
  let isDead = false
  const alive =
    (method) =>
    (...args) =>
      isDead ? Promise.reject(new Error('dead')) : inner[method](...args)
  const world = createWorld(OLD, {
    store: { ...inner, append: alive('append'), restart: alive('restart'), remove: alive('remove') },
  })
  await prepare(world)
  let writes = 0
  const die = () => (isDead ||= writes++ >= last) && Promise.reject(new Error('dead'))
  const remove = world.files.delete.bind(world.files)
  world.beforeWrite = die
  world.files.delete = (path) => !(isDead ||= writes++ >= last) && remove(path)
  await act(world).catch(() => {})
  isDead = false
  world.beforeWrite = undefined
  delete world.files.delete
  world.restart()
  return world
}

describe('after a kill', () => {
  const change = (world) => world.change(...EDITS)
  const cases = [0, 1, 2].flatMap((last) => ['a', 'b', 'c'].map((path) => [last, path]))

  test.each(cases)('at write %i, a call on %s rolls the change back', async (last, path) => {
    const world = await dying(last, change)
    await world.read({ path }).catch(() => {})
    expect(world.texts()).toEqual(OLD)
  })

  test.each(cases)('at write %i of an undo, a call on %s leaves the change whole', async (last, path) => {
    const world = await dying(last, (own) => own.undo('a'), change)
    await world.read({ path })
    expect(world.texts()).toEqual(NEW)
    await world.undo(path)
    expect(world.texts()).toEqual(OLD)
  })

  test('a file that someone changed since is left alone', async () => {
    const world = await dying(1, change)
    world.set('moved\nmine\n', 'c')
    await world.read({ path: 'a' })
    expect(world.texts()).toEqual({ ...OLD, c: 'moved\nmine\n' })
  })

  test('if that file had given up moved lines, the change is finished so that they are not lost', async () => {
    const world = await dying(2, change)
    world.set('a\nmine\n', 'a')
    await world.read({ path: 'b' })
    expect(world.texts()).toEqual({ ...NEW, a: 'a\nmine\n' })
  })

  test('if the record of a file that was written is lost, the others are finished', async () => {
    const world = await dying(2, change)
    await world.store.remove('file:c')
    await world.read({ path: 'b' })
    expect(world.texts()).toEqual(NEW)
  })

  test.each([
    ['its tail', 'b\nng'],
    ['its start', 'l\nnger\n'],
  ])('a write in place that got as far as %s is rolled back', async (_name, torn) => {
    const world = await dying(0, (own) => own.change({ path: 'b', from: 1, text: 'longer' }))
    world.set(torn, 'b')
    await world.read({ path: 'b' })
    expect(world.texts()).toEqual(OLD)
  })
})
