import { expect, test } from 'vitest'
import { createEditor } from '../src/index.ts'
import { codesOf, createWorld, PATH, textsOf } from './world.ts'

const utf16le = (text) => Buffer.from(text, 'utf16le')
const hex = (digits) => Buffer.from(digits.replaceAll(' ', ''), 'hex')
/** 中文, CRLF, a, CRLF */
const GBK = hex('d6d0 cec4 0d0a 61 0d0a')

test.each([
  ['little-endian', utf16le],
  ['big-endian', (text) => utf16le(text).swap16()],
])('%s UTF-16 is read by its BOM, edited and undone as it is', async (_name, encode) => {
  const before = encode('\uFEFF茶 😀\r\nb')
  const world = createWorld(before)
  expect(textsOf(await world.read())).toEqual(['茶 😀', 'b'])
  await world.change({ after: 1, text: 'é' })
  expect(world.bytes()).toEqual(encode('\uFEFF茶 😀\r\né\r\nb'))
  world.restart()
  await world.undo()
  expect(world.bytes()).toEqual(before)
})

test.each(['gbk', 'GB2312', 'cp936'])('the encoding %s holds for the file, across restarts', async (encoding) => {
  const world = createWorld(GBK)
  const unnamed = await world.read()
  expect([codesOf(unnamed), unnamed.text]).toEqual([['E_NOT_UTF8'], expect.stringContaining('encoding')])
  expect(textsOf(await world.read({ encoding }))).toEqual(['中文', 'a'])
  world.restart()
  expect((await world.read({ raw: true })).text).toContain('1: 中文')
  await world.change({ from: 2, text: '茶' })
  expect(world.bytes()).toEqual(hex('d6d0 cec4 0d0a b2e8 0d0a'))
})

test('an encoding that another process names holds for a file that is still all ASCII', async () => {
  const world = createWorld('a\n')
  world.files.get(PATH).changedAt = 1
  const [from] = await world.anchors()
  await createEditor({ store: world.store }).read({ path: PATH, encoding: 'gbk' }, world.call)
  await world.edit({ from, text: '茶' })
  expect(world.bytes()).toEqual(hex('b2e8 0a'))
})

test('lines move between files of different encodings as text', async () => {
  const world = createWorld({ old: GBK, new: '' })
  await world.read({ path: 'old', encoding: 'gbk' })
  await world.change({ path: 'old', from: 1, move_to: { path: 'new' } })
  expect(world.texts()).toEqual({ old: 'a\r\n', new: '中文\r\n' })
})

test.each([
  ['the new text does not fit', GBK, '😀', {}, 'a character that gbk lacks'],
  ['the file does not round-trip', Buffer.concat([GBK, hex('ff')]), 'b', {}, 'not valid gbk'],
  ['the host cannot write bytes', GBK, 'b', { textOnly: true }, 'this host'],
])('an edit is refused if %s', async (_name, bytes, text, options, cause) => {
  const world = createWorld(bytes, options)
  const [, from] = await world.anchors({ encoding: 'gbk' })
  expect((await world.refused('E_NOT_UTF8', world.edit({ from, text }))).message).toContain(cause)
})

test('an unknown encoding is refused by name, and changes nothing', async () => {
  const world = createWorld(GBK)
  await world.read({ encoding: 'gbk' })
  expect((await world.refused('E_BAD_SHAPE', world.read({ encoding: 'klingon' }))).message).toContain('"klingon"')
  expect(textsOf(await world.read())).toEqual(['中文', 'a'])
})

test.each([
  ['someone converts the file to UTF-8', (world) => world.set('中文\r\na\r\n')],
  ['UTF-8 is named', (world) => (world.set('a\r\na\r\n'), world.read({ encoding: 'UTF8' }))],
])('a named encoding ends when %s', async (_name, end) => {
  const world = createWorld(GBK)
  await world.read({ encoding: 'gbk' })
  await end(world)
  await world.change({ from: 2, text: '茶' })
  expect(world.text()).toMatch(/\r\n茶\r\n$/)
})
