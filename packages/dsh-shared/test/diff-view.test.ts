import { reviewFile } from '@hashline/core/diff'
import { describe, expect, test } from 'vitest'
import { layOut, rowsOf } from '../src/client/diff/layout.ts'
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
