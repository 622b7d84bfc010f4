import { expect, test } from 'vitest'
import { toCallModel } from '../src/client/call-model.ts'

const argsRaw = '{"file_path":"a.txt","edits":[{"path":"b.txt"},null]}'
test.each([
  ['being written', undefined, { state: 'running', paths: [] }],
  ['half written', { argsRaw: '{"pa' }, { state: 'running', paths: [] }],
  ['running', { argsRaw }, { state: 'running', paths: ['a.txt', 'b.txt'] }],
  ['refused', { call: { argsRaw }, isError: true, content: [{ text: 'No' }] }, { state: 'error', output: 'No' }],
  [
    'from a log of the first release',
    { call: null, content: [], meta: { diffs: [{ path: 'a.txt', oldText: null, newText: 'x\n\n' }] } },
    { state: 'ok', files: [{ path: 'a.txt', added: 2, isUnnumbered: true, hunks: [{ added: ['x', ''] }] }] },
  ],
])('the row of a call that is %s', (_name, block, model) => {
  expect(toCallModel(block)).toMatchObject(model)
})
