import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { rematch } from '../src/match/rematch.ts'
import { findHeads } from '../src/match/scopes.ts'
import { Reading } from '../src/structure/reading.ts'
import { TOP_LEVEL } from '../src/structure/statements.ts'
import { concat, patchPieces } from '../src/text/bytes.ts'
import { Text } from '../src/text/text.ts'

/** Small enough that a test's file takes several windows. The margin is then 4 lines. */
const WINDOW_LINES = 512

const textOf = (lines, ending = '\n') => Text.of(Buffer.from(lines.map((line) => line + ending).join('')))
const distinct = (count) => Array.from({ length: count }, (_, line) => `line ${line}`)

/** Maps each old line that survived to its new line, having checked that the patches give the new text. */
function survivors(before, after, path = '') {
  const { hunks, patches } = rematch(before, after, path, WINDOW_LINES)
  expect(Buffer.from(concat(patchPieces(before.pieces, patches).pieces)).equals(after.bytes())).toBe(true)
  const newLines = new Map()
  let [line, newLine] = [0, 0]
  for (const hunk of [...hunks, { start: before.lineCount, newStart: after.lineCount }]) {
    expect(hunk.start - line).toBe(hunk.newStart - newLine)
    expect(hunk.start).toBeGreaterThanOrEqual(line)
    while (line < hunk.start) newLines.set(line++, newLine++)
    ;[line, newLine] = [hunk.end, hunk.newEnd]
  }
  return newLines
}

const splices = (maxLines) =>
  fc.array(fc.record({ at: fc.nat(3000), removed: fc.nat(maxLines), added: fc.nat(maxLines) }), { maxLength: 8 })

function spliced(lines, changes, newLine) {
  let count = 0
  return changes.reduce(
    (result, { at, removed, added }) =>
      result.toSpliced(at, removed, ...Array.from({ length: added }, () => newLine(count++))),
    lines,
  )
}

test('across windows, every distinct line that is still there survives', async () => {
  const lines = distinct(3000)
  const property = fc.asyncProperty(splices(40), fc.constantFrom('\n', '\r\n'), async (changes, ending) => {
    const after = spliced(lines, changes, (count) => `new ${count}`)
    const places = new Map(after.map((text, line) => [text, line]))
    const expected = lines.flatMap((text, line) => (places.has(text) ? [[line, places.get(text)]] : []))
    expect([...survivors(textOf(lines), textOf(after, ending))].join()).toBe(expected.join())
  })
  await fc.assert(property, { seed: 1, numRuns: 60 })
})

test('whatever the change, the patches give the new text and a line survives only as itself', async () => {
  const endings = fc.constantFrom('\n', '\r\n', '\r')
  const settings = [splices(1500), fc.constantFrom(1, 7, 700, 5000), endings, endings, fc.constantFrom('0', '\uFEFF0')]
  const property = fc.asyncProperty(...settings, async (changes, period, oldEnding, newEnding, first) => {
    const lines = Array.from({ length: 3000 }, (_, line) => `${line % period}`)
    const changed = spliced(lines, changes, (count) => `${count % 9}`)
    const [before, after] = [textOf(lines.with(0, first), oldEnding), textOf(changed, newEnding)]
    expect(
      [...survivors(before, after)].filter(([line, newLine]) => before.line(line) !== after.line(newLine)),
    ).toEqual([])
  })
  await fc.assert(property, { seed: 1, numRuns: 200 })
})

test('among identical lines, a rewrite costs it and its neighbours, and a deletion costs all', () => {
  const lines = Array(3000).fill('x')
  expect(survivors(textOf(lines), textOf(lines.with(1500, 'y'))).size).toBe(2997)
  expect(survivors(textOf(lines), textOf(lines.slice(1))).size).toBe(0)
})

test.each([
  ['past the margin', []],
  ['across windows', ['changed']],
])('a renamed function loses its lines %s', (_name, tail) => {
  const body = distinct(2000).map((line) => `  ${line}`)
  expect(survivors(textOf(['def a():', ...body]), textOf(['def b():', ...body, ...tail])).size).toBe(0)
})

test('a stretch that would start inside a string is read from where the string does', () => {
  const textWith = (name) =>
    textOf(['a = """', ...distinct(50), '"""', `def ${name}():`, '  run("""', 'x""")', '  stop()', 'b = """', '"""'])
  expect(survivors(textWith('save'), textWith('wipe'), 'a.py').has(55)).toBe(false)
})

test('whatever the lines, their heads lead to the top level', async () => {
  const shapes = [
    'a',
    'a;',
    'a {',
    '{',
    '}',
    '});',
    ') {',
    '@a',
    '@a(',
    '@a();',
    '// a',
    '# a',
    'a:',
    '[a]',
    'a = """',
    '"""',
    'end',
    '',
  ]
  const line = fc.tuple(fc.constantFrom('', ' ', '  ', '\t'), fc.constantFrom(...shapes)).map((parts) => parts.join(''))
  const property = fc.asyncProperty(fc.array(line, { maxLength: 30, size: 'max' }), async (lines) => {
    const heads = findHeads(Reading.ofLines('', lines))
    for (let head of heads) {
      for (let steps = 0; steps < heads.length && head !== TOP_LEVEL; steps++) head = heads[head]
      expect(head).toBe(TOP_LEVEL)
    }
  })
  await fc.assert(property, { seed: 1, numRuns: 2000 })
})
