import { describe, expect, test } from 'vitest'
import { reviewFile, splitText } from '../src/diff.ts'

const review = (before, after, path = 'a.ts') => reviewFile({ path, before, after })

test('every pair of short texts gives hunks that turn the one into the other, and no change goes unsaid', () => {
  const bodies = ['', 'a', 'b', 'a\nb', 'a\r\nb', 'b\na', '\uFEFFa\nb', 'a\n\nb\r\na', 'a\r\n\nb\na', 'c\na\nc\nb\nc']
  const texts = bodies.flatMap((body) => [body, `${body}\n`, `${body}\r\n`])
  for (const before of texts) {
    for (const after of texts) {
      const { hunks, byteChanges } = review(before, after)
      const { lines } = splitText(before)
      for (const { line, removed, added } of hunks.toReversed()) {
        expect(lines.splice(line - 1, removed.length, ...added)).toEqual(removed)
      }
      expect(lines).toEqual(splitText(after).lines)
      expect(hunks.length + byteChanges.length > 0, JSON.stringify([before, after])).toBe(before !== after)
    }
  }
})

test('a hunk has three lines of context and the definition that it lies in', () => {
  const handler = (name) => `export function ${name}(req) {\n  a()\n  b()\n  c()\n  d()\n  requireAdmin(req)\n}\n`
  const before = handler('list') + handler('remove')
  expect(review(before, before.replace(/ {2}requireAdmin\(req\)\n}\n$/, '}\n')).hunks).toEqual([
    {
      line: 13,
      removed: ['  requireAdmin(req)'],
      added: [],
      above: ['  b()', '  c()', '  d()'],
      below: ['}'],
      definition: 'export function remove(req) {',
    },
  ])
  const definitionOfNewLine = (index) =>
    review(before, before.split('\n').toSpliced(index, 0, 'fresh()').join('\n')).hunks[0].definition
  expect([6, 7].map(definitionOfNewLine)).toEqual(['export function list(req) {', undefined])
})

describe('what no row shows', () => {
  const endings = (lf, crlf) => ({ lf, crlf })
  test.each([
    ['\uFEFFa\n', 'b\n', [{ kind: 'bom', isAdded: false }]],
    ['a\n', 'a', [{ kind: 'finalNewline', isAdded: false }]],
    ['a', 'a\n', [{ kind: 'finalNewline', isAdded: true }]],
    ['a\r\nb\nc\n', 'a\nb\nC\n', [{ kind: 'lineEndings', before: endings(2, 1), after: endings(3, 0) }]],
    ['a\r\n', 'a\r\nb\n', [{ kind: 'lineEndings', before: endings(0, 1), after: endings(1, 1) }]],
    [null, 'a\r\n', [{ kind: 'lineEndings', before: endings(0, 0), after: endings(0, 1) }]],
    ['a\r\nb\nc', 'A\r\nA\r\nb\nC', []],
    [null, 'a\n', []],
    ['\uFEFFa', null, []],
  ])('%j to %j', (before, after, byteChanges) => {
    expect(review(before, after).byteChanges).toEqual(byteChanges)
  })
})

test('past the bound, a rename still shows only the lines that it changes', () => {
  const file = (name) => Array.from({ length: 1100 }, (_, n) => `${name}${n}\nsame\n`).join('')
  expect(review(file('a'), file('b'), 'a.txt')).toMatchObject({ added: 1100, removed: 1100 })
})
