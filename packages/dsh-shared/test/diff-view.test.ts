import { reviewFile } from '@hashline/core/diff'
import { describe, expect, test } from 'vitest'
import { colourRows } from '../src/client/diff/colours.ts'
import { keptRows, layOut, rowsOf } from '../src/client/diff/layout.ts'
import { findMoves } from '../src/client/diff/moves.ts'
import { markWords } from '../src/client/diff/word-marks.ts'
import { rightToLeftRuns } from '../src/client/right-to-left.ts'

/** Changed words go in brackets, and white space that is drawn becomes dots and arrows. */
const spell = (text, marks = []) =>
  marks.reduceRight((line, { range: [start, end], style }) => {
    const part = line.slice(start, end)
    const drawn = style === 'word' ? `[${part}]` : part.replaceAll(' ', '·').replaceAll('\t', '→')
    return line.slice(0, start) + drawn + line.slice(end)
  }, text)

describe('word marks', () => {
  const long = 'word '.repeat(50)
  const hash = '0123456789abcdef'.repeat(2)
  test.each([
    ['one word of a long line', [`${long}[old] ${long}`], [`${long}[new] ${long}`]],
    ['a tab that becomes spaces', ['→cc main.c'], ['····cc main.c']],
    ['trailing space', ['a = 1'], ['a = 1··']],
    ['a blank line that gains spaces', [''], ['··']],
    ['neighbouring words as one', ['let a = [one two] + rest'], ['let a = [three four] + rest']],
    ['one digit of a hash', [`${hash}[1]${hash}`], [`${hash}[2]${hash}`]],
    ['one Chinese character', ['// 运费为[五]元'], ['// 运费为[七]元']],
    ['a whole emoji', ['say("[😀]")'], ['say("[😁]")']],
    ['lines that were wrapped', ['run(a)', 'stop(b)'], ['try {', '··run(a)', '··stop(b)', '} finally {}']],
    ['nothing in unrelated lines', ['return total'], ['throw new Error("x")']],
  ])('mark %s', (_what, ...expected) => {
    const plain = (line) => line.replaceAll(/[[\]]/g, '').replaceAll('·', ' ').replaceAll('→', '\t')
    const [removed, added] = expected.map((lines) => lines.map(plain))
    const marks = markWords(removed, added)
    expect([
      removed.map((line, index) => spell(line, marks.removed[index])),
      added.map((line, index) => spell(line, marks.added[index])),
    ]).toEqual(expected)
  })

  test('a new line shows its spaces among lines that start with tabs', () => {
    const file = reviewFile({ path: 'Makefile', before: 'all:\n\tcc\n', after: 'all:\n\tcc\n    strip\n' })
    const { text, marks } = rowsOf(layOut(file).blocks[0]).at(-1)
    expect(spell(text, marks)).toBe('····strip')
  })
})

test('however near two hunks are, each line is drawn or hidden once, under its own numbers', () => {
  const before = Array.from({ length: 24 }, (_, n) => `line ${n}`)
  for (let second = 4; second < 24; second++) {
    const after = before.toSpliced(second, 1).toSpliced(2, 1, 'new', 'newer')
    const [oldText, newText] = [before, after].map((lines) => `${lines.join('\n')}\n`)
    const { blocks, lastGap } = layOut(reviewFile({ path: 'a.txt', before: oldText, after: newText }))
    const hidden = ({ start, end, shift }) =>
      before.slice(start - 1, end - 1).map((text, n) => ({ oldLine: start + n, newLine: start + n + shift, text }))
    const rows = [...blocks.flatMap((block) => [...hidden(block.gap), ...rowsOf(block)]), ...hidden(lastGap)]
    const side = (key) => rows.filter((row) => row[key]).map((row) => [row[key], row.text])
    const numbered = (lines) => lines.map((text, n) => [n + 1, text])
    expect([side('oldLine'), side('newLine')]).toEqual([numbered(before), numbered(after)])
  }
})

test.each([
  ['mv שלום עולם', 'word', ['שלום', 'עולם']],
  ['echo "שלום, עולם" > ملف.txt', 'word', ['שלום, עולם', 'ملف']],
  ['f(א, ב) // שלום עולם', 'phrase', ['א', 'ב', 'שלום עולם']],
])('right-to-left text in %s keeps its arguments in order', (text, unit, runs) => {
  expect(rightToLeftRuns(text, unit).map((range) => text.slice(...range))).toEqual(runs)
})

describe('moves', () => {
  const text = (lines) => lines.map((line) => `${line}\n`).join('')
  const files = (removed, added) => [
    reviewFile({ path: 'a.py', before: text(removed), after: '' }),
    reviewFile({ path: 'b.py', before: null, after: text(added) }),
  ]
  /** Where the lines arrive: `=` is moved as it was, `+` is not, and `~` is as a line was when it left. */
  function arrival(removed, added) {
    const both = files(removed, added)
    const [block] = layOut(both[1]).blocks
    const lost = (lines = []) => lines.map((line) => `~${spell(line.text, line.marks)}`)
    return rowsOf(block, findMoves(both).get(block.hunk)).flatMap((row) => [
      ...lost(row.lostAbove),
      (row.isMoved ? '=' : '+') + spell(row.text, row.marks),
      ...lost(row.lostBelow),
    ])
  }
  const [head, check, log, pay] = ['def refund(request, order):', '  require_admin(request)', '  log(order)', '  pay()']

  test.each([
    ['nothing', [head, check, log, pay], [head, check, log, pay].map((line) => `=${line}`)],
    [
      'a swapped call',
      [head, '  require_user(request)', log, pay],
      [`=${head}`, '~  [require_admin](request)', '+  [require_user](request)', `=${log}`, `=${pay}`],
    ],
    [
      'a last line that is all new',
      [head, check, log, '  x.y = 1'],
      [`=${head}`, `=${check}`, `=${log}`, `~${pay}`, '+  x.y = 1'],
    ],
    ['a dropped line', [head, log, pay], [`=${head}`, `~${check}`, `=${log}`, `=${pay}`]],
    ['a new line', [head, check, '  leak()', log, pay], [`=${head}`, `=${check}`, '+  leak()', `=${log}`, `=${pay}`]],
    [
      'a last line that leaves its block',
      [head, check, log, 'pay()'],
      [`=${head}`, `=${check}`, `=${log}`, '~··pay()', '+pay()'],
    ],
    [
      'two lines in another order',
      [head, log, check, pay],
      [`=${head}`, `~${check}`, `=${log}`, `+${check}`, `=${pay}`],
    ],
  ])('show what changed on the way: %s', (_what, added, rows) => {
    expect(arrival([head, check, log, pay], added)).toEqual(rows)
  })

  test('each end has the line of the other, and says if all of it is indented anew', () => {
    const both = files(['x = 1', head, check], ['class A:', '  y = "two"', `  ${head}`, `  ${check}`])
    expect([...findMoves(both).values()].flat()).toMatchObject([
      { line: 2, other: { file: both[1], line: 3 }, isReindented: true, changes: { added: 0, removed: 0 } },
      { line: 3, other: { file: both[0], line: 2 } },
    ])
  })

  test('a short line in common is a move only between linked hunks', () => {
    const both = files(['return'], ['return'])
    expect(findMoves(both).size).toBe(0)
    for (const { hunks } of both) hunks[0].group = 'move'
    expect(findMoves(both).size).toBe(2)
  })

  test('thousands of like lines in another order do not hang the search', () => {
    const lines = Array.from({ length: 5000 }, (_, n) => `call_number_${n}(argument)`)
    expect(findMoves(files(lines, lines.toReversed())).size).toBeLessThanOrEqual(2)
  })

  test('whatever the lines, those drawn as moved are the same at both ends', () => {
    let seed = 1
    const random = (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit
    const line = () => ['', '}', `  call_number_${random(40)}(argument)`][Math.min(random(6), 2)]
    let count = 0
    for (let round = 0; round < 300; round++) {
      const removed = Array.from({ length: 1 + random(20) }, line)
      const turn = random(removed.length)
      const added = [...removed.slice(turn), ...removed.slice(0, turn)].flatMap((old) =>
        random(6) ? old : [line(), line()].slice(random(3)),
      )
      const both = files(removed, added)
      const moves = findMoves(both)
      const [from, to] = both.map((file) =>
        layOut(file).blocks.flatMap((block) => rowsOf(block, moves.get(block.hunk))),
      )
      const moved = (rows) => rows.filter((row) => row.isMoved).map((row) => row.text.trim())
      expect(moved(from).toSorted()).toEqual(moved(to).toSorted())
      expect([from, to].map((rows) => rows.map((row) => row.text))).toEqual([removed, added])
      count += moved(to).length
    }
    expect(count).toBeGreaterThan(1000)
  })
})

describe('colours', () => {
  function tokens(path, lines, lead) {
    const rows = keptRows(lines, 1, 0)
    const colours = colourRows(path, rows, lead)
    return rows.flatMap((row) =>
      (colours.get(row) ?? []).map(({ range, token }) => `${token} ${row.text.slice(...range)}`),
    )
  }

  test.each([
    ['a.mts', ['return f("x") // y'], [], ['keyword return', 'name f', 'string "x"', 'comment // y']],
    ['dir.py/Dockerfile', ['FROM a'], [], ['keyword FROM']],
    ['notes.txt', ['return "x"'], [], []],
    ['a.py', ["it's", '"""', 'pass'], ['text = """'], ["string it's", 'string """', 'keyword pass']],
    ['a.java', [" * it's", ' */', 'return'], [], ["comment  * it's", 'comment  */', 'keyword return']],
    ['a.js', [`"${'x'.repeat(2000)}"`, 'return'], [], ['keyword return']],
  ])('%s', (path, lines, lead, expected) => expect(tokens(path, lines, lead)).toEqual(expected))

  test('stop short in a text that would take the library minutes', () => {
    const lines = ['return', ...Array.from({ length: 600 }, () => '<a '.repeat(300)), '/* end */']
    const found = tokens('a.ts', lines)
    expect([found[0], found.includes('comment /* end */')]).toEqual(['keyword return', false])
  })

  test('never cut a character in two', () => {
    for (const path of ['a.js', 'a.py', 'a.rs', 'a.md', 'a.yml', 'a.css', 'a.html']) {
      const found = tokens(path, ["a.😀 = 𝒳(É\u0301) + '😀' # 😀", '😀(1)'])
      expect(found.filter((token) => !token.isWellFormed() || token.endsWith('É'))).toEqual([])
    }
  })
})
