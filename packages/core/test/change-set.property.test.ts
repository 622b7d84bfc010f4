import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { applyDeltas, composeFiles, diffBytes, encodeDelta, invertFile, rebase } from '../src/index.ts'
import { patchBetween } from '../src/text/bytes.ts'

const OPTIONS = { seed: 7, numRuns: 500 }
const bytes = (text) => Buffer.from(text, 'latin1')
const texts = fc
  .array(fc.constantFrom('a\n', 'b\n', 'c\r\n', '\n', '\xe9\n', 'd'), { maxLength: 12 })
  .map((parts) => parts.join(''))
const side = (text, path = '/f') => ({ path, type: 'file', hash: `#${text}` })
const fileOf = (before, after) => ({
  before: side(before),
  after: side(after),
  hunks: diffBytes(bytes(before), bytes(after)),
})

function rebased(before, after, current, hunks = fileOf(before, after).hunks) {
  const result = rebase({ before: bytes(before), after: bytes(after), hunks }, bytes(current))
  return result.clashes.length ? undefined : Buffer.from(result.bytes).toString('latin1')
}

test('a change leads to its new bytes, its inverse leads back, and two compose into one', () =>
  fc.assert(
    fc.property(texts, texts, texts, (first, second, third) => {
      const [one, two] = [fileOf(first, second), fileOf(second, third)]
      expect(rebased(first, second, first)).toBe(second)
      expect(rebased(second, first, second, invertFile(one).hunks)).toBe(first)
      const [both] = composeFiles([one], [two])
      expect(both && rebased(first, third, first, both.hunks)).toBe(first === third ? undefined : third)
    }),
    OPTIONS,
  ))

test('composing follows a rename, and refuses changes that do not meet', () => {
  const renamed = { before: side('a\n', '/old'), after: side('a\n'), hunks: [] }
  expect(composeFiles([renamed], [fileOf('a\n', 'b\n')])).toMatchObject([
    { before: { path: '/old' }, after: side('b\n') },
  ])
  expect(composeFiles([renamed], [invertFile(renamed)])).toEqual([])
  expect(composeFiles([renamed], [fileOf('other\n', 'b\n')])).toBeUndefined()
})

test.each([
  ['keeps a line that was added above', 'a\nb\n', 'a\nB\n', 'top\na\nb\n', 'top\na\nB\n'],
  ['keeps a change to the next line', 'a\nb\n', 'A\nb\n', 'a\nB\n', 'A\nB\n'],
  ['clashes on the same line', 'a\nb\n', 'A\nb\n', 'mine\nb\n', undefined],
  ['clashes on a line added inside', 'a\nb\n', 'x\n', 'a\nmine\nb\n', undefined],
  ['clashes on two insertions at one place', 'a\n', 'a\nb\n', 'a\nmine\n', undefined],
  ['never joins two lines', 'a\nb\n', 'a\nb', 'a\nb\nmine\n', undefined],
  ['does not make a hunk twice', 'a\nb\nc\n', 'a\nnew\nb\nC\n', 'a\nnew\nb\nc\n', 'a\nnew\nb\nC\n'],
  ['does not remove a repeated line twice', 'x\nx\nb\n', 'x\nb\n', 'x\nb\nmine\n', 'x\nb\nmine\n'],
  ['clashes on a line put back by hand', 'a\nb\n', 'a\nnew\nb\n', 'a\nnew\nB\n', undefined],
  ['clashes if either of two equal lines may be gone', 'a\nx\nx\nb\n', 'a\ny\nx\nb\n', 'a\nx\nb\n', undefined],
  ['clashes if an addition could go on either side of theirs', 'x\nx\n', 'x\nx\nx\n', 'x\nmine\nx\n', undefined],
  ['removes a block that they added another after', 'a\n}\nb\n}\n', 'a\n}\n', 'a\n}\nb\n}\nc\n}\n', 'a\n}\nc\n}\n'],
  ['clashes once the file is binary', 'a\nb\n', 'A\nb\n', 'a\nb\n\0', undefined],
])('a rebase %s', (_name, before, after, current, expected) => {
  expect(rebased(before, after, current)).toBe(expected)
})

test('a large file with thousands of changed lines keeps its hunks apart', () => {
  const text = (mark) => Array.from({ length: 30_000 }, (_, line) => `${line % 3 ? '' : mark}${line}\n`).join('')
  const mine = (whole) => whole.replace('\n15001\n', '\nmine\n')
  expect(rebased(text(''), text('new '), mine(text(''))) === mine(text('new '))).toBe(true)
})

test('a chain of deltas gives the last content', () =>
  fc.assert(
    fc.property(fc.array(texts.map(bytes), { minLength: 1 }), (all) => {
      const deltas = all.slice(1).map((next, index) => encodeDelta([patchBetween(all[index], next, 0)]))
      expect(Buffer.from(applyDeltas(all[0], deltas))).toEqual(all.at(-1))
    }),
    OPTIONS,
  ))
