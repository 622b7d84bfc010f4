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

describe('while another program changes the files', () => {
  const NAMES = Array.from({ length: 20 }, (_, index) => `f${index}`)
  const allAre = (text) => Object.fromEntries(NAMES.map((name) => [name, text]))
  const insert = (world) => world.change(...NAMES.map((path) => ({ path, after: 1, text: 'new' })))

  /** Formats every file once the change has written ten. */
  function formatting(format) {
    const world = createWorld(allAre('a\nb\nc \n'))
    world.afterWrite = () => {
      if (world.writes === 10) for (const name of NAMES) world.set(format(world.text(name), name), name)
    }
    return world
  }

  test('only what was not written is tried again', async () => {
    const world = formatting((text) => text.replace('c ', 'c'))
    const { files } = await insert(world)
    expect([world.texts(), files.length, world.writes]).toEqual([allAre('a\nnew\nb\nc\n'), 20, 20])
  })

  test('a rollback takes the change out of files that have been formatted since', async () => {
    const world = formatting((text) => text.replace('a', 'A'))
    await expect(insert(world)).rejects.toThrow('[E_STALE_ANCHOR] Nothing was written')
    expect(world.texts()).toEqual(allAre('A\nb\nc \n'))
  })

  test('what cannot be taken out is named, and is in the log', async () => {
    const world = formatting((text, name) => (name === 'f0' ? text.replace('new', 'NEW') : text.replace('a', 'A')))
    await expect(insert(world)).rejects.toThrow('It was written to f0. ')
    expect(world.texts()).toEqual({ ...allAre('A\nb\nc \n'), f0: 'a\nNEW\nb\nc \n' })
    await world.refused('E_UNDO_STALE', world.undo('f0'))
    await world.refused('E_NOTHING_TO_UNDO', world.undo('f1'))
  })

  test('a move never says that nothing was written while its destination holds the lines', async () => {
    const world = createWorld(OLD)
    world.afterWrite = () => ['a', 'c'].forEach((name) => world.set(world.text(name).toUpperCase(), name))
    await expect(world.change(EDITS[0])).rejects.toThrow(/^\[E_ACCESS\] A change was interrupted.* written to c\./)
  })

  test('a file that never rests keeps every save, and the others are written and restored at most twice', async () => {
    const world = createWorld(allAre('a\n'))
    let saves = 0
    world.beforeWrite = (path) => path === 'f19' && world.set(`${world.text(path)}${saves++}\n`, path)
    await expect(insert(world)).rejects.toThrow('keeps being changed')
    expect(world.texts()).toEqual({
      ...allAre('a\n'),
      f19: `a\n${Array.from({ length: saves }, (_, at) => `${at}\n`).join('')}`,
    })
    expect(world.writes).toBeLessThanOrEqual(4 * 19)
  })
})

describe('undo', () => {
  test('outlasts a file that was away for a while', async () => {
    const world = createWorld(OLD)
    await world.change(...EDITS)
    world.files.delete('c')
    await world.refused('E_UNDO_STALE', world.undo('a'))
    await world.refused('E_NOT_FOUND', world.read({ path: 'c' }))
    world.set(NEW.c, 'c')
    await world.undo('a')
    expect(world.texts()).toEqual(OLD)
  })

  test('outlasts reads of more files than the store keeps', async () => {
    const world = createWorld(OLD)
    await world.change(...EDITS)
    for (let index = 0; index < 4100; index++) await world.store.restart(`file:${index}`, 1, new Uint8Array(1))
    expect(await world.store.read('file:a')).toBeUndefined()
    await world.undo('a')
    expect(world.texts()).toEqual(OLD)
  })

  test.each([
    ['changed outside', (world) => world.set('mine\n', 'c'), 'would lose'],
    ['removed', (world) => world.files.delete('c'), 'removed'],
    ['edited again', (world) => world.change({ path: 'c', from: 1, text: 'again' }), 'Undo the last edit of c first'],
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
  await act(world, () => void (isDead = true)).catch(() => {})
  isDead = false
  world.beforeWrite = world.afterWrite = undefined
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

  test('it is mended without the anchors of its files, and the call says so', async () => {
    const world = await dying(2, change)
    await world.store.remove('file:c')
    const { text, warnings } = await world.read({ path: 'b' })
    expect(text).toMatch(/\[W_INTERRUPTED\] .* 3 file.* rolled back, by restoring c, a\.$/)
    expect([world.texts(), warnings.length]).toEqual([OLD, 1])
  })

  test('a refusal says so too', async () => {
    const world = await dying(2, change)
    await expect(world.read({ path: 'c' })).rejects.toThrow(/E_NOT_FOUND.*rolled back/s)
  })

  test.each([
    [
      'a dry run',
      (world) =>
        world
          .agent('main', { dryRun: true })
          .edit({ path: 'new', text: 'x' }, { path: 'b', old: 'b', text: 'x', all: true }),
    ],
    ['a call that may not write', (world) => ((world.checkWritable = failing('a')), world.read({ path: 'b' }))],
  ])('%s says that it is half made, and leaves it to a later call', async (_name, look) => {
    const world = await dying(2, change)
    expect((await look(world)).text).toContain('is half made: it is in c, a.')
    expect(world.texts()).toEqual({ ...NEW, b: OLD.b })
    world.checkWritable = undefined
    await world.read({ path: 'b' })
    expect(world.texts()).toEqual(OLD)
  })

  test('that came after the last write, a file that someone put back takes no other with it', async () => {
    const world = await dying(
      Infinity,
      (own, kill) => ((own.afterWrite = () => own.writes === 3 && kill()), change(own)),
    )
    world.set(OLD.b, 'b')
    expect((await world.read({ path: 'a' })).text).toContain('is not in b. All were left as they are.')
    expect(world.texts()).toEqual({ ...NEW, b: OLD.b })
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
