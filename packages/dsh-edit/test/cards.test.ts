import { expect, test } from 'vitest'
import { callCard, cardOf, resultCard } from '../src/cards.ts'
import { toCallModel } from '../src/client/call-model.ts'

const argsRaw = '{"file_path":"a.txt","edits":[{"path":"b.txt"},null]}'
test.each([
  ['being written', undefined, { state: 'running', paths: [] }],
  ['half written', { argsRaw: '{"pa' }, { state: 'running', paths: [] }],
  ['running', { argsRaw }, { state: 'running', paths: ['a.txt', 'b.txt'] }],
  ['a read of several', { argsRaw: '{"paths":["a:1-2",3,"b"]}' }, { paths: ['a:1-2', 'b'] }],
  ['refused', { call: { argsRaw }, isError: true, content: [{ text: 'No' }] }, { state: 'error', output: 'No' }],
  [
    'from a log of the first release',
    { call: null, content: [], meta: { diffs: [{ path: 'a.txt', oldText: null, newText: 'x\n\n' }] } },
    { state: 'ok', files: [{ path: 'a.txt', added: 2, isUnnumbered: true, hunks: [{ added: ['x', ''] }] }] },
  ],
])('the row of a call that is %s', (_name, block, model) => {
  expect(toCallModel(block)).toMatchObject(model)
})

test('a huge change keeps its counts and its small files, in a card of bounded size', () => {
  const file = (path, count, text) => {
    const hunks = [{ line: 1, removed: [], added: Array(count).fill(text), above: [], below: ['next'] }]
    return { path, status: 'modified', added: count, removed: 0, hunks }
  }
  const files = [file('huge.txt', 240, 'x'.repeat(5000)), file('small.txt', 2, 'y')]
  const card = cardOf({ files, warnings: [] })
  expect(JSON.stringify(card).length).toBeLessThan(210_000)
  expect(card.files).toMatchObject([{ added: 240, hunks: [{ below: [] }] }, files[1]])
  const shown = card.files[0].hunks[0].added
  expect(shown[0]).toMatch(/x… \[3000 more characters\]$/)
  expect(resultCard({ meta: card }).diffs[1].newText).toContain(`${240 - shown.length} more changed lines`)
})

test("DSH's own card for a read points at each file", () => {
  expect(callCard({ paths: ['a:1-2', 'b:outline'] }, 'read')).toMatchObject({
    title: 'Read a:1-2, b:outline',
    locations: [{ path: 'a' }, { path: 'b' }],
  })
})

test("DSH's list of produced files gets those that the edits name and leave", () => {
  const edits = [
    { path: 'a.ts', old: 'x', text: 'y' },
    { rename_to: 'b.ts' },
    { path: 'c.ts', delete: true },
    { path: 'src', old: 'x', text: 'y', all: true },
    { path: 'd.ts', old: 'x', text: 'y', all: true },
    { path: 'e.ts', from: 'abc', copy_to: { path: 'f.ts' } },
  ]
  expect(callCard({ edits }, 'edit').locations).toEqual(['b.ts', 'd.ts', 'f.ts'].map((path) => ({ path })))
})
