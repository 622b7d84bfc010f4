import { expect, test } from 'vitest'
import { codesOf, createWorld, numbered, PATH, textsOf } from './world.ts'

test('shows anchored rows without the BOM or line endings', async () => {
  const { text, rows } = await createWorld('\uFEFFone\r\n\r\n三\n').read()
  const [a, b, c] = rows.map((row) => row.anchor)
  expect(text).toBe(`<content>\n${a}│one\n${b}│\n${c}│三\n\n[End of file - total 3 lines]\n</content>`)
})

test.each([
  ['a\rb\r', ['a', 'b']],
  ['a\rb\nc', ['a\rb', 'c']],
  ['\n', ['']],
  ['a\u2028b\fc\n\uFEFFd', ['a\u2028b\fc', '\uFEFFd']],
  ['GIF89a is a format\nBM too', ['GIF89a is a format', 'BM too']],
])('the lines of %j', async (content, lines) => {
  expect(textsOf(await createWorld(content).read())).toEqual(lines)
})

test('a partial page gives its range, the total and the next offset', async () => {
  const world = createWorld(numbered(2500))
  expect((await world.read()).text).toContain('[Showing lines 1-2000 of 2500. Use offset=2001 to continue.]')
  expect(textsOf(await world.read({ offset: 7, limit: 2 }))).toEqual(['line 7', 'line 8'])
  expect((await world.read({ offset: 2001 })).text).toContain('End of file - total 2500 lines')
  expect((await world.refused('E_BAD_SHAPE', world.read({ offset: 2501 }))).message).toContain('2500 line(s)')
})

test.each([
  ['Chinese', Buffer.from(`${'汉'.repeat(300)}\n`.repeat(200))],
  ['invalid UTF-8', Buffer.from(`${'é'.repeat(300)}\n`.repeat(200), 'latin1')],
])('a page of %s stays under 48,000 bytes, and the rows cut off are not seen', async (_name, content) => {
  const world = createWorld(content)
  const { text, rows } = await world.read()
  expect(Buffer.byteLength(text)).toBeLessThan(48_000)
  expect(text).toContain(`Use offset=${rows.length + 1} `)
  const [later] = await world.anchors({ offset: rows.length + 2, limit: 1 })
  await world.refused('E_RANGE_STALE', world.replace(rows.at(-1).anchor, later, 'x'))
})

test('raw numbers the lines and marks nothing as seen', async () => {
  const world = createWorld('a\nb\n')
  const [anchor] = await world.agent('other').anchors()
  expect((await world.read({ raw: true })).text).toContain('<content>\n1: a\n2: b\n')
  await world.refused('E_RANGE_STALE', world.replace(anchor, anchor, 'x'))
})

test('a line too long for a result is clipped, and cannot be replaced whole', async () => {
  const long = '😀'.repeat(20_000)
  const world = createWorld(`a${long}\n${'y'.repeat(40_000)}\n`)
  const { rows } = await world.read()
  expect(rows.map((row) => row.clipped)).toEqual([true, false])
  expect(rows[0].text).toMatch(/^a(😀)+… \[line clipped: it has 80001 bytes\]$/u)
  const refusal = await world.refused('E_RANGE_STALE', world.replace(rows[0].anchor, rows[0].anchor, 'x'))
  expect(refusal.message).toContain('too long')
  await world.replace(rows[1].anchor, rows[1].anchor, 'x')
  expect(world.text()).toBe(`a${long}\nx\n`)
})

test('invalid UTF-8 reads with a warning', async () => {
  const page = await createWorld(Buffer.from('café\n', 'latin1')).read()
  expect([textsOf(page), codesOf(page)]).toEqual([['caf\uFFFD'], ['E_NOT_UTF8']])
})

test.each([
  ['PNG', Buffer.from('\x89PNG\r\n\x1a\n\0\0', 'latin1'), 'an image tool'],
  ['GIF', Buffer.from('GIF89a\x01\0'), 'an image tool'],
  ['UTF-32', Buffer.from('\xff\xfe\0\0a\0\0\0', 'latin1'), 'iconv'],
  ['UTF-16 with no BOM', Buffer.from('text', 'utf16le'), 'UTF-16'],
  ['binary', Buffer.from('\x7fELF\0'), 'binary'],
])('refuses %s with what to use instead', async (_name, content, advice) => {
  const world = createWorld(content)
  expect((await world.refused('E_NOT_TEXT', world.read())).message).toContain(advice)
})

test.each([
  [undefined, 'E_NOT_FOUND'],
  [{ type: 'directory' }, 'E_NOT_TEXT'],
  [{ type: 'other' }, 'E_NOT_TEXT'],
  [{ type: 'file', size: 100 * 2 ** 20 + 1 }, 'E_FILE_TOO_LARGE'],
])('refuses %j without loading it', async (info, code) => {
  const world = createWorld('')
  const fs = { resolve: async () => ({ key: PATH, stat: async () => info }) }
  await world.refused(code, world.agent('main', { fs }).read())
})
