import { describe, expect, test } from 'vitest'
import { createTools } from '../src/index.ts'
import { createWorld, PATH, textsOf } from './world.ts'

const run = (world, name, args) =>
  createTools(world.editor)
    .find((tool) => tool.name === name)
    .run(args, world.call)
const edit = { path: PATH, remove_from: 'abc', remove_to: 'abc', replacement_text: 'x' }

test.each([
  ['hashline_read', null, 'must be an object'],
  ['hashline_read', {}, '"path" is missing'],
  ['hashline_read', { path: ' ' }, '"path" must not be empty'],
  ['hashline_read', { path: PATH, file_path: 'other' }, 'Unknown field "file_path"'],
  ['hashline_read', { path: PATH, offset: 1.5 }, '"offset"'],
  ['hashline_read', { path: PATH, limit: 'many' }, '"limit" must be a whole number from 1 to 2000'],
  ['hashline_read', { path: PATH, ['k'.repeat(100_000)]: 1 }, 'Unknown field'],
  ['replace', { ...edit, old_string: 'a' }, 'Unknown field "old_string"'],
  ['replace', { ...edit, remove_to: 3 }, '"remove_to" must be a string'],
  ['replace', { ...edit, replacement_text: undefined }, '"replacement_text" is missing'],
  ['replace', { ...edit, replacement_text: 'a\0' }, 'NUL'],
  ['replace', { ...edit, replacement_text: '\uD83D' }, 'surrogate'],
  ['hashline_edit', { path: PATH, edits: [] }, '"edits" is missing'],
  ['hashline_edit', { path: PATH, edits: Array(201).fill({ from: 'abc', text: '' }) }, '1 to 200 edits'],
  ['hashline_edit', { path: PATH, edits: '[{' }, '"edits" must be a list'],
  ['hashline_edit', { path: PATH, edits: [{ text: 'x' }] }, 'has none of the forms'],
  ['hashline_edit', { path: PATH, edits: [{ from: 'abc', after: 'abc', text: 'x' }] }, '{after, text}'],
  ['hashline_edit', { path: PATH, edits: [{ after: 'abc', old: 'a', text: 'x' }] }, 'none of the forms'],
  ['hashline_edit', { path: PATH, edits: [{ from: 'abc', new: 'x' }] }, 'Unknown field "new" in edits[0]'],
  ['hashline_grep', { pattern: '' }, '"pattern" must not be empty'],
  ['undo_last_replace', { path: PATH, steps: 2 }, 'Send { path }'],
])('%s refuses bad arguments by name (%#)', async (name, args, message) => {
  const world = createWorld('a\n')
  expect((await world.refused('E_BAD_SHAPE', run(world, name, args))).message).toContain(message)
})

test('file_path is accepted for path', async () => {
  expect((await run(createWorld('a\n'), 'hashline_read', { file_path: PATH })).text).toContain('│a')
})

test.each([
  [{ filePath: PATH, offset: '2', limit: '1', raw: 'False' }, ['b']],
  [{ path: PATH, file_path: '', offset: null, limit: 0, raw: null, ranges: '', encoding: null }, ['a', 'b', 'c']],
  [{ path: PATH, offset: 0, limit: 5000, unheardOf: null }, ['a', 'b', 'c']],
  [JSON.stringify({ path: PATH, offset: 3, limit: -1 }), ['c']],
])('a read takes %j as it is plainly meant', async (args, texts) => {
  expect(textsOf(await run(createWorld('a\nb\nc\n'), 'hashline_read', args))).toEqual(texts)
})

const FIELDS = ['path', 'from', 'to', 'after', 'before', 'old', 'text', 'all', 'word', 'indent', 'move_to', 'copy_to']
const blankPlace = { path: '', after: '', before: '' }
const FILLERS = {
  null: Object.fromEntries(FIELDS.map((name) => [name, null])),
  empty: Object.fromEntries(FIELDS.map((name) => [name, ''])),
  typed: {
    ...blankPlace,
    from: '',
    to: '',
    old: '',
    text: '',
    all: false,
    word: false,
    indent: 0,
    move_to: blankPlace,
    copy_to: {},
  },
}

describe.each(Object.entries(FILLERS))('with every unused field %s', (_name, fillers) => {
  test.each([
    [(a) => ({ from: a, text: 'x' }), 'x\nb\n'],
    [(a) => ({ from: a, text: '' }), 'b\n'],
    [(a) => ({ after: a, text: 'x' }), 'a\nx\nb\n'],
    [(a) => ({ from: a, old: 'a', text: '' }), '\nb\n'],
    [() => ({ old: 'a', text: '', all: 'true' }), '\nb\n'],
    [(a) => ({ from: a, indent: '2' }), '  a\nb\n'],
    [(a, b) => ({ from: a, move_to: { ...blankPlace, after: b } }), 'b\na\n'],
    [(a) => ({ from: a, copy_to: { path: PATH } }), 'a\nb\na\n'],
  ])('form %# does what it does alone', async (form, after) => {
    const world = createWorld('a\nb\n')
    await world.edit({ ...fillers, ...form(...(await world.anchors())) })
    expect(world.text()).toBe(after)
  })
})

test.each([
  [{ text: null }, 'add "text"'],
  [{}, 'add "text"'],
  [{ text: '', move_to: {} }, 'none of the forms'],
  [{ text: 'x', indent: 2 }, 'none of the forms: drop "indent", or drop "text".'],
  [{ from: null, regex: 'a', text: 'x' }, 'add "all"'],
  [{ delete: true }, 'none of the forms'],
  [{ text: 'x', old: '', all: true }, 'none of the forms'],
  [{ indent: 101 }, 'from -100 to 100'],
])('what is written is never guessed from %j', async (fields, message) => {
  const world = createWorld('a\nb\n')
  const [from] = await world.anchors()
  expect((await world.refused('E_BAD_SHAPE', world.edit({ from, ...fields }))).message).toContain(message)
})

test('one edit may come without its list, under the names that other tools use', async () => {
  const world = createWorld('a a\n')
  await world.read()
  await run(world, 'hashline_edit', { filePath: PATH, edits: { old_string: 'a', new_string: 'b', replace_all: true } })
  expect(world.text()).toBe('b b\n')
})
