import * as fc from 'fast-check'
import { isUtf8 } from 'node:buffer'
import { expect, test } from 'vitest'
import { Text } from '../src/text/text.ts'

// Latin-1 strings stand for bytes. Long runs make a few lines fill several blocks.
const part = fc.oneof(
  fc.constantFrom('\n', '\r\n', '\r', 'a', '\x8a\x0b', '\xe6\xb1\x89', '\xef\xbb\xbf'),
  fc
    .tuple(fc.integer({ min: 9000, max: 40_000 }), fc.constantFrom('', '\n', '\r\n', '\r'))
    .map(([length, ending]) => 'x'.repeat(length) + ending),
)
const content = (maxLength) => fc.array(part, { maxLength, size: 'max' }).map((parts) => parts.join(''))
const place = fc.record({ line: fc.nat(), shift: fc.integer({ min: -2, max: 2 }) })
const patches = fc.array(fc.record({ from: place, to: place, insert: content(2) }), { minLength: 1, maxLength: 3 })

const bytesOf = (text) => Buffer.from(text, 'latin1')

function boundsOf(model) {
  const bom = model.startsWith('\xef\xbb\xbf') ? 3 : 0
  const endings = [...model.matchAll(model.includes('\n') ? /\r?\n/g : /\r/g)]
  const starts = [bom, ...endings.map((ending) => ending.index + ending[0].length)]
  const ends = [...endings.map((ending) => ending.index), model.length]
  const count = starts.length - (endings.length && starts.at(-1) === model.length ? 1 : 0)
  return { starts: starts.slice(0, count), ends: ends.slice(0, count) }
}

function expectSame(text, model) {
  const { starts, ends } = boundsOf(model)
  const bytes = bytesOf(model)
  const lines = [...Array(text.lineCount).keys()]
  const flat = text.flatten()
  expect({ starts: [...flat.starts], ends: [...flat.ends] }).toEqual({ starts, ends })
  expect(lines.map((line) => [text.start(line), text.end(line)])).toEqual(starts.map((start, i) => [start, ends[i]]))
  expect(lines.every((line) => bytes.subarray(starts[line], ends[line]).equals(text.lineBytes(line)))).toBe(true)
  expect(bytes.equals(flat.bytes) && bytes.equals(Buffer.concat(text.pieces))).toBe(true)
  expect(bytes.subarray(ends[0], starts.at(-1)).equals(text.bytes(ends[0], starts.at(-1)))).toBe(true)
  expect(text.pieces.slice(0, -1).every((piece) => '\r\n'.includes(String.fromCharCode(piece.at(-1))))).toBe(true)
  expect(text.isUtf8).toBe(isUtf8(bytes))
}

test('patches near line ends, in a text of many blocks, match a plain string', async () => {
  let mostBlocks = 0
  const property = fc.property(content(30), fc.array(patches, { maxLength: 4 }), (model, steps) => {
    let text = Text.of(bytesOf(model))
    expectSame(text, model)
    for (const step of steps) {
      const starts = [...boundsOf(model).starts, model.length]
      const offsetOf = ({ line, shift }) => Math.max(0, Math.min(model.length, starts[line % starts.length] + shift))
      const cuts = step.flatMap(({ from, to }) => [offsetOf(from), offsetOf(to)]).sort((a, b) => a - b)
      const sorted = step.map(({ insert }, i) => ({ start: cuts[2 * i], end: cuts[2 * i + 1], insert }))
      mostBlocks = Math.max(mostBlocks, text.pieces.length)
      text = text.patched(sorted.map((patch) => ({ ...patch, insert: bytesOf(patch.insert) })))
      model = sorted.reduceRight(
        (rest, { start, end, insert }) => rest.slice(0, start) + insert + rest.slice(end),
        model,
      )
      expectSame(text, model)
    }
  })
  await fc.assert(property, { seed: 20_270_102, numRuns: 300 })
  expect(mostBlocks).toBeGreaterThan(5)
})

test('an edit shares all but its own block, and repeated edits do not fragment the text', () => {
  const first = Text.of(bytesOf('a line of the file\n'.repeat(20_000)))
  const insertion = [{ start: 100_000, end: 100_000, insert: bytesOf('new\n') }]
  let text = first
  for (let edit = 0; edit < 200; edit++) text = text.patched(insertion)
  expect(text.pieces.filter((piece) => !first.pieces.includes(piece))).toHaveLength(1)
})
