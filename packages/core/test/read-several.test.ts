import * as fc from 'fast-check'
import { mkdirSync, symlinkSync } from 'node:fs'
import { expect, test } from 'vitest'
import { createFolder } from './folder.ts'
import { createWorld, numbered } from './world.ts'

const plain = ({ text }) => text.replaceAll(/\w{3}│/g, '│')
const readIn = (folder, args, more = {}) => folder.editor.read(args, { ...folder.call, ...more })
const many = (count, path) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`${path}${1000 + n}`, '']))

test('each path gives its own lines, ranges or outline, ready to edit', async () => {
  const code = `function one() {\n${numbered(150, '  step')}}\n`
  const folder = createFolder({ 'a.txt': 'a\nb\n', 'b.txt': numbered(50), 'c.js': code, 'src/d': '' })
  const result = await readIn(folder, { paths: ['a.txt', 'b.txt:2-3,49-', 'c.js:outline', 'src'] })
  expect(plain(result).split('\n\n')).toEqual([
    'a.txt (2 lines)\n[lines 1-2]\n│a\n│b',
    'b.txt (50 lines)\n[lines 2-3]\n│line 2\n│line 3\n[lines 49-50]\n│line 49\n│line 50\n[End of file - total 50 lines]',
    expect.stringMatching(/^c.js \(152 lines\)\n1-152 │function one\(\) \{\n\[Outline .* "c.js:12-40,88-120"/),
    'src/\nd\n[1 file(s).]',
  ])
  expect(result.touched.map(({ path }) => path)).toEqual(['a.txt', 'b.txt', 'c.js'].map(folder.at))
  const edits = result.rows.slice(1, 3).map(({ path, anchor }) => ({ path, from: anchor, text: 'x' }))
  await folder.editor.edit({ edits }, folder.call)
  expect([folder.text('a.txt'), folder.text('b.txt').slice(0, 9)]).toEqual(['a\nx\n', 'line 1\nx\n'])
})

test.each([
  [{ path: 'a:2-2' }, ['a2']],
  [{ path: 'odd:2' }, ['odd:21']],
  [{ paths: 'b' }, ['b1']],
  [{ paths: '["b", "a:3-3"]' }, ['b1', 'a3']],
  [{ path: ['b', 'a:1-1'] }, ['b1', 'a1']],
  [{ path: '', paths: ['b', 'b'] }, ['b1']],
  [{ path: 'b', paths: [] }, ['b1']],
  [{ path: 'b', paths: ['a:1-1', './a:L3-L3'] }, ['b1', 'a1', './a3']],
  [{ paths: ['a', 'a:2-3'], limit: 1 }, ['a1', 'a2', 'a3']],
])('%j', async (args, rows) => {
  const result = await readIn(createFolder({ a: '1\n2\n3\n', b: 'b\n', 'odd:2': 'odd\n' }), args)
  expect(result.rows.map(({ path, line }) => path + line)).toEqual(rows)
})

test('a bad path is named with its cause, and loses no other', async () => {
  const folder = createFolder({ 'in/a': 'a\n', 'in/bin': '\0', out: 'secret' }, { roots: ['in'] })
  const result = await readIn(folder, { paths: ['in/gone', 'in/bin', 'out', 'in/a:9', 'in/a:1-2-3', 'in/a'] })
  const codes = ['E_NOT_FOUND', 'E_NOT_TEXT', 'E_ACCESS', 'E_BAD_SHAPE', 'E_BAD_SHAPE']
  expect(result.failures.map(({ code }) => code)).toEqual(codes)
  expect(plain(result)).toMatch(/^in\/gone\n\[E_NOT_FOUND\] .*\n\nin\/a \(1 line\)\n\[lines 1-1\]\n│a$/s)
  await expect(readIn(folder, { paths: ['in/gone', 'in/bin'] })).rejects.toThrow(/^\[E_NOT_FOUND\] None .*NUL/s)
})

test.each([
  [{}, '"path" is missing'],
  [{ paths: [1] }, '"paths[0]" must be a string'],
  [{ paths: Object.keys(many(101, 'a')) }, '1 to 100 paths'],
  [{ paths: ['a', 'b'], encoding: 'gbk' }, 'with one path'],
])('bad arguments are refused (%#)', async (args, cause) => {
  await expect(readIn(createFolder({ a: '', b: '' }), args)).rejects.toThrow(cause)
})

test('short files stay whole, long ones share the rest equally, and what is cut is not seen', async () => {
  const world = createWorld({
    one: numbered(9000, 'long line'),
    short: numbered(300),
    two: numbered(4000, 'long line'),
  })
  const { text, rows } = await world.editor.read({ paths: ['one', 'short', 'two'] }, world.call)
  const count = (path) => rows.filter((row) => row.path === path).length
  expect([count('short'), count('one'), Buffer.byteLength(text) > 43_000]).toEqual([300, count('two'), true])
  expect(text).toContain(`Use "one:${count('one') + 1}-9000" to continue.`)
  const [later] = await world.anchors({ path: 'one', offset: count('one') + 2, limit: 1 })
  await world.refused('E_RANGE_STALE', world.replace(rows[0].anchor, later, 'x', 'one'))
})

test('any read of several files fits the result, and accounts for every path', async () => {
  const line = fc.constantFrom('x\n', `${'汉'.repeat(40)}\n`, `${'y'.repeat(3000)}\n`, 'def f():\n  pass\n', '\xff\n')
  const file = fc.record({
    line,
    count: fc.constantFrom(0, 1, 20, 200),
    suffix: fc.constantFrom('', '', ':outline', ':1-9,15,40-', ':999'),
    name: fc.constantFrom('a', 'long'.repeat(60)),
  })
  const limits = fc.record({ bytes: fc.constantFrom(9000, 48_000), lines: fc.constantFrom(100, Infinity) })
  await fc.assert(
    fc.asyncProperty(
      fc.array(file, { maxLength: 60, minLength: 1, size: 'max' }),
      limits,
      async (files, resultLimit) => {
        const contents = files.map(({ name, line, count }, n) => [
          `${name}${n}.py`,
          Buffer.from(line.repeat(count), line === '\xff\n' ? 'latin1' : 'utf8'),
        ])
        const world = createWorld({ first: 'a', ...Object.fromEntries(contents) })
        const paths = ['first', ...files.map(({ suffix }, n) => contents[n][0] + suffix)]
        const { text, rows, touched, failures } = await world.editor.read({ paths }, { ...world.call, resultLimit })
        expect(Buffer.byteLength(text)).toBeLessThanOrEqual(resultLimit.bytes)
        expect(text.split('\n').length).toBeLessThanOrEqual(resultLimit.lines)
        expect(touched.length + failures.length + Number(/for the last (\d+)/.exec(text)?.[1] ?? 0)).toBe(paths.length)
        expect(new Set(rows.map(({ path }) => path)).size).toBe(touched.length)
        expect(text.match(/\w{3}│/g)).toHaveLength(rows.length)
      },
    ),
    { seed: 1, numRuns: 25 },
  )
})

test('a folder is a tree of what a search covers', async () => {
  const files = { 'b.md': '', 'src/main/java/A.java': '', 'src/main/java/B.java': '', 'two\nlines': '' }
  const folder = createFolder({ ...files, '.gitignore': '*.o', 'out/a.o': '', '.git/config': '' })
  mkdirSync(folder.at('empty'))
  symlinkSync('src', folder.at('alias'))
  expect((await readIn(folder, { path: '.' })).text.split('\n')).toEqual([
    'empty/',
    'src/main/java/',
    '  A.java',
    '  B.java',
    '.gitignore',
    'alias (link)',
    'b.md',
    '"two\\nlines"',
    '[6 file(s), besides ignored ones.]',
  ])
  expect((await readIn(folder, { path: 'out' })).text).toBe('a.o\n[1 file(s).]')
  expect((await readIn(folder, { path: 'empty' })).text).toBe('[0 file(s).]')
  await expect(readIn(createFolder({ 'in/a': '' }, { roots: ['in'] }), { path: '.' })).rejects.toThrow('E_ACCESS')
})

test('large subfolders are folded, and a long folder comes in pages', async () => {
  const folder = createFolder({ ...many(400, 'data/'), 'src/a': '', 'src/lib/b': '' })
  const textOf = async (args, more) => (await readIn(folder, args, more)).text
  expect(await textOf({ path: '.' })).toMatch(
    /^data\/ \(400 files\)\nsrc\/\n {2}lib\/\n {4}b\n {2}a\n\[402 .* to open it/,
  )
  expect(await textOf({ path: '.', limit: 500 })).toContain('\n  1399\n')
  expect(await textOf({ path: 'data' })).toMatch(/\n1299\n.*entries 1-300 of 400. Use offset=301 /)
  expect(await textOf({ path: 'data', offset: 400 })).toBe('1399\n[400 file(s).]')
  await expect(textOf({ path: 'data', offset: 401 })).rejects.toThrow('has 400 entries')
  const small = await textOf({ paths: ['data', './data'] }, { resultLimit: { bytes: 9000, lines: 100 } })
  expect([small.split('\n').length <= 100, small.match(/to continue/g).length]).toEqual([true, 2])
})

test('a host hears of all the paths at once, and what it withholds is not shown', async () => {
  const folder = createFolder({ a: 'a\n', secret: 'key\n', 'lib/b': '' })
  const asked = []
  const withhold = async (paths) => (
    asked.push(paths),
    new Map([
      ['secret', 'denied'],
      ['lib', 'denied'],
    ])
  )
  const fs = { ...folder.call.fs, withhold }
  const { rows, failures } = await readIn(folder, { paths: ['a', 'secret:1-1', 'lib'] }, { fs })
  expect([asked, rows.length, failures.length]).toEqual([[['a', 'secret', 'lib']], 1, 2])
  await expect(readIn(folder, { path: 'secret' }, { fs })).rejects.toThrow('secret is not shown: denied')
})
