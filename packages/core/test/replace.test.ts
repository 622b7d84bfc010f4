import { describe, expect, test } from 'vitest'
import { anchorOf, codesOf, createWorld, numbered, PATH } from './world.ts'

describe('the diff', () => {
  test('has one line of context, and anchors for the next edit', async () => {
    const world = createWorld('a\nb\nc\nd\ne\n')
    const [, b, c, d] = await world.anchors()
    const result = await world.replace(c, c, 'x')
    const x = anchorOf(result, 'x')
    expect(result.text).toBe(
      `Successfully replaced in ${PATH}. Added 1 line(s), removed 1 line(s).\n\n ${b}│b\n-${c}│c\n+${x}│x\n ${d}│d`,
    )
    expect(result.diff).toEqual({
      path: PATH,
      added: 1,
      removed: 1,
      hunks: [{ line: 3, removed: ['c'], added: ['x'] }],
    })
  })

  test('folds a long removed run into one row', async () => {
    const world = createWorld(numbered(50))
    const anchors = await world.anchors()
    const { text } = await world.replace(anchors[1], anchors[48], '')
    expect(text.split('\n').slice(2)).toEqual([
      ` ${anchors[0]}│line 1`,
      '-[48 lines removed]',
      ` ${anchors[49]}│line 50`,
    ])
  })

  test('of a huge edit keeps both ends, and all that was written counts as seen', async () => {
    const world = createWorld('a\nb\n')
    const [a] = await world.anchors()
    const result = await world.replace(a, a, numbered(9000))
    expect(Buffer.byteLength(result.text)).toBeLessThan(48_000)
    expect(result.text).toMatch(/\[\d+ rows of this diff are not shown/)
    await world.replace(anchorOf(result, 'line 1'), anchorOf(result, 'line 9000'), numbered(9000, 'other'))
    expect(world.text()).toBe(`${numbered(9000, 'other')}b\n`)
  })

  test('of a shuffled range is still exact once the diff gives up', async () => {
    const world = createWorld(numbered(2000))
    const anchors = await world.anchors()
    const reversed = `${numbered(2000).trimEnd().split('\n').toReversed().join('\n')}\n`
    expect((await world.replace(anchors[0], anchors[1999], reversed)).diff.removed).toBe(2000)
    expect(world.text()).toBe(reversed)
  })
})

test('an edit that changes nothing says so, writes nothing and leaves nothing to undo', async () => {
  const world = createWorld('a\r\nb\n')
  const [a, b] = await world.anchors()
  expect((await world.replace(a, b, 'a\nb')).text).toMatch(/^No changes made/)
  expect(world.writes).toBe(0)
  await world.refused('E_NOTHING_TO_UNDO', world.undo())
})

test('emptying a file points to the tool that the host has for it', async () => {
  const world = createWorld('\uFEFFa\nb\n')
  const [a, b] = await world.anchors()
  expect((await world.refused('E_WOULD_EMPTY', world.replace(a, b, ''))).message).toContain('use a shell command')
  const writer = world.agent('main', { toolNames: { read: 'view', write: 'put' } })
  expect((await world.refused('E_WOULD_EMPTY', writer.replace(a, b, ''))).message).toContain('use put')
})

test('an edit may not take the file past 100 MB', async () => {
  const world = createWorld(Buffer.alloc(100 * 2 ** 20, 'x').fill('a\n', 0, 2))
  const [a] = await world.anchors({ limit: 1 })
  await world.refused('E_FILE_TOO_LARGE', world.replace(a, a, 'ab'))
})

describe('slips', () => {
  test.each([
    ['a reversed range', ([, b, c]) => [c, b, 'x'], 'a\nx\nd\n', ['E_BAD_OP']],
    ['a whole row as the anchor', ([, b]) => [`${b}│b`, b, 'x'], 'a\nx\nc\nd\n', ['E_BAD_REF']],
    ['a diff sign on the anchor', ([, b]) => [b, `+${b}`, 'x'], 'a\nx\nc\nd\n', ['E_BAD_REF']],
    ['pasted prefixes', ([, b, c]) => [b, c, `${b}│x\n+${c}│\n ${c}│y`], 'a\nx\n\ny\nd\n', ['E_BARE_HASH_PREFIX']],
    ['a pasted blank row alone', ([, b]) => [b, b, `${b}│`], 'a\n\nc\nd\n', ['E_BARE_HASH_PREFIX']],
    ['a far row pasted with its text', ([a, , , d]) => [a, a, `${d}│d`], 'd\nb\nc\nd\n', ['E_BARE_HASH_PREFIX']],
    ['a retyped neighbour, kept', ([, b]) => [b, b, 'x\nc'], 'a\nx\nc\nc\nd\n', ['W_REPEATED_LINE']],
  ])('%s', async (_name, args, after, warnings) => {
    const world = createWorld('a\nb\nc\nd\n')
    const result = await world.replace(...args(await world.anchors()))
    expect([world.text(), codesOf(result)]).toEqual([after, warnings])
    expect(result.text).toContain(`[${warnings[0]}]`)
  })

  test('a far anchor in front of other text is content', async () => {
    const world = createWorld('a\nb\nc\nd\n')
    const [a, , , d] = await world.anchors()
    await world.replace(a, a, `${d}│12`)
    expect(world.text()).toBe(`${d}│12\nb\nc\nd\n`)
  })

  test('a row cut from another file is stripped, also after a restart', async () => {
    const world = createWorld('a\n')
    world.set('moved\nrest\n', 'other.txt')
    const [a] = await world.anchors()
    const [moved] = await world.anchors({ path: 'other.txt' })
    await world.replace(moved, moved, '', 'other.txt')
    world.restart()
    await world.replace(a, a, `a\n${moved}│moved`)
    expect(world.text()).toBe('a\nmoved\n')
  })

  test("the prefix of the range's former line is stripped", async () => {
    const world = createWorld('a\nb\nc\n')
    const [, b] = await world.anchors()
    const x = anchorOf(await world.replace(b, b, 'x'), 'x')
    await world.replace(x, x, `${b}│y`)
    expect(world.text()).toBe('a\ny\nc\n')
  })

  test('a pasted diff is refused', async () => {
    const world = createWorld('a\nb\n')
    const [a] = await world.anchors()
    await world.refused('E_INVALID_PATCH', world.replace(a, a, `-${a}│a\n+x`))
  })

  test.each(['', '12', 'abcd', 'a│', 'abc|text', 'abc│a\ndef│b', 'x'.repeat(100_000)])(
    'not an anchor (%#)',
    async (ref) => {
      const world = createWorld('a\n')
      await world.refused('E_BAD_REF', world.replace(ref, ref, 'x'))
    },
  )
})

describe('confirmation', () => {
  const confirming = (world, confirm) => world.agent('main', { confirm })

  test('is not asked for an edit that is refused or changes nothing', async () => {
    const world = createWorld('a\n')
    const [a] = await world.anchors()
    const agent = confirming(world, () => expect.unreachable())
    await agent.replace(a, a, 'a')
    await world.refused('E_WOULD_EMPTY', agent.replace(a, a, ''))
  })

  test('a rejection writes nothing', async () => {
    const world = createWorld('a\n')
    const [a] = await world.anchors()
    await expect(confirming(world, () => Promise.reject(new Error('no'))).replace(a, a, 'x')).rejects.toThrow('no')
    expect(world.writes).toBe(0)
  })

  test('holds no lock, and the edit is checked again after it', async () => {
    const world = createWorld('a\nb\n')
    const [a, b] = await world.anchors()
    await confirming(world, () => world.replace(a, a, 'top\na')).replace(b, b, 'x')
    expect(world.text()).toBe('top\na\nx\n')
    await world.refused('E_STALE_ANCHOR', confirming(world, async () => world.set('A\nx\n')).replace(a, a, 'y'))
  })

  test('another diff than the one agreed to is not written', async () => {
    const world = createWorld('a\nb\n')
    const [a, b] = await world.anchors()
    await world.replace(a, a, 'x')
    await expect(confirming(world, () => world.replace(b, b, 'y')).undo()).rejects.toThrow('[E_UNDO_STALE]')
    expect(world.text()).toBe('x\ny\n')
  })
})
