import { expect, test } from 'vitest'
import { createWorld, numbered, textsOf } from './world.ts'

/** Functions of six lines each: a comment, the head, two statements, the brace and a blank line. */
const functions = (count) =>
  Array.from({ length: count }, (_, n) => `// About ${n}.\nfunction f${n}() {\n  a(${n})\n  b(${n})\n}\n\n`).join('')

const bare = ({ text }) => text.replaceAll(/\w{3}│/g, '│')
const linesOf = ({ rows }) => rows.map((row) => row.line)
const headings = ({ text }) => text.match(/^\[.*/gm)

test('an outline gives each definition under its span, and only those rows count as seen', async () => {
  const world = createWorld(functions(30))
  const outline = await world.read({ outline: true })
  expect(bare(outline).split('\n').slice(-2)).toEqual([
    '175-179 │function f29() {',
    '[Outline of 180 lines. Open what you need in one call, such as ranges: "12-40,88-120".]',
  ])
  const [first, second] = outline.rows
  await world.refused('E_RANGE_STALE', world.replace(first.anchor, second.anchor, ''))
  await world.replace(outline.rows[9].anchor, outline.rows[9].anchor, 'function g() {')
  expect(world.text()).toContain('// About 9.\nfunction g() {\n')
})

test('a file under 150 lines comes whole', async () => {
  const world = createWorld(numbered(149))
  expect((await world.read({ outline: true })).text).toBe((await world.read()).text)
  expect((await createWorld(numbered(150)).read({ outline: true })).text).toContain('[Outline of 150 lines.')
})

test('ranges come in order under their headings, and those that overlap come once', async () => {
  const result = await createWorld(numbered(50)).read({ ranges: '9-9,2-3,3-4' })
  expect(bare(result)).toBe('[lines 2-4]\n│line 2\n│line 3\n│line 4\n[lines 9-9]\n│line 9')
})

test('a lone number opens its block, and the heading names its anchor', async () => {
  const world = createWorld(functions(3))
  const result = await world.read({ ranges: '10' })
  expect(linesOf(result)).toEqual([7, 8, 9, 10, 11])
  expect(headings(result)).toEqual([`[lines 7-11, line 10 is ${result.rows[3].anchor}]`])
  expect(linesOf(await createWorld(numbered(50)).read({ ranges: 2 }))).toEqual([1, 2, 3, 4, 5, 6, 7])
})

test('a very long block gives its first line and a window', async () => {
  const result = await createWorld(`function big() {\n${numbered(300, '  step')}}\n`).read({ ranges: '200' })
  expect(headings(result)).toEqual([
    '[lines 1-1 of block 1-302]',
    expect.stringContaining('[lines 190-210, line 200'),
    '[A long definition is cut. For all of it, read ranges: "1-302".]',
  ])
})

test.each([
  [' 2 - 3 , 8–9 '],
  ['2-3 8-9'],
  ['L2-L3; lines 8 to 9'],
  ['3-2,8..9'],
  ['2:3,8-'],
  ['2-3,8-end'],
  ['2-3,8-999,500-600'],
  ['[[2, 3], [8, 9]]'],
  [['2-3', '8-9']],
  [[[2, 3], { start: 8, end: 9 }]],
])('ranges spelled %j', async (ranges) => {
  expect(linesOf(await createWorld(numbered(9)).read({ ranges }))).toEqual([2, 3, 8, 9])
})

test('a range that runs past the end says where that is', async () => {
  const result = await createWorld(numbered(3)).read({ ranges: '0-9' })
  expect(headings(result)).toEqual(['[lines 1-3]', '[End of file - total 3 lines]'])
})

test.each([
  ['main', 'holds "main"'],
  ['-4', 'holds "-4"'],
  ['10-12', 'has 9 line(s)'],
  ['1,'.repeat(101), 'limit of 100'],
])('ranges %j are refused', async (ranges, cause) => {
  const world = createWorld(numbered(9))
  expect((await world.refused('E_BAD_SHAPE', world.read({ ranges }))).message).toContain(cause)
})

test('raw ranges and outlines have line numbers, and no rows', async () => {
  const world = createWorld(functions(30))
  expect(await world.read({ ranges: '3', raw: true })).toMatchObject({
    text: expect.stringMatching(/^\[lines 1-5\]\n1: /),
    rows: [],
  })
  expect((await world.read({ outline: true, raw: true })).text).toMatch(/^1-5 2: function f0/)
})

test.each([
  [{ bytes: 9000, lines: Infinity }, 'bytes'],
  [{ bytes: 48_000, lines: 200 }, 'lines'],
])('under %j every result fits, and following its footer shows everything once', async (resultLimit) => {
  const reader = createWorld(functions(400).replaceAll(' f', ' 汉字')).agent('a', {
    resultLimit,
  })
  async function readOn(args) {
    const result = await reader.read(args)
    expect(Buffer.byteLength(result.text)).toBeLessThanOrEqual(resultLimit.bytes)
    expect(result.text.split('\n').length).toBeLessThanOrEqual(resultLimit.lines)
    const [, offset, ranges] = /(?:offset=(\d+)|ranges: "(.*)") to continue/.exec(result.text) ?? []
    return [...linesOf(result), ...(offset || ranges ? await readOn({ ...args, offset, ranges }) : [])]
  }
  const every = (step, first) => Array.from({ length: 2400 / step }, (_, n) => first + n * step)
  expect(await readOn({})).toEqual(every(1, 1))
  expect(await readOn({ outline: true })).toEqual(every(6, 2))
  expect(await readOn({ ranges: '1-999,1001-2400' })).toEqual(every(1, 1).filter((line) => line !== 1000))
})

test('a line too long for the host is clipped, so that a read always moves on', async () => {
  const reader = createWorld(`${'x'.repeat(9000)}\nend\n`).agent('a', { resultLimit: { bytes: 9000, lines: 100 } })
  for (const args of [{}, { ranges: '1-2' }, { ranges: '1' }]) {
    expect(textsOf(await reader.read(args))).toEqual([expect.stringContaining('[line clipped'), 'end'])
  }
})
