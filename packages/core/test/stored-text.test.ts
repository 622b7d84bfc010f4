import { createHash } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { createWorld, numbered, PATH } from './world.ts'

const KEY = `file:${PATH}`
const storedText = async ({ store }) => Buffer.concat((await store.read(KEY))?.entries ?? []).toString()

async function rewriteLog({ store }, rewrite) {
  const { cursor, entries } = await store.read(KEY)
  const [first, ...rest] = rewrite(entries, cursor.epoch)
  await store.restart(KEY, cursor.epoch, first)
  for (const [index, entry] of rest.entries()) await store.append(KEY, { ...cursor, length: index + 1 }, entry)
}

describe('damage', () => {
  async function editedWorld() {
    const world = createWorld(numbered(60))
    const anchors = await world.anchors()
    await world.replace(anchors[0], anchors[30], 'x')
    return { world, last: anchors.at(-1) }
  }

  test('at any place of any entry costs the anchors, and not the undo', async () => {
    for (const position of [0, 1]) {
      for (const share of [0, 0.2, 0.5, 0.9]) {
        const { world, last } = await editedWorld()
        await rewriteLog(world, (entries) => {
          const at = Math.floor(entries[position].length * share)
          return entries.with(position, entries[position].slice().fill(0, at, at + 16))
        })
        world.restart()
        await world.refused('E_STALE_ANCHOR', world.replace(last, last, 'y'))
        await world.undo()
        expect(world.text()).toBe(numbered(60))
      }
    }
  })

  test('such as an entry that is missing from the middle is noticed', async () => {
    const { world, last } = await editedWorld()
    await world.change({ from: 1, text: 'y' })
    await rewriteLog(world, (entries) => entries.toSpliced(1, 1))
    world.restart()
    await world.refused('E_STALE_ANCHOR', world.replace(last, last, 'y'))
  })

  test('to a stored content does not reach the file through undo', async () => {
    const { world } = await editedWorld()
    const keyOf = (text) => `history:content:${createHash('sha256').update(text).digest('hex')}`
    world.set('other\n', 'other')
    await world.change({ path: 'other', from: 1, text: 'x' })
    await world.store.restart(keyOf(numbered(60)), 0, (await world.store.read(keyOf('other\n'))).entries[0])
    expect((await world.refused('E_UNDO_STALE', world.undo())).message).toContain('damaged')
  })
})

describe('text that left a file', () => {
  const secret = 'hunter2-secret'

  test.each([
    ['by an outside change', (world) => world.set('A\nend\n')],
    ['when the file was encrypted', (world) => world.set('\0GITCRYPT\0')],
    ['with the file', (world) => world.files.clear()],
  ])('%s leaves the store once that is noticed', async (_name, remove) => {
    const world = createWorld(`a\n${secret}\nend\n`)
    await world.change({ from: 1, text: 'A' })
    remove(world)
    await world.read().catch(() => {})
    expect(await storedText(world)).not.toContain(secret)
  })

  test('is not written back by a process that still has it in memory once its log is removed', async () => {
    const world = createWorld(`a\n${secret}\n`)
    await world.change({ from: 2, text: '' })
    await world.store.remove(KEY)
    await world.change({ from: 1, text: 'x' })
    expect(await storedText(world)).not.toContain(secret)
  })
})

describe('a log of format 1', () => {
  const secret = Buffer.from('secret\n')
  const pointer = (offset, length) => ({ $bytes: [offset, length] })

  /** A file of two lines, and events of these types that delete the first. */
  async function oldWorld(types) {
    const change = {
      patches: [{ start: 0, end: 7, insert: pointer(0, 0) }],
      hunks: [{ start: 0, end: 1, newStart: 0, newEnd: 0 }],
    }
    const history = { steps: [], drift: [], followsOutsideChange: false }
    const author = { agent: 'cli:default', run: 1, time: 1 }
    const events = [
      { type: 'checkpoint', bytes: pointer(0, 9), lineCount: 2, anchors: { live: [], retired: [] }, seen: [], history },
      ...types.map((type) => ({
        type,
        change,
        candidates: [],
        intent: { action: 'edit', change, author, followsDrift: false },
      })),
    ]
    const json = Buffer.from(JSON.stringify(events))
    const world = createWorld('a\n')
    await world.store.restart(
      KEY,
      1,
      Buffer.concat([Buffer.from([0, 0, json.length >> 8, json.length]), json, secret, Buffer.from('a\n')]),
    )
    return world
  }

  test("lets an agent that now has a name undo the default session's edit", async () => {
    const world = await oldWorld(['intended', 'written'])
    await world.agent('cli:thread', { caller: 'named' }).undo()
    expect(world.text()).toBe('secret\na\n')
  })

  test('keeps an undo step through an outside change that is taken back', async () => {
    const world = await oldWorld(['intended', 'written'])
    world.set('mine\n')
    await world.read()
    await world.refused('E_UNDO_STALE', world.undo())
    world.set('a\n')
    world.restart()
    await world.undo()
    expect(world.text()).toBe('secret\na\n')
  })

  test('whose last write was made but never confirmed can undo it', async () => {
    const world = await oldWorld(['intended'])
    await world.undo()
    expect(world.text()).toBe('secret\na\n')
  })

  test('loses the text that had left its file, even at a call that records nothing', async () => {
    const world = await oldWorld(['changedOutside'])
    await world.read({ raw: true })
    expect(await storedText(world)).not.toContain('secret')
  })
})
