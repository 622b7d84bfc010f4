import {
  chmodSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { createFolder } from './folder.ts'
import { createWorld } from './world.ts'

function open(files) {
  const folder = createFolder(files)
  const { editor, call, at } = folder
  const describeEntry = (name) => {
    const stats = lstatSync(at(name))
    return stats.isDirectory()
      ? '/'
      : stats.isSymbolicLink()
        ? `-> ${readlinkSync(at(name))}`
        : readFileSync(at(name), 'latin1')
  }
  const walk = (name) => [
    name,
    ...(lstatSync(at(name)).isDirectory() ? readdirSync(at(name)).flatMap((child) => walk(`${name}/${child}`)) : []),
  ]
  const tree = () =>
    Object.fromEntries(
      readdirSync(at('.'))
        .flatMap(walk)
        .map((name) => [name, describeEntry(name)]),
    )
  const edit = (...edits) => editor.edit({ edits }, call)
  return {
    ...folder,
    tree,
    edit,
    mode: (name) => statSync(at(name)).mode & 0o777,
    anchors: async (path, args) => (await editor.read({ path, ...args }, call)).rows.map(({ anchor }) => anchor),
    undo: (path) => editor.undo({ path }, call),
    prepare: (...edits) => editor.prepare({ ...call, tool: 'hashline_edit', args: { edits } }),
    refused: async (words, ...edits) => {
      const before = tree()
      await expect(edit(...edits)).rejects.toThrow(words)
      expect(tree()).toEqual(before)
    },
  }
}

describe('rename_to', () => {
  test('moves a file with its mode, anchors and marks, and takes the folder that it leaves empty', async () => {
    const { at, edit, tree, mode, anchors, undo } = open({ 'old/run.sh': 'a\nb\n' })
    chmodSync(at('old/run.sh'), 0o755)
    const [a, b] = await anchors('old/run.sh')
    const { text, files } = await edit({ path: 'old/run.sh', rename_to: 'bin/new/run' })
    expect([text, mode('bin/new/run')]).toEqual(['Moved old/run.sh to bin/new/run', 0o755])
    expect(files).toMatchObject([{ status: 'renamed', oldPath: 'old/run.sh', path: 'bin/new/run' }])
    await edit({ path: 'bin/new/run', from: a, text: 'A' })
    await expect(undo('old/run.sh')).rejects.toThrow('Undo its last edit first')
    await undo('bin/new/run')
    expect((await undo('bin/new/run')).text).toBe('Moved bin/new/run back to old/run.sh')
    await edit({ path: 'old/run.sh', from: b, text: 'B' })
    expect(tree()).toEqual({ old: '/', 'old/run.sh': 'a\nB\n' })
  })

  test('moves a folder with all that is in it, after the edits that name its files', async () => {
    const { at, edit, tree, undo } = open({
      'a/x.js': 'x\n',
      'a/.gitignore': '*\n',
      'a/deep/bin': '\0\x01',
      'use.js': 'a/x\n',
    })
    symlinkSync('../use.js', at('a/link'))
    mkdirSync(at('a/empty'))
    const before = tree()
    const { rows } = await edit(
      { path: 'a/', rename_to: 'b' },
      { path: 'a/x.js', old: 'x', text: 'y' },
      { path: 'b/new.js', text: '' },
    )
    expect(tree()).toEqual({
      b: '/',
      'b/x.js': 'y\n',
      'b/new.js': '',
      'b/.gitignore': '*\n',
      'b/deep': '/',
      'b/deep/bin': '\0\x01',
      'b/empty': '/',
      'b/link': '-> ../use.js',
      'use.js': 'a/x\n',
    })
    await edit({ path: 'b/x.js', from: rows.find(({ path }) => path === 'b/x.js').anchor, text: 'z' })
    await undo('b/x.js')
    await undo('b')
    expect(tree()).toEqual(before)
  })

  test('moves a link and not its file, and a file too large to keep', async () => {
    const { at, edit, undo } = open({ file: 'a\n', huge: '' })
    symlinkSync('file', at('link'))
    truncateSync(at('huge'), 101 * 2 ** 20)
    await edit({ path: 'link', rename_to: 'other' }, { path: 'huge', rename_to: 'vast' })
    expect([readlinkSync(at('other')), statSync(at('vast')).size]).toEqual(['file', 101 * 2 ** 20])
    await undo('other')
    expect(readdirSync(at('.')).toSorted()).toEqual(['file', 'huge', 'link'])
    await expect(edit({ path: 'huge', delete: true })).rejects.toThrow('too large to keep')
  })
})

test.each([
  ['already exists', { path: 'a', rename_to: 'b' }],
  ['whole new path', { path: 'a', rename_to: 'd' }],
  ['names a folder', { path: 'a', rename_to: 'new/' }],
  ['into itself', { path: 'd', rename_to: 'd/e' }],
  ['does not exist', { path: 'gone', delete: true }],
  ['working folder', { path: '.', delete: true }],
  ['same path', { path: 'a', rename_to: 'x' }, { path: 'b', rename_to: 'x' }],
  ['same path', { path: 'd', rename_to: 'x' }, { path: 'd/f', delete: true }],
  ['by its old path', { path: 'a', rename_to: 'x' }, { path: 'x', text: 'x' }],
  ['by its old path', { path: 'a', rename_to: 'x/a' }, { path: 'x', text: 'x' }],
  ['by its old path', { path: 'd', rename_to: 'x' }, { path: 'x', text: 'x' }],
  ['matched no file', { path: '*.zz', old: 'a', text: 'x', all: true }],
  ['which goes', { path: 'd', delete: true }, { path: 'd/new', text: 'x' }],
  ['deletes the file', { path: 'a', delete: true }, { path: 'a', old: 'a', text: 'x' }],
  ['none of the forms', { path: 'a', from: 'abc', delete: true }],
  ['"path" is missing', { path: 'a', old: 'a', text: 'x' }, { delete: true }],
  ['is a file, not a folder', { path: 'a', rename_to: 'b/a' }],
])('is refused with "%s": %j', (words, ...edits) => open({ a: 'a\n', b: 'b\n', 'd/f': 'f\n' }).refused(words, ...edits))

describe('delete', () => {
  test('takes a folder unread, and undo brings back its bytes and modes', async () => {
    const { at, edit, tree, mode, undo } = open({ 'top/d/a': 'a\n', 'top/d/bin': '\0', kept: '' })
    symlinkSync('../../kept', at('top/d/link'))
    chmodSync(at('top/d/a'), 0o500)
    chmodSync(at('top/d'), 0o700)
    const before = tree()
    const { text, files } = await edit({ path: 'top/d', delete: true })
    expect([text, tree(), files.map(({ removed }) => removed)]).toEqual([
      'Deleted top/d (3 file(s))',
      { kept: '' },
      [1, 0, 0],
    ])
    await undo('top/d/a')
    expect([tree(), mode('top/d/a'), mode('top/d')]).toEqual([before, 0o500, 0o700])
  })

  test.each(['a\nb\nmine\n', 'a\n'])(
    'is refused once if the file has become %j since the agent saw it',
    async (changed) => {
      const { at, edit, anchors, refused, tree } = open({ 'd/a': 'a\nb\n', kept: '' })
      await anchors('d/a')
      writeFileSync(at('d/a'), changed)
      await refused(/has changed since you saw it.*same call will now work/s, { path: 'd', delete: true })
      await edit({ path: 'd', delete: true })
      expect(tree()).toEqual({ kept: '' })
    },
  )

  test('refuses a folder whose files do not fit in the call', () =>
    open(Object.fromEntries(Array.from({ length: 201 }, (_, name) => [`d/${name}`, '']))).refused(
      'more than 200 files',
      { path: 'd', delete: true },
    ))

  test('is refused where the host cannot', async () => {
    const world = createWorld('a\n', { canRemove: false })
    await world.refused('E_ACCESS', world.edit({ delete: true }))
  })
})

describe('in a proposal', () => {
  const idsOf = ({ files }, isChosen) => files.filter(isChosen).flatMap(({ hunks }) => hunks.map(({ id }) => id))

  test('each can be left out, and a deletion goes with the moves out of its file', async () => {
    const { editor, prepare, anchors, tree } = open({ a: 'a\n', b: 'b\nrest\n', c: 'c\n' })
    const [from] = await anchors('b')
    const proposal = await prepare(
      { path: 'a', rename_to: 'x' },
      { path: 'a', old: 'a', text: 'A' },
      { path: 'b', from, move_to: { path: 'y' } },
      { path: 'b', delete: true },
    )
    await expect(
      editor.commit(
        proposal,
        idsOf(proposal, ({ path }) => path === 'b'),
      ),
    ).rejects.toThrow('all or none')
    const { text } = await editor.commit(
      structuredClone(proposal),
      idsOf(proposal, ({ path }) => path !== 'x'),
    )
    expect([tree(), text]).toEqual([{ a: 'A\n', y: 'b\n', c: 'c\n' }, expect.stringContaining('a (not moved)')])
  })

  test.each([
    ['a file to delete changes', { delete: true }, 'd/a'],
    ['a folder to delete gains a file', { delete: true }, 'd/new'],
    ['a folder to move gains a file', { rename_to: 'e' }, 'd/new'],
  ])('nothing is written if %s', async (_name, form, changed) => {
    const { editor, prepare, at, text } = open({ 'd/a': 'a\n' })
    const proposal = await prepare({ path: 'd', ...form })
    writeFileSync(at(changed), 'mine\n')
    await expect(editor.commit(proposal)).rejects.toThrow('changed while this call waited')
    expect(text(changed)).toBe('mine\n')
  })

  test('a dry run and a hook see them, and an undo of them', async () => {
    const { editor, call, edit } = open({ a: 'a\n', b: 'b\n' })
    const edits = [
      { path: 'a', rename_to: 'x' },
      { path: 'b', delete: true },
    ]
    expect((await editor.edit({ edits }, { ...call, dryRun: true })).text).toBe(
      'Dry run: this would move a to x\nDry run: this would delete b',
    )
    await edit(...edits)
    const seen = []
    await editor.undo({ path: 'x' }, { ...call, vet: async (files) => seen.push(...files) })
    expect(seen).toMatchObject([
      { status: 'renamed', oldPath: 'x', path: 'a' },
      { status: 'created', path: 'b', added: 1 },
    ])
  })
})

describe('a new file', () => {
  test.each([
    [{ '.gitattributes': '* text=auto\n*.cmd eol=crlf\n' }, 'sub/go.cmd', '\r\n'],
    [{ '.gitattributes': '*.cmd eol=crlf\n' }, 'go.sh', '\n'],
    [{ '.gitattributes': '* eol=crlf\r\n', 'sub/.gitattributes': '/go.* -text\n' }, 'sub/go.sh', '\n'],
    [
      { '.editorconfig': '\uFEFFroot = true\r\n[*]\r\nend_of_line = lf\r\n[*.{bat,cmd}]\r\nend_of_line = CRLF\r\n' },
      'a/go.bat',
      '\r\n',
    ],
    [{ '.editorconfig': '[*]\nend_of_line = crlf\n', 'a/.editorconfig': 'root = true\n' }, 'a/b', '\n'],
    [{ '.editorconfig': '[*]\nend_of_line = crlf\n', '.gitattributes': '*.sh eol=lf' }, 'go.sh', '\n'],
    [{ '.gitattributes': '[attr]windows text eol=crlf\n*.cmd windows\n' }, 'go.cmd', '\r\n'],
    [{ '.editorconfig': '[l**{1..20}.?]\nend_of_line = crlf\n' }, 'lib/a12.é', '\r\n'],
    [{ '.editorconfig': '[{a/b,go}]\nend_of_line = crlf\n' }, 'sub/go', '\n'],
  ])('under %j, %s gets the ending %j', async (files, path, ending) => {
    const { edit, text } = open(files)
    await edit({ path, text: 'a\nb\n' })
    expect(text(path)).toBe(`a${ending}b${ending}`)
  })

  test.each([
    ['gbk', 'b2e80a610a', 'b2e80a', { encoding: 'gbk' }],
    ['UTF-16', 'fffe36830a0061000a00', 'fffe36830a00', {}],
  ])('made of lines from a private %s file is private, and in that encoding', async (_name, hex, expected, named) => {
    const { editor, call, at, prepare, anchors, mode } = open({ old: Buffer.from(hex, 'hex') })
    chmodSync(at('old'), 0o600)
    const [from] = await anchors('old', named)
    await editor.commit(await prepare({ path: 'old', from, move_to: { path: 'new' } }))
    expect([readFileSync(at('new'), 'hex'), mode('new')]).toEqual([expected, 0o600])
    expect((await editor.read({ path: 'new' }, call)).rows[0].text).toBe('茶')
  })

  test('can have a header and a footer, and an edit with no path is in the file of the one before', async () => {
    const { edit, anchors, tree } = open({ old: 'a\nb\nc\n' })
    const [a, b] = await anchors('old')
    await edit(
      { path: 'new', text: 'header' },
      { path: 'old', from: a, move_to: { path: 'new' } },
      { from: b, copy_to: { path: 'new' } },
      { path: 'new', text: 'footer\n' },
    )
    expect(tree()).toEqual({ old: 'b\nc\n', new: 'header\na\nb\nfooter\n' })
  })
})

test('all in a folder or a glob takes a pattern, and names the matching files that it could not change', async () => {
  const { edit, tree } = open({ 'src/a.js': 'f(1)\n', 'src/b.py': 'f(2)\n', 'src/nul.js': 'f(3)\0\n' })
  const { text } = await edit({ path: 'src/**/*.js', regex: String.raw`f\((\d)\)`, text: 'g[$1]', all: true, count: 1 })
  expect(text).toMatch(/\[W_NOT_CHANGED\].*NUL.*src\/nul\.js/)
  expect(tree()).toMatchObject({ 'src/a.js': 'g[1]\n', 'src/b.py': 'f(2)\n' })
})

test('a call whose files are too large together is refused before they are read', async () => {
  const { at, editor, call } = open({ a: '', b: '', c: '' })
  for (const name of 'abc') truncateSync(at(name), 90 * 2 ** 20)
  const resolve = async (path) => ({ ...(await call.fs.resolve(path)), read: () => expect.unreachable() })
  const edits = ['a', 'b', 'c'].map((path) => ({ path, old: 'x', text: 'y' }))
  await expect(editor.edit({ edits }, { ...call, fs: { resolve } })).rejects.toThrow('270 MB, over the limit')
})

test.each([
  ['deleted', { path: 'd', delete: true }, {}],
  [
    'moved',
    { path: 'd', rename_to: 'e' },
    { e: '/', ...Object.fromEntries('abcdefg'.split('').map((name) => [`e/${name}`, 'x\n'])) },
  ],
])('a folder with many names of one file is %s, and comes back', async (_name, entry, after) => {
  const { edit, tree, undo, at } = open({ 'd/a': 'x\n' })
  for (const name of 'bcdefg') linkSync(at('d/a'), at(`d/${name}`))
  const before = tree()
  // A new name changes the file's version, but only once the clock has moved on.
  await setTimeout(20)
  await edit(entry)
  expect(tree()).toEqual(after)
  await undo('d/a')
  expect(tree()).toEqual(before)
})

test('an empty folder that cannot be deleted is not reported as gone', async () => {
  const { editor, call, at, tree } = open({})
  mkdirSync(at('d'))
  const remove = () => Promise.reject(new Error('busy'))
  const fs = { ...call.fs, resolve: async (...args) => ({ ...(await call.fs.resolve(...args)), remove }) }
  await expect(editor.edit({ edits: [{ path: 'd', delete: true }] }, { ...call, fs })).rejects.toThrow('busy')
  expect(tree()).toEqual({ d: '/' })
})

test.skipIf(process.platform === 'win32')('a backslash is part of a name, not the end of a folder', async () => {
  const { edit, tree } = open({ 'd/a': 'a' })
  await edit({ path: 'd', rename_to: 'd\\e' })
  expect(tree()).toEqual({ 'd\\e': '/', 'd\\e/a': 'a' })
})
