import { anchorOf } from '@hashline/testkit'
import { describe, expect, test } from 'vitest'
import { workspace } from './hosts.ts'

const FILES = {
  'src/user.js': 'export function getUser(id) {\r\n\treturn users[id]\r\n}\r\nexport const getUsers = () => users\r\n',
  'src/deep/page.js': 'for (const id of ids) {\n  show(getUser(id))\n\n}\ndone()',
  'notes.md': 'getUser\n',
}
const RENAME = { old: 'getUser', text: 'findUser', all: true, word: true }
const RENAMED = {
  ...FILES,
  'src/user.js': FILES['src/user.js'].replace('getUser(', 'findUser('),
  'src/deep/page.js': FILES['src/deep/page.js'].replace('getUser', 'findUser'),
}

const HOSTS = {
  async command({ hashline }) {
    function run(args, input) {
      const { stdout, stderr } = hashline(args, { input })
      return stdout + stderr
    }
    return {
      read: (path) => run(['read', path]),
      edit: ({ path, edits }) => run(path ? ['edit', path] : ['edit'], JSON.stringify(edits)),
      undo: (path) => run(['undo', path]),
    }
  },
  async MCP({ connect }) {
    const { call } = await connect()
    return {
      read: (path) => call('hashline_read', { path }),
      edit: (args) => call('hashline_edit', args),
      undo: (path) => call('undo_last_replace', { path }),
    }
  },
}

describe.each(Object.keys(HOSTS))('through the %s', (host) => {
  test('a rename across a folder shows its lines first, and one undo takes it back', async () => {
    const place = workspace(FILES)
    const { edit, undo } = await HOSTS[host](place)
    expect(await edit({ path: 'src', edits: [RENAME] })).toContain('│  show(getUser(id))')
    expect(place.tree()).toEqual(FILES)
    await edit({ path: 'src', edits: [RENAME] })
    expect(place.tree()).toEqual(RENAMED)
    await undo('src/deep/page.js')
    expect(place.tree()).toEqual(FILES)
  })

  test('one call moves lines into a new file and wraps others, and one undo takes it back', async () => {
    const place = workspace(FILES)
    const { read, edit, undo } = await HOSTS[host](place)
    const [user, page] = [await read('src/user.js'), await read('src/deep/page.js')]
    const [from, to] = [anchorOf(page, 'for (const id of ids) {'), anchorOf(page, '}')]
    const moved = { from: anchorOf(user, 'export function getUser(id) {'), to: anchorOf(user, '}') }
    await edit({
      edits: [
        { path: 'lib/get.js', text: '// Users\n' },
        { path: 'src/user.js', ...moved, move_to: { path: 'lib/get.js' } },
        { path: 'src/deep/page.js', before: from, text: 'if (ids) {' },
        { path: 'src/deep/page.js', from, to, indent: 2 },
        { path: 'src/deep/page.js', after: to, text: '}' },
      ],
    })
    expect(place.tree()).toEqual({
      ...FILES,
      'lib/get.js': '// Users\r\nexport function getUser(id) {\r\n\treturn users[id]\r\n}\r\n',
      'src/user.js': 'export const getUsers = () => users\r\n',
      'src/deep/page.js': 'if (ids) {\n  for (const id of ids) {\n    show(getUser(id))\n\n  }\n}\ndone()',
    })
    await undo('lib/get.js')
    expect(place.tree()).toEqual(FILES)
  })
})

test('--dry-run and --json give every file of a change', () => {
  const { hashline, tree } = workspace(FILES)
  hashline(['grep', 'getUser'])
  const rename = (...options) => hashline(['edit', 'src', '-e', JSON.stringify([RENAME]), ...options]).stdout
  const diff = rename('--dry-run')
  for (const part of ['src/user.js', '+export function findUser(id) {', 'src/deep/page.js', '+  show(findUser(id))']) {
    expect(diff).toContain(part)
  }
  const planned = JSON.parse(rename('--dry-run', '--json')).files
  expect(planned.map(({ path, status, added, removed }) => [path, status, added, removed]).sort()).toEqual([
    ['src/deep/page.js', 'modified', 1, 1],
    ['src/user.js', 'modified', 1, 1],
  ])
  expect(tree()).toEqual(FILES)
  expect(JSON.parse(rename('--json')).files).toEqual(planned)
  expect(tree()).toEqual(RENAMED)
})

test('a model that fills every field, quotes values and goes past a bound gets what it meant', async () => {
  const place = workspace({ 'a.txt': 'a\nb\nc\n' })
  const { client, call } = await place.connect()
  const { tools } = await client.listTools()
  const schemaOf = (name) => tools.find((tool) => tool.name === name).inputSchema
  const EMPTY = { string: '', integer: 0, boolean: false }
  const nulls = ({ properties }) => Object.fromEntries(Object.keys(properties).map((name) => [name, null]))
  const empties = ({ properties }) =>
    Object.fromEntries(Object.entries(properties).map(([name, field]) => [name, EMPTY[field.type] ?? empties(field)]))

  for (const [fill, line] of [
    [nulls, 'a'],
    [empties, 'b'],
  ]) {
    const hits = await call('hashline_grep', { ...fill(schemaOf('hashline_grep')), pattern: line, context: '65' })
    const edit = { ...fill(schemaOf('hashline_edit').properties.edits.items), from: anchorOf(hits, line), text: 'x' }
    await call('hashline_edit', { path: 'a.txt', edits: [edit] })
  }
  const page = await call('hashline_read', { filePath: 'a.txt', offset: '0', limit: 2001, raw: 'false' })
  const from = anchorOf(page, 'c')
  expect(await call('hashline_edit', { path: 'a.txt', edits: [{ from, text: null }] })).toContain('[E_BAD_SHAPE]')
  expect(place.read('a.txt')).toBe('x\nx\nc\n')
})
