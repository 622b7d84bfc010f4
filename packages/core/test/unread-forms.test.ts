import { describe, expect, test } from 'vitest'
import { anchorText, planText } from '../src/index.ts'
import { anchorOf, createWorld, numbered, PATH, textsOf } from './world.ts'

describe('old with no anchor', () => {
  test('replaces the one occurrence in a file that was never read', async () => {
    const world = createWorld('a\r\nb = 1\r\nc\r\n')
    await world.edit({ old: '1\nc', text: '2\nC' })
    expect(world.text()).toBe('a\r\nb = 2\r\nC\r\n')
  })

  test('is refused with the rows of several, one of which then serves', async () => {
    const world = createWorld(`x\n${numbered(9)}y x\n`)
    const refusal = await world.refused('E_BAD_OP', world.edit({ old: 'x', text: 'z' }))
    await world.edit({ from: anchorOf(refusal, 'y x'), old: 'x', text: 'z' })
    expect(world.text()).toBe(`x\n${numbered(9)}y z\n`)
  })

  test('that differs in white space gets the row that was probably meant', async () => {
    const world = createWorld('a\n\tb = 1\n')
    expect(textsOf(await world.refused('E_BAD_OP', world.edit({ old: '  b=1', text: 'z' })))).toEqual(['\tb = 1'])
  })

  test.each([
    ['brought it', 'a\nb\n', 'a\nb\nmine x\n'],
    ['took the one that was seen', 'x\nb\ntwin x\n', 'y\nb\ntwin x\n'],
  ])('is refused once if an outside change %s', async (_name, seen, changed) => {
    const world = createWorld(seen)
    await world.read({ limit: 2 })
    world.set(changed)
    await world.refused('E_RANGE_STALE', world.edit({ old: 'x', text: 'z' }))
    await world.edit({ old: 'x', text: 'z' })
    expect(world.text()).toBe(changed.replace('x', 'z'))
  })

  test('is refused once if an outside change took its twin, though both were seen', async () => {
    const world = createWorld('[north]\nx = 3\n[south]\nx = 3\n')
    await world.read()
    world.set('[north]\n[south]\nx = 3\n')
    await world.refused('E_RANGE_STALE', world.edit({ old: 'x = 3', text: 'x = 5' }))
    await world.edit({ old: 'x = 3', text: 'x = 5' })
  })

  test('is not held up by a change from before the agent looked, or elsewhere', async () => {
    const world = createWorld('a\nb\n')
    await world.agent('other').read()
    world.set('a\nb\nx\n')
    await world.read({ limit: 1 })
    world.set('a\nmine\nb\nx\n')
    await world.edit({ old: 'x', text: 'z' })
    expect(world.text()).toBe('a\nmine\nb\nz\n')
  })
})

describe('regex', () => {
  const replaced = (content, regex, text) => planText(anchorText(content), [{ regex, text, all: true }]).content

  test.each([
    ['f(a, b)\r\nf(c, d)', String.raw`f\((\w+), (\w+)\)$`, 'g($2, $1)', 'g(b, a)\r\ng(d, c)'],
    ['ab\n', '(?P<first>a)(?<second>b)', '$second${first}${1}x$0$&$$1 $total ${x}', 'baaxabab$1 $total ${x}\n'],
    ['a\n\nb\n', '^', '// ', '// a\n// \n// b\n'],
    ['a\nb\n', '.*', '<$0>', '<a>\n<b>\n'],
    ['a  \n  b\n', String.raw`\s+`, '_', 'a_\n_b\n'],
    ['a\r\ndrop\r\nb\r\n', String.raw`^drop\n`, '', 'a\r\nb\r\n'],
    ['a\nb\nc\n', String.raw`a\r\nb`, 'ab', 'ab\nc\n'],
    ['café 用户 ٣\n', String.raw`\b[\w]+\b`, '<$0>', '<café> <用户> <٣>\n'],
    ['caf café écaf é\n', String.raw`\b(c|caf)\b`, '<$1>', '<caf> café écaf é\n'],
    ['😀a 😀A\n', String.raw`(?i)\u{1F600}(a)`, '$1', 'a A\n'],
    ['é café\n', String.raw`(c|caf|café)\b`, '<$1>', 'é <café>\n'],
    ['é 😀 用户\n\né\n', String.raw`\b`, '|', '|é| 😀 |用户|\n\n|é|\n'],
    ['é\n\né (0a1)\n', String.raw`\b\n+^\w\b`, '-', 'é- (0a1)\n'],
    ['é\u00A0٣\n', String.raw`[^\W\d][^\S\n]`, '_', '_٣\n'],
    ['b\n', '(a)?b', '[$1]', '[]\n'],
  ])('in %j replaces %s with %j', (content, regex, text, expected) => {
    expect(replaced(content, regex, text)).toBe(expected)
  })

  test.each([
    ['(a', 'x', 'missing closing'],
    ['a(?=b)', 'x', 'look-around'],
    ['[a-z&&[^b]]', 'x', 'nested'],
    [String.raw`\<a\>`, 'x', 'not supported'],
    ['(a)', '$2', 'no group 2'],
    ['(a)', String.raw`\1`, 'write $1'],
  ])('%s with %j is refused', (regex, text, words) => {
    expect(() => replaced('ab\n', regex, text)).toThrow(words)
  })

  test('is not written after a wait in which its file changed, since it may now find more', async () => {
    const world = createWorld('f(1)\n')
    const agent = world.agent('main', { confirm: async () => world.set('f(1)\nf(2)\n') })
    await world.refused('E_RANGE_STALE', agent.edit({ regex: String.raw`f\(`, text: 'g(', all: true, count: 1 }))
  })

  test('that would make a backtracking engine hang is answered', () => {
    expect(() => replaced(`${'a'.repeat(5000)}!\n`, '^(a+)+$', 'x')).toThrow('does not occur')
  })
})

test.each([
  ['run.sh', 'total=1\necho "$total" subtotal\n', 'sum=1\necho "$sum" subtotal\n'],
  ['a.php', '$total = total();\n', '$sum = sum();\n'],
  ['a.js', 'total($total, total$)\n', 'sum($total, total$)\n'],
])('word knows whether $ is part of a name in %s', async (path, content, expected) => {
  const world = createWorld({ [path]: content })
  await world.read({ path })
  await world.edit({ path, old: 'total', text: 'sum', all: true, word: true })
  expect(world.text(path)).toBe(expected)
})

describe('occurrences that were not shown', () => {
  const calls = Array.from({ length: 300 }, (_, at) => `const v${at} = load(${at})\n`).join('')
  const content = `${calls}function load(id) {}\nlog("load")\nlog("load")\n`
  const rename = { old: 'load', text: 'get', all: true }

  test('come by kind, the rarest first, and the same call then lands', async () => {
    const world = createWorld(content)
    const { message } = await world.refused('E_RANGE_STALE', world.edit(rename))
    expect(message.replaceAll(/^...│/gm, '').split('\n').slice(2)).toEqual([
      'file.txt line 301',
      'function load(id) {}',
      String.raw`2 like "\"load\"": file.txt line 302`,
      'log("load")',
      '300 like "= load(": file.txt line 1',
      'const v0 = load(0)',
    ])
    expect(message).toMatch(/303 occurrence.*same call will now work/)
    await world.edit(rename)
    expect(world.text()).toBe(content.replaceAll('load', 'get'))
  })

  test('are asked about again after an outside change', async () => {
    const world = createWorld(content)
    await world.refused('E_RANGE_STALE', world.edit(rename))
    world.set(`${content}mine = load(1)\n`)
    await world.refused('E_RANGE_STALE', world.edit(rename))
  })

  test.each([{}, { vet: async () => {} }, { dryRun: true }])(
    'need only the right count, and the result of a call with %j has their kinds',
    async (fields) => {
      const world = createWorld(content)
      const agent = world.agent('main', fields)
      expect((await world.refused('E_BAD_OP', world.agent('other').edit({ ...rename, count: 302 }))).message).toContain(
        'finds 303 occurrence(s), not 302',
      )
      const { text } = await agent.edit({ ...rename, count: 303 })
      expect(text).toMatch(/line 301\n.*function get\(id\).*300 like/s)
      expect(text.length).toBeLessThan(500)
      expect(world.text()).toBe(fields.dryRun ? content : content.replaceAll('load', 'get'))
    },
  )
})

describe('block', () => {
  const [first, second] = ['// One.\nfunction one() {\n  a()\n  b()\n}\n', 'function two() {\n  c()\n}\n']
  async function outlined(content = `${first}${second}`) {
    const world = createWorld({ 'a.js': content })
    const show = async (offset) => (await world.anchors({ path: 'a.js', offset, limit: 1 }))[0]
    const from = await show(2)
    return { world, show, block: (fields) => world.edit({ path: 'a.js', from, block: true, ...fields }) }
  }

  test.each([
    [{ text: '' }, { 'a.js': second }],
    [{ move_to: { path: 'b.js' } }, { 'a.js': second, 'b.js': first }],
    [{ copy_to: {} }, { 'a.js': first + second + first }],
    [{ indent: 1 }, { 'a.js': first.replaceAll(/^(?=.)/gm, ' ') + second }],
    [{ old: '()\n  b', text: '()\n  B' }, { 'a.js': first.replace('b(', 'B(') + second }],
  ])('takes the definition and its comment unread: %j', async (fields, expected) => {
    const { world, block } = await outlined()
    await block(fields)
    expect(world.texts()).toEqual(expected)
  })

  test('with "to" runs to the end of the definition there, but only where no text is lost', async () => {
    const { world, block, show } = await outlined(`${first}\n${second}end()\n`)
    const to = await show(7)
    await world.refused('E_BAD_SHAPE', block({ to, text: '' }))
    const { text } = await block({ to, move_to: { path: 'b.js' } })
    expect(text).toMatch(/^Edited a\.js: \+0 -9\nCreated b\.js: \+9\n\+\w{3}│\/\/ One\.\n\+\w{3}│}$/)
    expect(world.texts()).toEqual({ 'a.js': 'end()\n', 'b.js': `${first}\n${second}` })
  })

  test('is replaced by new text only once it has been seen', async () => {
    const { world, block } = await outlined()
    expect(textsOf(await world.refused('E_RANGE_STALE', block({ text: 'x' })))).toContain('// One.')
  })

  test.each([
    ['gained a line', (text) => text.replace('  b()', '  mine()\n  b()')],
    ['swallowed the next', (text) => text.replace('}\nfunction two() {\n', '')],
  ])('is refused once if it has %s since its row was shown, unless the row was shown again', async (_name, change) => {
    for (const looksAgain of [false, true]) {
      const { world, block, show } = await outlined(`${first}${second}end()\n`)
      world.set(change(world.text('a.js')), 'a.js')
      if (looksAgain) await show(2)
      else await world.refused('E_RANGE_STALE', block({ text: '' }))
      await block({ text: '' })
      expect(world.text('a.js')).not.toContain('one')
    }
  })

  test('is not held up by a change elsewhere', async () => {
    const { world, block } = await outlined()
    world.set(`top()\n\n${first}mine()\n${second}`, 'a.js')
    await block({ text: '' })
    expect(world.text('a.js')).toBe(`top()\n\nmine()\n${second}`)
  })

  test.each([
    ['No definition', 'a()\nb()\n'],
    ['seems to end', '\nfunction one() {\n  a(\n}\nfunction two() {}\n'],
  ])('is refused with "%s"', async (words, content) => {
    const { world, block } = await outlined(content)
    expect((await world.refused('E_BAD_OP', block({ text: '' }))).message).toContain(words)
  })
})

test('a move needs only its ends, and the lines between do not become seen', async () => {
  const world = createWorld(`${numbered(790)}rest\n`)
  const [from, to] = [...(await world.anchors({ limit: 1 })), ...(await world.anchors({ offset: 790, limit: 1 }))]
  const { printedRows, hadSeenWholeFile, touched } = await world.edit({ from, to, move_to: { path: 'new' } })
  expect([world.text('new'), world.text(PATH), hadSeenWholeFile, touched[1].isSeenWhole]).toEqual([
    numbered(790),
    'rest\n',
    false,
    false,
  ])
  await world.refused('E_RANGE_STALE', world.replace(printedRows[0].anchor, printedRows[1].anchor, 'x', 'new'))
})

test('a result sums up many files that only all changed, and shortens a long line that the model typed', async () => {
  const paths = ['a', 'b', 'c', 'd']
  const world = createWorld({ ...Object.fromEntries(paths.map((path) => [path, 'x x\n'])), [PATH]: 'old\n' })
  const long = `  ${'long '.repeat(10)}`
  const renames = paths.map((path) => ({ path, old: 'x', text: 'y', all: true }))
  for (const path of paths) await world.read({ path })
  const { text, rows } = await world.change({ from: 1, text: long }, ...renames)
  const anchor = anchorOf({ rows }, long)
  expect(text).toBe(`Edited ${PATH}: +1 -1\nline 1:\n+${anchor}│  long long long long …\nEdited 4 files: 8 replaced`)
  await world.edit({ from: anchor, text: 'new' })
  expect(world.text()).toBe('new\n')
})

test('a list of millions of edits is refused without being looked at', async () => {
  const world = createWorld('a\n')
  const edits = Array.from({ length: 1000 }, (_, index) =>
    index < 300
      ? { text: 'x' }
      : {
          get text() {
            return expect.unreachable()
          },
        },
  )
  await world.refused('E_BAD_SHAPE', world.editor.edit({ path: PATH, edits }, world.call))
  const { message } = await world.refused(
    'E_BAD_SHAPE',
    world.editor.edit({ path: PATH, edits: `[${'{},'.repeat(30_000)}` }, world.call),
  )
  expect(message).toContain('too long')
})
