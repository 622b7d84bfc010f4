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
