import { expect, test } from 'vitest'
import { CARD_MARK } from '../src/call-log.ts'
import { callCard, cardOf, resultCard } from '../src/cards.ts'
import { toCallModel } from '../src/client/call-model.ts'
import { failureOf, titleOf } from '../src/client/headline.ts'
import { addToProducedFiles } from '../src/client/produced.ts'

const argsRaw = '{"file_path":"a.txt","edits":[{"path":"b.txt"},null]}'
test.each([
  ['being written', undefined, { state: 'running', paths: [] }],
  ['half written', { argsRaw: '{"pa' }, { state: 'running', paths: [] }],
  ['running', { argsRaw }, { state: 'running', paths: ['a.txt', 'b.txt'] }],
  ['a read of several', { argsRaw: '{"paths":["a:1-2",3,"b"]}' }, { paths: ['a:1-2', 'b'] }],
  ['refused', { call: { argsRaw }, isError: true, content: [{ text: 'No' }] }, { state: 'error', output: 'No' }],
  [
    'inside run_code on an early host',
    { content: [{ text: 'Done' }, { text: `${CARD_MARK}{"warnings":["Odd"]}` }] },
    { output: 'Done', warnings: ['Odd'] },
  ],
  ['worded like a card', { content: [{ text: `${CARD_MARK}{"warnings":["Odd"]}` }] }, { warnings: [] }],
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

const changed = (status, added = 0) => ({ status, added, removed: 0 })
test.each([
  ['read', { path: 'a', outline: true }, {}, 'outline'],
  ['read', { paths: ['a:outline', 'b:outline'] }, {}, 'outline'],
  ['read', { paths: ['a:1-2', 'b'], outline: true }, {}, 'read'],
  ['read', { path: 'lib' }, { opened: [] }, 'list'],
  ['read', { paths: ['a', 'b'] }, { opened: [], warnings: ['No a', 'No b'] }, 'read'],
  ['edit', {}, { files: [changed('created', 2)] }, 'create'],
  ['edit', {}, { files: [changed('deleted')] }, 'delete'],
  ['edit', {}, { files: [changed('renamed')] }, 'rename'],
  ['edit', {}, { files: [changed('renamed', 1)] }, 'edit'],
  ['edit', {}, { files: [changed('created'), changed('deleted')] }, 'edit'],
  ['undo', {}, { files: [changed('deleted')] }, 'undo'],
])('a closed row says what its call did: %s %j %j', (action, args, meta, title) => {
  expect(titleOf(action, toCallModel({ argsRaw: JSON.stringify(args), content: [], meta }))).toBe(title)
})

test.each([
  ['Error: [E_STALE_ANCHOR] abc is stale.', '<E_STALE_ANCHOR>'],
  ['Error: [sandbox: file access denied under read-only mode]', '<sandboxDenied>'],
  ['Error: the user rejected tool "replace"', '<rejected>'],
  ['Error: not run, because the user rejected a write call in the same step', '<notRun>'],
  ['Error: [E_LATER] Something new.\nMore.', 'Something new.'],
  ['', '<failed>'],
])("a closed row gives a failure in the page's language: %j", (output, words) => {
  expect(failureOf(output, (key) => `<${key}>`)).toBe(words)
})

test("DSH's list of produced files gains what our results wrote, and loses what they removed", () => {
  const definition = { kind: 'deliverables', update: () => ({ produced: [{ seq: 1, path: 'old.ts' }] }) }
  const stop = addToProducedFiles({ entries: () => [definition], subscribe: () => () => {} })
  const files = [
    { path: 'a.ts', status: 'modified' },
    { path: 'new.ts', oldPath: 'old.ts', status: 'renamed' },
    { path: 'gone.ts', status: 'deleted' },
    { path: 'out', status: 'renamed', sides: { after: { type: 'folder' } } },
  ]
  const listAfter = (name) =>
    definition
      .update(
        { matches: [{ event: { type: 'tool/call', data: { callId: 'c', name } } }] },
        { event: { type: 'tool/result', seq: 2, data: { meta: { files }, message: { source: { callId: 'c' } } } } },
      )
      .produced.map(({ path }) => path)
  expect([listAfter('hashline_edit'), listAfter('other_tool')]).toEqual([['a.ts', 'new.ts'], ['old.ts']])
  stop()
  expect(listAfter('hashline_edit')).toEqual(['old.ts'])
  expect(callCard({ path: 'unticked.ts' }, 'edit')).not.toHaveProperty('locations')
})
