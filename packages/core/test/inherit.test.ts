import { expect, test } from 'vitest'
import { inheritedRows } from '../src/index.ts'
import { anchorOf, createWorld } from './world.ts'

const forkOf = (world, ...results) => world.agent('fork', { inherited: inheritedRows(results.map(({ text }) => text)) })

test('a fork may edit the rows that it inherited, and no others', async () => {
  const world = createWorld('a\nb\nc\nd\n')
  const early = await world.read({ limit: 2 })
  const fork = forkOf(world, early)
  const late = await world.read()
  const { message } = await world.refused('E_RANGE_STALE', fork.edit({ from: anchorOf(late, 'd'), text: 'x' }))
  expect(message).toContain('never shown')
  world.restart()
  await fork.edit({ from: anchorOf(early, 'a'), to: anchorOf(early, 'b'), text: 'x' })
  expect(world.text()).toBe('x\nc\nd\n')
})

test('a row that was cut short does not count', async () => {
  const world = createWorld('a long line\n')
  const page = await world.read()
  const fork = forkOf(world, { text: page.text.replace('a long line', 'a long') })
  await world.refused('E_RANGE_STALE', fork.edit({ from: anchorOf(page, 'a long line'), text: 'x' }))
})

test("a range may cross the parent's edit from before the fork, but not its removal from after", async () => {
  const world = createWorld('a\nb\nc\nd\ne\nf\n')
  const page = await world.read()
  const range = (from, to) => ({ from: anchorOf(page, from), to: anchorOf(page, to), text: 'x' })
  const fork = forkOf(world, page, await world.edit({ from: anchorOf(page, 'b'), text: 'B' }))
  await world.edit({ from: anchorOf(page, 'e'), text: '' })
  await fork.edit(range('a', 'c'))
  expect((await world.refused('E_RANGE_STALE', fork.edit(range('d', 'f')))).message).toContain('was removed')
})

test('a definition that the parent changed after the fork is not deleted unread', async () => {
  const world = createWorld({ 'a.js': 'function f() {\n  one()\n}\n' })
  const head = await world.read({ path: 'a.js', limit: 1 })
  const fork = forkOf(world, head)
  await world.edit({ path: 'a.js', old: 'one', text: 'two' })
  const deletion = { path: 'a.js', from: head.rows[0].anchor, block: true, text: '' }
  expect((await world.refused('E_RANGE_STALE', fork.edit(deletion))).message).toContain('has changed')
})
