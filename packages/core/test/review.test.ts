import { describe, expect, test } from 'vitest'
import { reviewChange, reviewFile, splitText } from '../src/diff.ts'

const review = (before, after, path = 'a.ts') => reviewFile({ path, before, after })

test('every pair of short texts gives hunks that turn the one into the other, and no change goes unsaid', () => {
  const bodies = ['', 'a', 'b', 'a\nb', 'a\r\nb', 'b\na', '\uFEFFa\nb', 'a\n\nb\r\na', 'a\r\n\nb\na', 'c\na\nc\nb\nc']
  const texts = bodies.flatMap((body) => [body, `${body}\n`, `${body}\r\n`, `${body.replaceAll(/\r?\n/g, '\r')}\r`])
  for (const before of texts) {
    for (const after of texts) {
      const { hunks, byteChanges } = review(before, after)
      const { lines } = splitText(before)
      for (const { line, removed, added } of hunks.toReversed()) {
        expect(lines.splice(line - 1, removed.length, ...added)).toEqual(removed)
      }
      expect(lines).toEqual(splitText(after).lines)
      expect(hunks.length + byteChanges.length > 0, JSON.stringify([before, after])).toBe(before !== after)
    }
  }
})

test('a hunk has three lines of context and the definition that it lies in', () => {
  const handler = (name) => `export function ${name}(req) {\n  a()\n  b()\n  c()\n  d()\n  requireAdmin(req)\n}\n`
  const before = handler('list') + handler('remove')
  expect(review(before, before.replace(/ {2}requireAdmin\(req\)\n}\n$/, '}\n')).hunks).toEqual([
    {
      line: 13,
      removed: ['  requireAdmin(req)'],
      added: [],
      above: ['  b()', '  c()', '  d()'],
      below: ['}'],
      definition: 'export function remove(req) {',
    },
  ])
  const definitionOfNewLine = (index) =>
    review(before, before.split('\n').toSpliced(index, 0, 'fresh()').join('\n')).hunks[0].definition
  expect([6, 7].map(definitionOfNewLine)).toEqual(['export function list(req) {', undefined])
})

describe('what no row shows', () => {
  const endings = (lf, crlf, cr = 0) => ({ lf, crlf, cr })
  test.each([
    ['\uFEFFa\n', 'b\n', [{ kind: 'bom', isAdded: false }]],
    ['a\n', 'a', [{ kind: 'finalNewline', isAdded: false }]],
    ['a', 'a\n', [{ kind: 'finalNewline', isAdded: true }]],
    ['a\r\nb\nc\n', 'a\nb\nC\n', [{ kind: 'lineEndings', before: endings(2, 1), after: endings(3, 0) }]],
    ['a\r\n', 'a\r\nb\n', [{ kind: 'lineEndings', before: endings(0, 1), after: endings(1, 1) }]],
    [null, 'a\r\n', [{ kind: 'lineEndings', before: endings(0, 0), after: endings(0, 1) }]],
    ['a\rb\r', 'a\nb\n', [{ kind: 'lineEndings', before: endings(0, 0, 2), after: endings(2, 0) }]],
    ['a\rb\r', 'a\rB\r', []],
    ['a\r\nb\nc', 'A\r\nA\r\nb\nC', []],
    [null, 'a\n', []],
    ['\uFEFFa', null, []],
  ])('%j to %j', (before, after, byteChanges) => {
    expect(review(before, after).byteChanges).toEqual(byteChanges)
  })
})

test('past the bound, a rename still shows only the lines that it changes', () => {
  const file = (name) => Array.from({ length: 1100 }, (_, n) => `${name}${n}\nsame\n`).join('')
  expect(review(file('a'), file('b'), 'a.txt')).toMatchObject({ added: 1100, removed: 1100 })
})

test('lines end where the tools end them: at a lone CR only in a file with no LF', () => {
  const hunks = [{ line: 3, removed: ['c'], added: ['C'] }]
  expect(reviewFile({ path: 'a.txt', before: 'a\rb\rc\rd\r', after: 'a\rb\rC\rd\r', hunks })).toMatchObject({
    lineCount: 4,
    hunks: [{ above: ['a', 'b'], below: ['d'] }],
  })
  expect(splitText('\uFEFFa\rb\r\r\nc\r')).toEqual({ hasBom: true, lines: ['a\rb\r', 'c\r'], endings: ['\r\n'] })
})

test('a hunk whose context starts inside a comment or string has the line that opened it', () => {
  const file = (value) => `text = """\n1\n2\n3\n"""\nx = ${value}\n\n\n\n\ny = ${value}\n`
  expect(review(file(1), file(2), 'a.py').hunks.map(({ opening }) => opening)).toEqual(['text = """', undefined])
})

describe('white space', () => {
  const isOnlySpacing = (path, before, after) =>
    review(`${before}\n`, `${after}\n`, path).hunks.map((hunk) => hunk.isOnlySpacing ?? false)

  test.each([
    ['a.ts', 'f(a,b+1)', 'f( a, b + 1 )'],
    ['a.ts', 'if (a) {\nrun("x y")\n}', 'if (a) {\n\trun("x y")  \n}'],
    ['a.ts', 'a = 1 //  note', '\na = 1   // note'],
    ['a.py', 'if a:\n  b=1', 'if a:\n  b = 1'],
    ['a.json', '{"a":1}', '{ "a": 1 }'],
    ['a.sh', 'rm -rf out', '  rm  -rf out '],
    ['run', '#!/bin/sh\nls -l', '#!/bin/sh\nls  -l'],
    ['a.txt', 'one two', 'one two  '],
  ])('means nothing in %s: %j to %j', (...change) => expect(isOnlySpacing(...change)).toEqual([true]))

  test.each([
    ['a.sh', 'rm -rf out/cache', 'rm -rf out/ cache'],
    ['Dockerfile', 'RUN rm -rf out/cache', 'RUN rm -rf out/ cache'],
    ['a.txt', 'rm -rf out/cache', 'rm -rf out/ cache'],
    ['a.js', 'run("rm -rf out/cache")', 'run("rm -rf out/ cache")'],
    ['a.js', 'pad("a b")', 'pad("a  b")'],
    ['a.js', 'a = `\n1\n2\n3\n4\nb\n`', 'a = `\n1\n2\n3\n4\n  b\n`'],
    ['a.js', 'a = `\nb\n`', 'a = `\n\nb \n`'],
    ['a.js', 'a = /b c/', 'a = /b  c/'],
    ['a.js', 'a = b + +c', 'a = b ++c'],
    ['a.js', 'typeof a', 'typeofa'],
    ['a.js', 'return a', 'return\na'],
    ['a.js', '// check\nrun()', '// check run()'],
    ['a.jsx', 'a = <b>one, two</b>', 'a = <b>one,two</b>'],
    ['a.c', '#define F(x) x', '#define F (x) x'],
    ['a.go', '//go:build linux', '// go:build linux'],
    ['a.py', 'if a:\n  b()\n  c()', 'if a:\n  b()\nc()'],
    ['a.yml', 'a:\n  b: 1\n  c: 2', 'a:\n  b: 1\nc: 2'],
    ['Makefile', 'all:\n\tcc', 'all:\n    cc'],
    ['a.md', 'text', '    text'],
    ['a.css', 'a:hover {}', 'a :hover {}'],
    ['a.sh', 'a=1', 'a = 1'],
    ['a.sh', 'rm a \\\nb', 'rm a \\ \nb'],
    ['a.sh', 'rm out/\\\ncache', 'rm out/\\\n cache'],
    ['a.sh', 'cat <<END\na\nEND', 'cat <<END\n a\nEND'],
  ])('has meaning in %s: %j to %j', (...change) => expect(isOnlySpacing(...change)).toEqual([false]))
})

describe('a stored change', () => {
  const side = (path, hash, more) => ({ path: `/w/${path}`, type: 'file', hash, ...more })
  const show = (before, after, texts, hunks = []) => {
    const [old, result] = texts.map((text) => text && Buffer.from(text))
    return reviewChange({ before, after, hunks }, { before: old, after: result }, (path) => path.slice(3))
  }

  test('has its rename, its modes and its own hunks', () => {
    const hunks = [0, 1].map((start) => ({ start, end: start + 1, newStart: start, newEnd: start + 1 }))
    const sides = [side('a', '1', { mode: 0o644 }), side('b', '2', { mode: 0o755 })]
    expect(show(...sides, ['a\r\nb\r\n', 'A\r\nB\r\n'], hunks)).toMatchObject({
      status: 'renamed',
      oldPath: 'a',
      path: 'b',
      sides: { before: { mode: 0o644 }, after: { mode: 0o755 } },
      hunks: [
        { id: '0', line: 1, removed: ['a'], added: ['A'] },
        { id: '1', line: 2, removed: ['b'], added: ['B'] },
      ],
    })
  })

  test('is shown line by line in a file with CR endings', () => {
    const whole = [{ start: 0, end: 1, newStart: 0, newEnd: 1 }]
    expect(show(side('a', '1'), side('a', '2'), ['a\rb\r', 'a\rB\r'], whole).hunks).toMatchObject([
      { id: '0', line: 2, above: ['a'], added: ['B'] },
    ])
  })

  test.each([
    [side('a', '2'), 'a\0', { unshown: 'binary', size: 2 }],
    [side('a', '2'), [0xe9], { unshown: 'binary', size: 1 }],
    [side('a', undefined, { size: 9e9 }), undefined, { unshown: 'tooLarge', size: 9e9 }],
  ])('has no rows if one side cannot be shown: %j, %j', (after, bytes, facts) => {
    expect(show(side('a', '1'), after, ['text\n', bytes])).toMatchObject({ hunks: [], sides: { after: facts } })
  })

  test('gives a link its target, and needs no bytes of a file that is only renamed', () => {
    const link = show(undefined, side('a', '1', { type: 'link' }), [undefined, '../b'])
    expect(link).toMatchObject({ status: 'created', hunks: [], sides: { after: { target: '../b' } } })
    expect(show(side('a', '1'), side('b', '1'), []).sides).toEqual({
      before: { type: 'file' },
      after: { type: 'file' },
    })
  })
})
