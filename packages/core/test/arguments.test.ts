import { expect, test } from 'vitest'
import { createTools } from '../src/index.ts'
import { createWorld, PATH } from './world.ts'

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
  ['hashline_edit', { path: PATH, edits: [{ text: 'x' }] }, '"edits[0]" has none of the forms'],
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
