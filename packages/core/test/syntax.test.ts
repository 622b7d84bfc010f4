import { expect, onTestFinished, test, vi } from 'vitest'
import { anchorOf, codesOf, createWorld, PATH } from './world.ts'

/** Faults each line that holds a `!`. */
const fussy = {
  async check(path, _before, after) {
    const lines = Buffer.from(after).toString().split('\n')
    const errors = lines.flatMap((text, line) => (text.includes('!') ? [{ line, message: 'Unexpected !' }] : []))
    return path === PATH ? { errors } : undefined
  },
}

test('an error is written all the same, and warned of with rows that can be edited', async () => {
  const world = createWorld('a\nb\n', { syntax: fussy })
  const [from] = await world.anchors({ limit: 1 })
  const result = await world.edit({ from, text: 'a!' })
  expect(result.text).toMatch(/\[W_SYNTAX\] file.txt line 1: Unexpected !\n...│a!\n...│b$/)
  expect([world.text(), result.text.includes('syntax ok')]).toEqual(['a!\nb\n', false])
  await world.replace(anchorOf({ rows: result.printedRows }, 'b'), anchorOf({ rows: result.printedRows }, 'b'), 'B')
})

test('only a file that was checked is called ok', async () => {
  const world = createWorld('a\n', { syntax: fussy })
  const { text } = await world.change({ from: 1, text: 'b' }, { path: 'other', text: 'c' })
  expect(text.match(/^.*syntax ok$/gm)).toEqual([`Edited ${PATH}: +1 -1, syntax ok`])
})

test('an error that the file already had is in its heading, and is no warning', async () => {
  const check = async () => ({ errors: [{ line: 1, message: 'Unexpected !', isOld: true }] })
  const result = await createWorld('a\n!\n', { syntax: { check } }).change({ from: 1, text: 'b' })
  expect(result.text).toContain('+1 -1, still broken at line 2: Unexpected !')
  expect(codesOf(result)).toEqual([])
})

test('a proposal has the warning before anything is written', async () => {
  const world = createWorld('a\n', { syntax: fussy })
  const confirm = vi.fn(async () => {})
  await world.agent('main', { confirm }).change({ from: 1, text: '!' })
  expect(codesOf(confirm.mock.calls[0][1])).toEqual(['W_SYNTAX'])
})

test.each([
  ['throws', () => expect.unreachable()],
  ['never answers', () => new Promise(() => {})],
])('a checker that %s does not cost the edit', async (_name, check) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const world = createWorld('a\n', { syntax: { check } })
  world.afterWrite = () => vi.runAllTimers()
  const { text } = await world.change({ from: 1, text: 'b' })
  expect([world.text(), text.includes('syntax')]).toEqual(['b\n', false])
})

test('counted brackets are not called syntax', async () => {
  const world = createWorld('a\n', { syntax: { check: async () => ({ errors: [], bracketsOnly: true }) } })
  expect((await world.change({ from: 1, text: 'b' })).text).toContain('+1 -1, brackets ok\n')
})

test('a file past the size that the checker states is not passed to it', async () => {
  const check = vi.fn()
  await createWorld('a\n', { syntax: { check, maxBytes: 4 } }).change({ from: 1, text: 'longer' })
  expect(check).not.toHaveBeenCalled()
})
