import { describe, expect, test } from 'vitest'
import { slipsOf } from '../src/anchors/slips-of.ts'
import { formatAnchor, parseAnchor } from '../src/anchors/anchor.ts'
import { createWorld, numbered, textsOf } from './world.ts'

async function setUp(caller) {
  const world = createWorld('a\nb\nc\n')
  const agent = world.agent('me', { caller })
  const [a, , c] = await agent.anchors()
  return { world, agent, replaceAll: (text = 'x') => agent.replace(a, c, text), a }
}

describe('a line that is newer than both ends of a range', () => {
  test.each(['named', 'shared', 'unnamed'])('stops a caller that is %s once, even after a read', async (caller) => {
    const { world, agent, replaceAll } = await setUp(caller)
    world.set('a\nb\nmine\nc\n')
    await agent.read()
    expect(textsOf(await world.refused('E_RANGE_STALE', replaceAll()))).toContain('mine')
    world.restart()
    await replaceAll()
    expect(world.text()).toBe('x\n')
  })

  test('stops it again if another has come since', async () => {
    const { world, agent, replaceAll } = await setUp('named')
    world.set('a\nb\nmine\nc\n')
    await world.refused('E_RANGE_STALE', replaceAll())
    world.set('a\nmore\nb\nmine\nc\n')
    await agent.read()
    await world.refused('E_RANGE_STALE', replaceAll())
  })

  test('costs one refusal, not two, if it was never shown', async () => {
    const { world, replaceAll } = await setUp('unnamed')
    world.set('a\nb\nmine\nc\n')
    await world.refused('E_RANGE_STALE', replaceAll())
    await replaceAll()
  })

  test.each([
    ['the caller is watched', 'watched', 'x'],
    ['the new text keeps it', 'unnamed', 'x\nmine\ny'],
  ])('stops nothing if %s', async (_name, caller, text) => {
    const { world, agent, replaceAll } = await setUp(caller)
    world.set('a\nb\nmine\nc\n')
    await agent.read()
    await replaceAll(text)
    expect(world.text()).toBe(`${text}\n`)
  })

  test.each([
    ['named', 'Successfully'],
    ['shared', 'E_RANGE_STALE'],
    ['unnamed', 'E_RANGE_STALE'],
  ])('that a %s caller wrote itself gives %s', async (caller, outcome) => {
    const { agent, replaceAll, a } = await setUp(caller)
    await agent.edit({ after: a, text: 'own' })
    expect(await replaceAll().then(({ text }) => text, String)).toContain(outcome)
  })
})

test.each([
  ['named', 'named', 'x\n'],
  ['shared', 'named', 'x\n'],
  ['unnamed', 'named', 'a\nb\nc\n'],
  ['named', 'unnamed', 'a\nb\nc\n'],
])('after a restart, the edit of a %s caller and the undo of a %s one leave %j', async (author, caller, left) => {
  const { world, replaceAll } = await setUp(author)
  await replaceAll()
  world.restart()
  await world
    .agent('other', { caller })
    .undo()
    .catch(() => {})
  expect(world.text()).toBe(left)
})

test('in a file too long for anchors that are far apart, a large range with a likely slip is refused once', async () => {
  const world = createWorld(numbered(9000))
  const anchors = []
  while (anchors.length < 9000) anchors.push(...(await world.anchors({ offset: anchors.length + 1 })))
  const to = anchors.at(-2)
  const meant = Math.max(...slipsOf(parseAnchor(to)).map((slip) => anchors.indexOf(formatAnchor(slip))))
  const wrong = () => world.replace(anchors[Math.min(meant - 1, 8900)], to, 'x')
  const { rows } = await world.refused('E_BAD_REF', wrong())
  expect(rows.length).toBeGreaterThan(5)
  await wrong()
})

test('reads at once by one agent in several processes share no anchor', async () => {
  const world = createWorld({ a: numbered(1500), b: numbered(1500, 'other') })
  const [first] = [world.editor, world.restart()]
  await Promise.all([first, world.editor].map((editor) => editor.isPasted('', 'main')))
  const pages = await Promise.all([first.read({ path: 'a' }, world.call), world.read({ path: 'b' })])
  expect(new Set(pages.flatMap(({ rows }) => rows.map((row) => row.anchor))).size).toBe(3000)
})
