import { describe, expect, test } from 'vitest'
import { allocateAnchors } from '../src/anchors/allocator.ts'
import { ANCHOR_COUNT, formatAnchor, parseAnchor } from '../src/anchors/anchor.ts'
import { lineHasher } from '../src/anchors/line-hasher.ts'
import { AnchorTable } from '../src/anchors/table.ts'
import { anchorOf, createWorld, numbered } from './world.ts'

const hashLine = (text, seed) => lineHasher(seed)(Buffer.from(text))

const CHEAP = /^([a-z]+[A-Z]*|[A-Z]+[a-z]*)$/

test.each([
  ['', 0, 0x02cc5d05],
  ['', 0x9e3779b1, 0x36b78ae7],
  ['a', 0, 0x550d7456],
  ['abc', 0, 0x32d153ff],
  ['Nobody inspects the spammish repetition', 0, 0xe2293b2f],
])('xxh32 of %j with seed %i', (text, seed, hash) => {
  const hasher = lineHasher(seed)
  // An earlier line of the same length leaves nothing behind.
  hasher(Buffer.alloc(text.length, '?'))
  expect(hasher(Buffer.from(text))).toBe(hash)
})

describe('allocation', () => {
  /** A table that counts how often it is asked for an anchor. */
  class CountingTable extends AnchorTable {
    probes = 0
    has(anchor) {
      this.probes++
      return super.has(anchor)
    }
  }

  test('238,328 identical lines get unique anchors in a linear number of probes, keywords and numbers last', () => {
    const table = new CountingTable()
    const anchors = allocateAnchors(Array(ANCHOR_COUNT).fill(hashLine('}', 7)), table, new Set()).map(formatAnchor)
    expect(new Set(anchors).size).toBe(238_328)
    expect(anchors.every((anchor) => /^[A-Za-z0-9]{3}$/.test(anchor))).toBe(true)
    expect(anchors.every((anchor) => formatAnchor(parseAnchor(anchor)) === anchor)).toBe(true)
    expect(table.probes).toBeLessThan(8 * ANCHOR_COUNT)
    for (const word of ['let', 'for', 'def', 'var', 'END', 'Set', 'NaN', '120', '1e5']) {
      expect(anchors.indexOf(word)).toBeGreaterThan(230_000)
    }
  })

  test('a page of identical lines does not crawl through the pages before it', () => {
    const table = new CountingTable()
    for (let start = 0; start < 50_000; start += 2000) {
      const anchors = allocateAnchors(Array(2000).fill(hashLine('}', 7)), table, new Set())
      table.place(anchors.map((anchor, index) => [start + index, anchor]))
    }
    expect(table.unusedCount).toBe(ANCHOR_COUNT - 50_000)
    expect(table.probes).toBeLessThan(4 * 50_000)
  })

  test('distinct lines do not crawl through a run of identical ones', () => {
    const table = new CountingTable()
    const hashes = Array.from({ length: 80_000 }, (_, i) => hashLine(i < 40_000 ? '' : `line ${i}`, 7))
    allocateAnchors(hashes, table, new Set())
    expect(table.probes).toBeLessThan(4 * hashes.length)
  })

  test('the first 1,200 anchors of a file are cheap in tokens, and the first 2,000 are letters', async () => {
    const anchors = await createWorld(numbered(2000)).anchors()
    expect(anchors.slice(0, 1200).filter((anchor) => !CHEAP.test(anchor))).toEqual([])
    expect(anchors.filter((anchor) => /\d/.test(anchor))).toEqual([])
  })
})

test('the same lines get other anchors in another file, so a wrong path finds nothing', async () => {
  const world = createWorld(numbered(2000))
  world.set(numbered(2000), 'twin.txt')
  const anchors = await world.anchors()
  world.restart()
  expect(new Set([...anchors, ...(await world.anchors({ path: 'twin.txt' }))]).size).toBe(4000)
  await world.refused('E_STALE_ANCHOR', world.replace(anchors[0], anchors[0], 'x', 'twin.txt'))
})

test('untouched and rewritten-as-is lines keep their anchors through edits and restarts', async () => {
  const world = createWorld('a\n}\nb\n}\nc\n}\n')
  const before = await world.anchors()
  await world.replace(before[0], before[4], 'A\nextra\n}\nb\n}\nC')
  world.restart()
  const after = await world.anchors()
  expect([after[2], after[3], after[4], after[6]]).toEqual([before[1], before[2], before[3], before[5]])
  expect(before).not.toContain(after[0])
})

test('a retired anchor is not issued again, even for the same text in the same place', async () => {
  const world = createWorld('a\nb\n')
  const [original] = await world.anchors()
  const changed = anchorOf(await world.replace(original, original, 'x'), 'x')
  expect(anchorOf(await world.replace(changed, changed, 'a'), 'a')).not.toBe(original)
  await world.refused('E_STALE_ANCHOR', world.replace(original, original, 'y'))
})

test('at the limit, reads are refused, and a reissued anchor counts as seen by nobody else', async () => {
  const world = createWorld('x\n'.repeat(ANCHOR_COUNT + 5))
  const other = world.agent('other')
  const [first] = await other.anchors({ limit: 1 })
  const all = new Set()
  for (let offset = 1; offset <= ANCHOR_COUNT; offset += 2000) {
    for (const anchor of await world.anchors({ offset })) all.add(anchor)
  }
  expect(all.size).toBe(ANCHOR_COUNT)
  await world.refused('E_FILE_TOO_LARGE', world.read({ offset: ANCHOR_COUNT + 1 }))

  expect(anchorOf(await world.replace(first, first, 'y'), 'y')).toBe(first)
  await world.refused('E_RANGE_STALE', other.replace(first, first, 'z'))
  await world.undo()
  expect(world.text().slice(0, 4)).toBe('x\nx\n')
})

test('a table keeps lines that are placed in any order, and moves them with a change', () => {
  const table = new AnchorTable({
    live: [
      [50_000_000, 3],
      [4, 1],
    ],
    retired: [],
  })
  table.place([
    [9, 2],
    [0, 0],
    [7, 4],
  ])
  const hunks = [
    { start: 4, end: 4, newStart: 4, newEnd: 6 },
    { start: 7, end: 9, newStart: 9, newEnd: 10 },
  ]
  expect(table.follow(hunks)).toEqual([[7, 4]])
  expect([0, 1, 2, 3, 4].map((anchor) => table.lineOf(anchor))).toEqual([0, 6, 10, 50_000_001, undefined])
  expect([5, 6, 10].map((line) => table.anchorAt(line))).toEqual([undefined, 1, 2])
})
