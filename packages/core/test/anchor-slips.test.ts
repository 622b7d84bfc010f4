import { describe, expect, test } from 'vitest'
import { allocateAnchors } from '../src/anchors/allocator.ts'
import { ANCHOR_COUNT, formatAnchor, letterAnchor, parseAnchor } from '../src/anchors/anchor.ts'
import { slipsOf } from '../src/anchors/slips-of.ts'
import { AnchorTable } from '../src/anchors/table.ts'
import { createWorld, numbered } from './world.ts'

const isOneSlipApart = (a, b) =>
  a !== b && (a.toLowerCase() === b.toLowerCase() || [0, 1, 2].filter((at) => a[at] !== b[at]).length === 1)

/** Those of `anchors` that are one slip from one of `others`. */
function slipsAmong(anchors, others = anchors) {
  const known = new Set(others.map(parseAnchor))
  return anchors.filter((anchor) => slipsOf(parseAnchor(anchor)).some((slip) => known.has(slip)))
}

async function allAnchors(world, lineCount, args = {}) {
  const anchors = []
  while (anchors.length < lineCount) anchors.push(...(await world.anchors({ ...args, offset: anchors.length + 1 })))
  return anchors
}

test.each(['wox', 'Z9a', '007'])('the slips of %s are one wrong character or another casing', (anchor) => {
  const every = Array.from({ length: ANCHOR_COUNT }, (_, index) => formatAnchor(index))
  const expected = every.filter((other) => isOneSlipApart(anchor, other))
  expect(slipsOf(parseAnchor(anchor)).map(formatAnchor).sort()).toEqual(expected.sort())
})

describe('no anchor is one slip from another', () => {
  test.each([
    ['distinct', numbered(3000)],
    ['identical', '}\n'.repeat(3000)],
  ])('in 3,000 %s lines', async (_name, content) => {
    expect(slipsAmong(await allAnchors(createWorld(content), 3000))).toEqual([])
  })

  test('when pages are read in any order, with restarts between them', async () => {
    const world = createWorld(numbered(2000))
    for (const page of [7, 2, 9, 0, 4, 1, 8, 3, 6, 5]) {
      await world.read({ offset: page * 200 + 1, limit: 200 })
      world.restart()
    }
    expect(slipsAmong(await world.anchors())).toEqual([])
  })

  test('after edits and outside changes have replaced every line several times', async () => {
    const world = createWorld(numbered(2000))
    for (let round = 0; round < 24; round++) {
      const anchors = await world.anchors()
      expect(slipsAmong(anchors)).toEqual([])
      const start = (round * 370) % 1700
      const text = numbered(300, `round ${round}`)
      if (round % 5) await world.replace(anchors[start], anchors[start + 299], text)
      else world.set(world.text().split(/^/m).toSpliced(start, 300, text).join(''))
      if (round % 3 === 0) world.restart()
    }
  })

  test('when an undo brings back lines after others were read', async () => {
    const world = createWorld(numbered(2000))
    const first = await world.anchors({ limit: 1000 })
    await world.replace(first[0], first[899], '')
    await world.read()
    await world.undo()
    const anchors = await world.anchors()
    expect(anchors.slice(0, 1000)).toEqual(first)
    expect(slipsAmong(anchors)).toEqual([])
  })

  test('beside stored anchors that were picked with no regard for slips', () => {
    const stored = Array.from({ length: 1000 }, (_, line) => [line, letterAnchor((line * 7919) % 105_456)])
    const table = new AnchorTable({ live: stored, retired: [] })
    const fresh = allocateAnchors(Array(1000).fill(5), table, new Set()).map(formatAnchor)
    expect(fresh).toHaveLength(1000)
    expect(slipsAmong(fresh, [...fresh, ...stored.map(([, anchor]) => formatAnchor(anchor))])).toEqual([])
  })

  test('for an agent that has read many files, none of which share an anchor', async () => {
    const world = createWorld('')
    const everyAnchor = []
    for (let file = 0; file < 100; file++) {
      const lineCount = file % 3 ? 20 : 2000
      world.set(numbered(lineCount), `${file}.txt`)
      const anchors = await world.anchors({ path: `${file}.txt` })
      if (file > 90) expect(slipsAmong(anchors)).toEqual([])
      everyAnchor.push(...anchors)
    }
    expect(new Set(everyAnchor).size).toBe(34 * 2000 + 66 * 20)
  })
})

describe('past the room in which anchors are apart', () => {
  async function crowded() {
    const world = createWorld(
      Array.from({ length: 5000 }, (_, line) => `const v${(line * 7919) % 10_007} = ${line}\n`).join(''),
    )
    const rows = []
    while (rows.length < 5000) rows.push(...(await world.read({ offset: rows.length + 1 })).rows)
    const byAnchor = new Map(rows.map((row) => [row.anchor, row]))
    const pairs = rows
      .slice(-100)
      .flatMap((meant) =>
        slipsOf(parseAnchor(meant.anchor)).flatMap((slip) =>
          byAnchor.has(formatAnchor(slip)) ? [[meant, byAnchor.get(formatAnchor(slip))]] : [],
        ),
      )
    return { world, pairs }
  }

  test('a new version of one line, sent with the anchor of another, is refused once', async () => {
    const { world, pairs } = await crowded()
    const [meant, hit] = pairs[0]
    const edit = { from: hit.anchor, text: `${meant.text} + 1` }
    expect((await world.refused('E_BAD_REF', world.edit(edit))).message).toContain(`${meant.anchor}│${meant.text}`)
    await world.edit({ from: pairs[1][0].anchor, text: `${pairs[1][0].text} + 1` })
    await world.edit(edit)
  })

  test('a result shows what was replaced, and what an insertion lies between', async () => {
    const { world, pairs } = await crowded()
    const [[one], [, other]] = pairs
    expect((await world.edit({ from: one.anchor, text: 'x' })).text).toContain(`-${one.anchor}│${one.text}\n+`)
    expect((await world.edit({ after: other.anchor, text: 'y' })).text).toContain(` ${other.anchor}│${other.text}\n+`)
  })
})

test('a range whose end has one wrong letter is refused', async () => {
  const world = createWorld(numbered(2000))
  const anchors = await world.anchors()
  for (const slip of slipsOf(parseAnchor(anchors[10]))) {
    await world.refused('E_STALE_ANCHOR', world.replace(anchors[5], formatAnchor(slip), 'x'))
  }
})
