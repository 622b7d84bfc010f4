import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { createFolder } from './folder.ts'
import { anchorOf, codesOf, createWorld, numbered, PATH, textsOf } from './world.ts'

const all = (old, text, more) => ({ old, text, all: true, ...more })

// prettier-ignore
test.each([
  ['all, in a file', 'a a\r\nb\r\na', [all('a', '$&')], '$& $&\r\nb\r\n$&'],
  ['all, in a range', 'a\na\na\n', [all('a', 'x', { from: 2, to: 3 })], 'a\nx\nx\n'],
  ['all, of whole words', 'id ids $id id_ éid id.id 𝒳id\n', [all('id', 'key', { word: true })], 'key ids $key id_ éid key.key 𝒳id\n'],
  ['all, of a word that ends in punctuation', 'f(x) if(x)\n', [all('f(', 'g(', { word: true })], 'g(x) if(x)\n'],
  ['all, of text that could overlap itself', 'aaaaa\n', [all('aa', 'b')], 'bba\n'],
  ['all, across lines', 'a\r\nb\r\na\r\nb\r\n', [all('a\nb', 'c')], 'c\r\nc\r\n'],
  ['all, twice, as a swap', 'a b\n', [all('a', 'b'), all('b', 'a')], 'b a\n'],
  ['all, beside an edit that removes one', 'f()\nf(1)\nf(2)\n', [all('f', 'g'), { from: 2, text: 'h(1)' }, { from: 3, old: 'f(2', text: 'g(2, 3' }], 'g()\nh(1)\ng(2, 3)\n'],
  ['all, in a file with lone CRs', 'a\rb\ra\r', [all('a', 'x')], 'x\rb\rx\r'],
  ['all, of several lines from one anchor', 'a\nb\na\nb\n', [all('a\nb', 'x', { from: 1 })], 'x\na\nb\n'],
  ['all, that joins lines across a blank one', 'a\n\nb\nc\n', [all('\n', '')], 'abc\n'],
  ['all, beside an edit that types a new name which holds the old', 'get()\nget\n', [all('get', 'getOne'), { from: 1, text: 'getOne(1)' }], 'getOne(1)\ngetOne\n'],
  ['a wrap with spaces', 'f:\n  a\n\n  \n  b\n', [{ before: 2, text: '  try:' }, { from: 2, to: 5, indent: 2 }, { after: 5, text: '  end' }], 'f:\n  try:\n    a\n\n  \n    b\n  end\n'],
  ['a wrap with tabs and CRLF', '\ta\r\n\t\tb\r\n', [{ from: 1, to: 2, indent: 1 }, { before: 1, text: '\t{' }, { after: 2, text: '\t}' }], '\t{\r\n\t\ta\r\n\t\t\tb\r\n\t}\r\n'],
  ['an indent of top-level lines in a file of tabs', '/**\n * a\n */\nx\nf {\n\ty\n}\n', [{ from: 1, to: 4, indent: 1 }], '\t/**\n\t * a\n\t */\n\tx\nf {\n\ty\n}\n'],
  ['an indent after a BOM', '\uFEFFa\nb', [{ from: 1, to: 2, indent: 2 }], '\uFEFF  a\n  b'],
  ['an unwrap', '{\n  a\n\n    b\n}\n', [{ from: 1, text: '' }, { from: 2, to: 4, indent: -2 }, { from: 5, text: '' }], 'a\n\n  b\n'],
  ['an indent and a rename', 'a\n a\n', [all('a', 'b'), { from: 1, to: 2, indent: 1 }], ' b\n  b\n'],
  ['a move down', 'a\nb\nc\n', [{ from: 1, move_to: { after: 2 } }], 'b\na\nc\n'],
  ['a move of the last line, which has no ending', 'a\r\nb\r\nc', [{ from: 3, move_to: { before: 1 } }], 'c\r\na\r\nb'],
  ['a move to the end', 'a\nb\nc', [{ from: 1, to: 2, move_to: {} }], 'c\na\nb'],
  ['a move that indents', 'x\nf:\n  y\n', [{ from: 1, move_to: { after: 3 }, indent: 2 }], 'f:\n  y\n  x\n'],
  ['a move that carries a rename', 'f()\nb\nf\n', [{ from: 1, move_to: { after: 2 } }, all('f', 'g')], 'b\ng()\ng\n'],
  ['a copy', 'a\nb\n', [{ from: 1, to: 2, copy_to: { after: 1 } }], 'a\na\nb\nb\n'],
  ['an old that runs on past from', 'a\nb\nc\n', [{ from: 1, old: 'a\nb', text: 'x' }], 'x\nc\n'],
  ['an old that adds the final newline', 'a\nb', [{ from: 2, old: 'b', text: 'b\n' }], 'a\nb\n'],
  ['an old that adds a last line and its newline', 'a\r\nb', [{ from: 2, old: 'b', text: 'B\nc\n' }], 'a\r\nB\r\nc\r\n'],
  ['an old that empties a last line with no ending', 'a\nb', [{ from: 2, old: 'b', text: '' }], 'a\n'],
  ['two insertions into an empty file', '', [{ after: 1, text: 'b\n' }, { before: 1, text: 'a' }], 'a\nb\n'],
])('%s', async (_name, before, edits, after) => {
  const world = createWorld(before)
  await world.read()
  const result = await world.change(...edits)
  expect([world.text(), world.writes, codesOf(result)]).toEqual([after, 1, []])
  await world.undo()
  expect(world.text()).toBe(before)
})

// prettier-ignore
test.each([
  ['a move into a new file, under its header', { a: 'x\r\nf\r\ng' }, [{ path: 'a', from: 2, to: 3, move_to: { path: 'd/b' } }, { path: 'd/b', text: 'head\r\n\r\n' }], { a: 'x', 'd/b': 'head\r\n\r\nf\r\ng\r\n' }],
  ['a move that takes the endings of where it lands', { a: 'x\r\nf\r\n', b: 'y\nz\n' }, [{ path: 'a', from: 2, move_to: { path: 'b', after: 1 } }], { a: 'x\r\n', b: 'y\nf\nz\n' }],
  ['a move to the end of a file that was never read', { a: 'x\nf\n', b: 'y' }, [{ path: 'a', from: 2, move_to: { path: 'b' } }], { a: 'x\n', b: 'y\nf' }],
  ['a move of every line', { a: '\uFEFFx\r\n' }, [{ path: 'a', from: 1, move_to: { path: 'b' } }], { a: '\uFEFF', b: 'x\r\n' }],
  ['two files that exchange lines', { a: '1\n2\n', b: '3\n4\n' }, [{ path: 'a', from: 1, move_to: { path: 'b' } }, { path: 'b', from: 1, move_to: { path: 'a' } }], { a: '2\n3\n', b: '4\n1\n' }],
  ['a copy that is indented as its new file is', { a: 'x\n', b: '{\n\ty\n}\n' }, [{ path: 'a', from: 1, copy_to: { path: 'b', after: 2 }, indent: 1 }], { a: 'x\n', b: '{\n\ty\n\tx\n}\n' }],
  ['new files, exactly as sent', { a: 'x\n' }, [{ path: 'b', text: '1\r\n2\n3' }, { path: 'c', text: '' }, { path: 'a', from: 1, text: 'y' }], { a: 'y\n', b: '1\r\n2\n3', c: '' }],
])('%s, undone from any of its files', async (_name, before, edits, after) => {
  for (const path of Object.keys(after).filter((name) => after[name] !== before[name])) {
    const world = createWorld(before)
    await world.change(...edits)
    expect(world.texts()).toEqual(after)
    world.restart()
    await world.undo(path)
    expect(world.texts()).toEqual(before)
  }
})

// prettier-ignore
test.each([
  ['all that finds nothing', [all('b', 'x', { word: true })], 'E_BAD_OP', 'does not occur there as a whole word'],
  ['all of a name that another edit types again', [all('a', 'x'), { from: 1, text: 'a + 1' }], 'E_BAD_OP', 'overlaps'],
  ['removing indentation that is not there', [{ from: 1, to: 2, indent: -1 }], 'E_BAD_OP', 'Line 1 does not start with 1 space'],
  ['an indent of a line that an old deletes', [{ from: 2, to: 3, indent: 1 }, { from: 2, old: ' bc\n', text: '' }], 'E_BAD_OP', 'Indent only the lines'],
  ['an indent of a line that an old joins to another', [{ from: 2, indent: 1 }, all('a\n', 'a')], 'E_BAD_OP', 'overlaps'],
  ['an old that lost its quotes', [{ from: 1, old: 0, text: '1' }], 'E_BAD_SHAPE', '"edits[0].old" must be a string'],
  ['a missing file along with the other faults', [{ path: 'b', from: 'abc', text: 'x' }, all('z', '')], 'E_NOT_FOUND', '2 of 2 edit(s) failed'],
  ['a move into itself', [{ from: 1, to: 3, move_to: { after: 1 } }], 'E_BAD_OP', 'into themselves'],
  ['a move of a line that is replaced', [{ from: 1, move_to: {} }, { from: 1, text: 'x' }], 'E_BAD_OP', 'Change lines that move with'],
  ['a move of edits that overlap', [{ from: 2, move_to: {} }, { from: 2, old: 'bc', text: '' }, { from: 2, old: 'c', text: '' }], 'E_BAD_OP', 'overlaps'],
  ['creating a file that exists', [{ path: PATH, text: 'x' }], 'E_BAD_OP', 'already exists'],
  ['creating a file twice', [{ path: 'b', text: 'x' }, { path: 'b', text: 'y' }], 'E_BAD_OP', 'Another edit creates'],
  ['creating a file within another', [{ path: 'b', text: 'x' }, { path: 'b/c', text: 'y' }], 'E_BAD_OP', 'b would be a file'],
  ['an anchor in a missing file', [{ from: 1, move_to: { path: 'b', after: 'abc' } }], 'E_NOT_FOUND', 'b does not exist'],
  ['a move to two places', [{ from: 1, move_to: { after: 2, before: 3 } }], 'E_BAD_SHAPE', 'not both'],
])('refuses %s', async (_name, edits, code, message) => {
  const world = createWorld('a\n bc\nd\n')
  await world.read()
  expect((await world.refused(code, world.change(...edits))).message).toContain(message)
})

test('a row of an outline is taken for its anchor, and its prefix is not written', async () => {
  const world = createWorld({ 'a.py': `def f():\n${numbered(200, '  x =')}` })
  const [row] = /^1-201 .*$/m.exec((await world.read({ path: 'a.py', outline: true })).text)
  const result = await world.edit({ path: 'a.py', from: row, text: row.replace('f()', 'g()') })
  expect([world.text('a.py').split('\n')[0], codesOf(result)]).toEqual([
    'def g():',
    ['E_BAD_REF', 'E_BARE_HASH_PREFIX'],
  ])
})

test('copies that would pass the size limit are refused before they are built', async () => {
  const world = createWorld(`${'x'.repeat(3_000_000)}\n`)
  const [from] = await world.anchors()
  await world.refused('E_FILE_TOO_LARGE', world.edit(...Array(200).fill({ from, copy_to: {} })))
})

test('each file that could not be written is listed under its own edit', async () => {
  const world = createWorld({ a: 'a\n', b: 'b\n', c: 'c\n' })
  const pending = world.change(
    ...Object.entries({ a: 'A', b: '', c: '' }).map(([path, text]) => ({ path, from: 1, text })),
  )
  expect((await world.refused('E_WOULD_EMPTY', pending)).message).toMatch(/edits\[1\].* b: .*\nedits\[2\].* c: /)
})

test('swapping two lines warns of no duplicate', async () => {
  const world = createWorld('a\nb\n')
  expect(codesOf(await world.change({ from: 1, text: 'b' }, { from: 2, text: 'a' }))).toEqual([])
})

test('an ambiguous old is shown where it occurs, also deep in a long line', async () => {
  const world = createWorld(`${'x'.repeat(60_000)} one(f) ${'y'.repeat(9000)} two(f)\n`)
  const { message } = await world.refused('E_BAD_OP', world.change({ from: 1, old: '(f)', text: '' }))
  expect(message).toMatch(/line 1 at "x+ one\(f\) y+", line 1 at "y+ two\(f\)"/)
})

test('lines that are not UTF-8 are not copied as U+FFFD', async () => {
  const world = createWorld(Buffer.from('caf\xe9\n', 'latin1'))
  await world.refused('E_NOT_UTF8', world.change({ from: 1, copy_to: { path: 'b' } }))
})

test('a host that cannot delete empties a created file on undo, and says so', async () => {
  const world = createWorld('a\n', { canRemove: false })
  await world.edit({ path: 'b', text: 'x\n' })
  expect((await world.undo('b')).text).toContain('cannot delete files')
  expect(world.text('b')).toBe('')
})

describe('the seen guard', () => {
  test('all shows just the lines that were not seen, and the same call then lands', async () => {
    const world = createWorld('f\nx\nf(1)\ny\nf(2)\n')
    await world.read({ limit: 1 })
    const refusal = await world.refused('E_RANGE_STALE', world.edit(all('f', 'g')))
    expect([textsOf(refusal), refusal.message]).toEqual([
      ['f(1)', 'f(2)'],
      expect.stringContaining('same call will now work'),
    ])
    await world.edit(all('f', 'g'))
    expect(world.text()).toBe('g\nx\ng(1)\ny\ng(2)\n')
  })

  test('all promises nothing while some kinds of line do not fit, and gets there in turns', async () => {
    const world = createWorld(numbered(600, `${'long '.repeat(15)}`).replaceAll('\n', ' f\n'))
    expect((await world.refused('E_RANGE_STALE', world.edit(all('f', 'g')))).message).not.toContain('will now work')
    expect((await world.refused('E_RANGE_STALE', world.edit(all('f', 'g')))).message).toContain('will now work')
    expect((await world.edit(all('f', 'g'))).text).toBe(`Edited ${PATH}: +600 -600, 600 replaced`)
  })

  test.each([{ indent: 2 }, { move_to: {} }, { copy_to: {} }])('%j needs its ends seen, and no more', async (form) => {
    const world = createWorld('a\nb\nc\nd\n')
    const [from] = await world.anchors({ limit: 1 })
    const [to] = await world.agent('other').anchors({ offset: 3, limit: 1 })
    await world.refused('E_RANGE_STALE', world.edit({ from, to, ...form }))
    await world.edit({ from, to, ...form })
  })

  test.each([{ text: '' }, { old: 'b', text: 'x' }])('%j needs its whole range seen', async (form) => {
    const world = createWorld('a\nb\nc\nd\n')
    const [[from], [to]] = [await world.anchors({ limit: 1 }), await world.anchors({ offset: 3, limit: 1 })]
    const { message } = await world.refused('E_RANGE_STALE', world.edit({ from, to, ...form }))
    expect(message).toMatch(/Line 2 was never shown to you.*same call will now work/)
    await world.edit({ from, to, ...form })
  })

  // prettier-ignore
  test.each([
    ['an overlap', ([a, b, c]) => [{ from: a, to: b, text: 'x' }, { from: b, to: c, text: 'y' }]],
    ['an old that is not there', ([a]) => [{ from: a, old: 'z', text: '' }]],
    ['an emptied file', ([a, , c]) => [{ from: a, to: c, text: '' }]],
  ])('promises nothing if %s would refuse the same call', async (_name, editsAt) => {
    const world = createWorld('a\nb\nc\n')
    const edits = editsAt(await world.agent('parent').anchors())
    expect((await world.refused('E_RANGE_STALE', world.edit(...edits))).message).not.toContain('same call')
  })

  /** Sends the call in one step after another: it is to land just after the promise, and not at the first retry. */
  async function expectTwoRefusals(world, ...edits) {
    const send = (step) => world.agent('main', { step }).edit(...edits)
    expect((await world.refused('E_RANGE_STALE', send('1'))).message).toContain('shows the rest')
    expect((await world.refused('E_RANGE_STALE', send('2'))).message).toContain('will now work')
    await send('3')
  }

  test('promises a move only once both of its ends were shown', async () => {
    const world = createWorld(numbered(20))
    const anchors = await world.agent('parent').anchors()
    await expectTwoRefusals(world, { from: anchors[0], move_to: { after: anchors[19] } })
  })

  test('promises a long range only once each removal from it was shown', async () => {
    const content = numbered(1500, 'long '.repeat(8))
    const world = createWorld(content)
    const anchors = [...(await world.anchors({ limit: 750 })), ...(await world.anchors({ offset: 751 }))]
    world.set(content.replace(/.* 10\n/, '').replace(/.* 1400\n/, ''))
    await expectTwoRefusals(world, { from: anchors[1], to: anchors.at(-1), text: 'x' })
  })

  test('promises nothing of a row that the rows of other files left no room to show whole', async () => {
    const world = createWorld({ a: numbered(400, 'y'.repeat(90)), b: `${'z'.repeat(20_000)}\n` })
    const parent = world.agent('parent')
    const [a, b] = [await parent.anchors({ path: 'a' }), await parent.anchors({ path: 'b' })]
    await expectTwoRefusals(
      world,
      { path: 'a', from: a[0], to: a.at(-1), text: 'x' },
      { path: 'b', from: b[0], text: 'x' },
    )
  })

  test('a range too long for one refusal is promised to work once its unseen lines were shown', async () => {
    const world = createWorld(numbered(1500, 'long '.repeat(8)))
    const [from] = await world.anchors({ limit: 800 })
    const to = (await world.anchors({ offset: 802 })).at(-1)
    const { message } = await world.refused('E_RANGE_STALE', world.edit({ from, to, text: 'x' }))
    expect(message).toContain('will now work')
    await world.edit({ from, to, text: 'x' })
  })

  test('a retry is not promised past a line that only a read has the room to show', async () => {
    const world = createWorld(`a\nb\n${'z'.repeat(20_000)}\nc\n`)
    const [[from], [to]] = [await world.anchors({ limit: 1 }), await world.anchors({ offset: 4 })]
    const narrow = world.agent('main', { resultLimit: { bytes: 9000, lines: 200 } })
    const { message } = await world.refused('E_RANGE_STALE', narrow.edit({ from, to, text: 'x' }))
    expect(message).toMatch(/Line 3 is too long.*unless hashline_read shows it whole.$/m)
    await world.read()
    await narrow.edit({ from, to, text: 'x' })
  })

  test('an old does not run on into lines that were not seen', async () => {
    const world = createWorld('a\nb\n')
    const [from] = await world.anchors({ limit: 1 })
    await world.refused('E_RANGE_STALE', world.edit({ from, old: 'a\nb', text: 'x' }))
  })

  test('a clipped line that was moved is still only partly seen', async () => {
    const world = createWorld(`${'x'.repeat(60_000)}\nb\n`)
    const { rows } = await world.change({ from: 1, move_to: {} })
    await world.refused('E_RANGE_STALE', world.edit({ from: rows.find((row) => row.clipped).anchor, text: 'gone' }))
  })
})

describe('the result', () => {
  test('gives counts and the ends of each hunk, while rows and diff are whole', async () => {
    const world = createWorld({ [PATH]: numbered(12), other: 'f f\n' })
    const old = await world.anchors()
    await world.read({ path: 'other' })
    const result = await world.edit(
      { from: old[0], text: 'one\ntwo\nthree' },
      { from: old[3], to: old[7], text: '' },
      { path: 'other', ...all('f', 'g') },
      { path: 'new', text: 'only\n' },
    )
    const at = (text) => `${anchorOf(result, text)}│${text}`
    expect(result.text.split('\n')).toEqual([
      `Edited ${PATH}: +3 -6`,
      'lines 1-3:',
      `+${at('one')}`,
      `+${at('three')}`,
      'line 6, 5 removed:',
      `-${old[3]}│line 4`,
      `-${old[7]}│line 8`,
      'Edited other: +1 -1, 2 replaced',
      'Created new: +1',
      `+${at('only')}`,
    ])
    expect(result.printedRows.map((row) => row.text)).toEqual(['one', 'three', 'only'])
    expect(result.diff.hunks.map(({ path }) => path)).toEqual([PATH, PATH, 'other', 'new'])
    await world.edit(
      { from: anchorOf(result, 'two'), text: '2' },
      { path: 'other', from: anchorOf(result, 'g g'), text: 'h' },
    )
  })

  test('of an undo of several files has only their counts, and the old anchors work again', async () => {
    const world = createWorld({ a: 'a\n', b: 'b\n' })
    const [from] = await world.anchors({ path: 'a' })
    await world.change({ path: 'a', from, text: 'A' }, { path: 'b', from: 1, text: 'B' })
    const { text, rows } = await world.undo('a')
    expect([text.split('\n').length, rows[0].anchor]).toEqual([2, from])
    await world.edit({ path: 'a', from, text: 'again' })
  })

  test('takes an indented range as one hunk', async () => {
    const world = createWorld('a\n\nb\n\nc\n')
    expect((await world.change({ from: 1, to: 5, indent: 1 })).text).toMatch(/^.*\nlines 1-5:\n\+...│ a\n\+...│ c$/)
  })

  test.each(['edit', 'replace'])('of %s shows a change that lies deep in a long line', async (tool) => {
    const line = `${'x'.repeat(20_000)} old ${'y'.repeat(20_000)}`
    const world = createWorld(`${line}\n`)
    const [from] = await world.anchors()
    const pending =
      tool === 'edit'
        ? world.edit({ from, old: 'old', text: 'new' })
        : world.replace(from, from, line.replace('old', 'new'))
    expect((await pending).text).toMatch(/\+...│…x+ new y+…/)
  })

  test.each([{}, { dryRun: true }])('of a huge change fits the limit of its host (%j)', async (extra) => {
    const names = Array.from({ length: 200 }, (_, index) => `${'folder/'.repeat(10)}${index}`)
    const world = createWorld({})
    const agent = world.agent('main', { resultLimit: { bytes: 9000, lines: 150 }, ...extra })
    const results = [await agent.edit(...names.map((path) => ({ path, text: numbered(100, 'words '.repeat(20)) })))]
    if (!extra.dryRun) results.push(await agent.undo(names[0]))
    for (const { text, files } of results) {
      expect([Buffer.byteLength(text) <= 9000, text.split('\n').length <= 150, files.length]).toEqual([true, true, 200])
    }
  })
})

describe('a folder', () => {
  function setUp(files) {
    const folder = createFolder(files)
    const { editor, call } = folder
    const rename = () => editor.edit({ edits: [{ path: '.', ...all('oldName', 'newName', { word: true }) }] }, call)
    return { folder, editor, call, rename }
  }

  test('is renamed through in one call, as far as a search covers it, and undone in one', async () => {
    const kept = { '.gitignore': 'dist\n', 'dist/a.js': 'oldName\n', 'c.bin': 'oldName\0', 'd.js': 'oldNames\n' }
    const before = { 'a.js': '\toldName()\r\n', 'src/b.js': '\uFEFFoldName, oldName', ...kept }
    const { folder, editor, call, rename } = setUp(before)
    const contents = () => Object.fromEntries(Object.keys(before).map((name) => [name, folder.text(name)]))
    await editor.grep({ pattern: 'oldName' }, call)
    await rename()
    expect(contents()).toEqual({ 'a.js': '\tnewName()\r\n', 'src/b.js': '\uFEFFnewName, newName', ...kept })
    await editor.undo({ path: 'src/b.js' }, call)
    expect(contents()).toEqual(before)
  })

  test('has lines replaced in each file as if it had been named, whatever ends them', async () => {
    const { folder, editor, call } = setUp({ crlf: 'k\r\nx\r\ny\r\n', cr: 'k\rx\ry\r', unended: 'k\nx\ny' })
    const remove = () => editor.edit({ path: '.', edits: [all('x\ny\n', '')] }, call)
    await expect(remove()).rejects.toThrow('will now work')
    await remove()
    expect(['crlf', 'cr', 'unended'].map(folder.text)).toEqual(['k\r\n', 'k\r', 'k'])
  })

  test('names a file whose encoding could hide the text, and covers it once that is named', async () => {
    const { folder, editor, call } = setUp({ 'a.txt': '文\n', 'gbk.txt': Buffer.from('cec40a', 'hex') })
    const rename = () => editor.edit({ path: '.', edits: [all('文', '中')] }, call)
    await editor.read({ path: 'a.txt' }, call)
    expect((await rename()).text).toMatch(/\[E_NOT_UTF8\].*: gbk.txt\./)
    await expect(rename()).rejects.toThrow('gbk.txt. Name the encoding')
    await editor.read({ path: 'gbk.txt', encoding: 'gbk' }, call)
    await rename()
    expect(readFileSync(folder.at('gbk.txt'), 'hex')).toBe('d6d00a')
  })

  test('that was not searched first is refused in one line, with the rows of each file', async () => {
    const { rename } = setUp({ 'a.js': 'oldName\n', 'b.js': 'oldName\n' })
    await expect(rename()).rejects.toThrow(
      /^[^\n]* in 2 file.*Lines that[^\n]*\n\n.*a.js line 1\n...│oldName\nb.js line 1\n/,
    )
    expect((await rename()).files).toHaveLength(2)
  })

  test.each([
    ['200 files', Object.fromEntries(Array.from({ length: 201 }, (_, index) => [`${index}.js`, 'oldName\n']))],
    ['2000 occurrences', { 'a.js': 'oldName\n'.repeat(1000), 'b.js': 'oldName '.repeat(1001) }],
  ])('is refused past %s', async (limit, files) => {
    await expect(setUp(files).rename()).rejects.toThrow(`more than ${limit}`)
  })
})
