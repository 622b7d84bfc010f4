import { writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { createFolder } from './folder.ts'
import { numbered } from './world.ts'

const places = ({ rows }) => rows.map(({ path, line }) => `${path.replaceAll('\\', '/')}:${line}`)

test('groups hits by file under their line numbers, ready to edit with no read', async () => {
  const folder = createFolder({ 'b.txt': '\uFEFFhit\r\n', 'a.txt': 'hit\nx\ny\nz\nw\nhit\u2028!\n' })
  const result = await folder.grep({ pattern: '^hit', context: 1 })
  expect(result.text.replaceAll(/^...│/gm, '│')).toBe(
    'a.txt (6 lines)\nlines 1-2 (match at 1):\n│hit\n│x\nlines 5-6 (match at 6):\n│w\n│hit\u2028!\n\nb.txt (1 line)\nline 1:\n│hit\n\n' +
      '[3 match(es) shown in 2 file(s).]',
  )
  const edit = (edits) => folder.editor.edit({ path: 'a.txt', edits }, folder.call)
  await edit([{ from: result.rows[0].anchor, text: 'done' }])
  expect(folder.text('a.txt')).toMatch(/^done\nx\n/)
  await expect(edit([{ from: result.rows[1].anchor, to: result.rows[2].anchor, text: '' }])).rejects.toThrow(
    'E_RANGE_STALE',
  )
})

test.each([
  [{ pattern: 'a.b$' }, ['-x/c.md:1', 'src/a.ts:1', 'src/a.ts:2']],
  [{ pattern: 'a.b', literal: true }, ['-x/c.md:1', 'src/a.ts:1']],
  [{ pattern: 'A.B', literal: true, ignore_case: true, glob: '*.ts' }, ['src/a.ts:1']],
  [{ pattern: 'a.b', glob: '!*.ts' }, ['-x/c.md:1']],
  [{ pattern: 'a-b', glob: 'src/*.{ts,js}' }, ['src/a.ts:2']],
  [{ pattern: 'a', path: '-x' }, ['-x/c.md:1']],
  [{ pattern: '--files' }, ['src/a.ts:3']],
  [{ pattern: '$(touch x); `y`', literal: true }, []],
])('%j honours .gitignore and reaches no shell or flag', async (args, expected) => {
  const files = {
    '.gitignore': 'built.ts\n',
    'built.ts': 'a.b\n',
    'src/a.ts': 'a.b\r\na-b\r\n--files\r\n',
    '-x/c.md': 'a.b',
  }
  expect(places(await createFolder(files).grep(args))).toEqual(expected)
})

test('says when the limit or the size of a result cut it', async () => {
  const folder = createFolder({ 'a.txt': numbered(2000, '汉'.repeat(20)), 'b.txt': '汉\n' })
  const few = await folder.grep({ pattern: '汉', limit: 3 })
  expect([few.rows.length, few.text.includes('There are more')]).toEqual([3, true])
  const many = await folder.grep({ pattern: '汉 \\d*[05]$', limit: 2000, context: 2 })
  expect(many.text).toContain('There are more')
  expect(Buffer.byteLength(many.text)).toBeLessThan(48_000)
})

test('a clipped hit is only partly seen', async () => {
  const folder = createFolder({ 'a.txt': `hit${'x'.repeat(5000)}\n` })
  const [{ anchor, clipped }] = (await folder.grep({ pattern: 'hit' })).rows
  expect(clipped).toBe(true)
  const whole = folder.editor.edit({ path: 'a.txt', edits: [{ from: anchor, text: 'x' }] }, folder.call)
  await expect(whole).rejects.toThrow('only shown to you clipped')
})

test('a file that changes between the search and the load has no line mislabelled', async () => {
  const folder = createFolder({ 'a.txt': 'hit\n', 'wide.txt': Buffer.from('\uFEFFhit\n', 'utf16le') })
  async function* search(pattern, path) {
    const matches = await Array.fromAsync(folder.call.fs.search(pattern, path))
    writeFileSync(folder.at('a.txt'), 'new\nhit\n')
    yield* matches
  }
  const result = await folder.editor.grep({ pattern: 'hit' }, { ...folder.call, fs: { ...folder.call.fs, search } })
  expect(result.rows).toMatchObject([{ path: 'wide.txt', text: 'hit' }])
  expect(result.text).toMatch(/a\.txt.*\n\[1 match\(es\) are not on the lines/)
})

test.each([
  [{ pattern: '(' }, 'E_BAD_SHAPE'],
  [{ pattern: 'a', path: 'missing' }, 'E_NOT_FOUND'],
])('%j is refused', async (args, code) => {
  await expect(createFolder({ 'a.txt': 'a' }).grep(args)).rejects.toMatchObject({ code })
})

test.each([['(?=a)'], ['(a)\\1'], ['a\\x00'], ['foo(']])('the refusal of %j names no flag', async (pattern) => {
  const { message } = await createFolder({ a: 'a' })
    .grep({ pattern })
    .catch((error) => error)
  expect(message).toMatch(/^\[E_BAD_SHAPE\] "pattern" was refused: [^\n]+$/)
  expect(message).not.toMatch(/--|PCRE|\(\?R/)
})

test('block shows the innermost definition round each match, and no neighbour', async () => {
  const code =
    'import hit\nclass A:\n  def a():\n    pass\n  # Why.\n  def b():\n    hit\n    hit\n  def c():\n    pass\n'
  const { text } = await createFolder({ 'a.py': code }).grep({ pattern: 'hit', block: true })
  expect(text.replaceAll(/^...│/gm, '│')).toBe(
    'a.py (10 lines)\nline 1:\n│import hit\nlines 5-8 (match at 7, 8):\n│  # Why.\n│  def b():\n│    hit\n│    hit\n\n' +
      '[3 match(es) shown in 1 file(s).]',
  )
})

test('a long definition gives its first line and a window that stays inside it', async () => {
  const folder = createFolder({ 'a.js': `function big() {\n${numbered(100, '  step')}}\nfunction next() {}\n` })
  const { text } = await folder.grep({ pattern: 'step 98', block: true })
  expect(text.match(/^lines? .*/gm)).toEqual(['line 1 (of block 1-102):', 'lines 89-102 (match at 99):'])
  expect(text).toContain('\n[A long definition is cut. For all of it, read ranges: "1-102".]\n')
  expect((await folder.grep({ pattern: 'step', block: true })).text).not.toContain('is cut')
})

test('a match between the members of a long class shows none of them', async () => {
  const methods = '  def f():\n    pass\n'.repeat(20)
  const folder = createFolder({ 'a.py': `class A:\n${methods}  hit = 1\n${methods}` })
  expect(places(await folder.grep({ pattern: 'hit', block: true }))).toEqual(['a.py:1', 'a.py:42'])
})

test('shows as many files as fit, and the same ones each time that it is cut', async () => {
  const paths = Array.from({ length: 300 }, (_, n) => `folder${n % 7}/file${n}.txt`).sort()
  const folder = createFolder(Object.fromEntries(paths.map((path) => [path, 'hit\n'])))
  const all = await folder.grep({ pattern: 'hit', limit: 2000 })
  expect([all.rows.length, all.hasMore]).toEqual([300, false])
  const cut = await folder.grep({ pattern: 'hit' })
  expect(places(cut)).toEqual(paths.slice(0, 100).map((path) => `${path}:1`))
  expect(cut.text).toMatch(/There are more: 200 in 200 file\(s\), from .* on\. Narrow the search, or raise limit\.\]$/)
})

test.each([
  [{ bytes: 9000, lines: Infinity }, { limit: 2000 }],
  [{ bytes: 48_000, lines: 100 }, { limit: 2000 }],
  [{ bytes: 9000, lines: 50 }, { context: 50 }],
])('a result fits %j, and does not advise a higher limit that would show no more', async (resultLimit, args) => {
  const folder = createFolder({ a: numbered(3000, '汉'), b: numbered(3000, '汉') })
  const { text, rows } = await folder.editor.grep({ pattern: '[05]$', ...args }, { ...folder.call, resultLimit })
  const used = Math.max(Buffer.byteLength(text) / resultLimit.bytes, text.split('\n').length / resultLimit.lines)
  expect([used > 0.7, used <= 1, rows.length > 0]).toEqual([true, true, true])
  expect(text).toMatch(/There are more than fit: .* Narrow the search(, or drop context)?\.\]$/)
})

test('a long line is clipped round its match, between characters', async () => {
  const folder = createFolder({ 'a.txt': `\uFEFF${'汉'.repeat(5000)}hit42${'字'.repeat(5000)}\n` })
  const [row] = (await folder.grep({ pattern: 'h.t\\d+' })).rows
  expect(row.text).toMatch(/^…汉+hit42字+… \[line clipped: it has 30005 bytes\]$/)
})

test('a cancelled search stops', async () => {
  const folder = createFolder({ 'a.txt': 'hit\n' })
  const controller = new AbortController()
  const options = { limit: 1, perFile: 1, signal: controller.signal, wants: () => (controller.abort(), true) }
  await expect(Array.fromAsync(folder.call.fs.search('hit', '.', options))).rejects.toMatchObject({
    name: 'AbortError',
  })
})

test('files names each file with its count, shows no line, and has limit count files', async () => {
  const folder = createFolder({ a: 'hit\nhit hit\n', b: 'hit\n', 'a.bin': 'hit\0', d: 'hit\nx\nhit\nhit\n', e: '' })
  const result = await folder.grep({ pattern: 'hit', files: true, block: true })
  expect(result.text).toBe(
    'a: 2\nb: 1\nd: 3\n[Matches in binary files are not shown: a.bin]\n[6 match(es) in 3 file(s).]',
  )
  expect([result.rows, result.counts[0], result.hasMore]).toEqual([[], { path: 'a', count: 2 }, false])
  expect((await folder.grep({ pattern: 'hit', files: true, limit: 1 })).text).toMatch(
    /^a: 2\n.*more: 4 in 2 file\(s\), from b on/s,
  )

  const withhold = async () => new Map([['b', 'denied']])
  const call = { ...folder.call, fs: { ...folder.call.fs, withhold } }
  const { text } = await folder.editor.grep({ pattern: 'hit', files: true }, call)
  expect(text).toMatch(/^a: 2\n\[b was left out: denied\]\nd: 3\n.*\[5 match\(es\) in 2 file/s)
})
