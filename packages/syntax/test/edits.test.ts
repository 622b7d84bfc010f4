import { describe, expect, test } from 'vitest'
import { check, errorAt, OK, replace } from './setup.ts'

const lines = (...parts) => `${parts.join('\n')}\n`
const stillAt = (line) => ({ errors: [{ line, message: expect.any(String), isOld: true }] })
const repeat = (count, write) => Array.from({ length: count }, (_, index) => write(index)).join('\n')

describe('the place of an error', () => {
  const functions = (keyword) => repeat(20, (n) => `${keyword} f${n}() {\n  g(${n});\n}`)

  test.each([
    ['a.js', lines('', functions('function')), ' (line 61: Unexpected token)'],
    ['a.rs', lines('', functions('fn')), ''],
    ['a.go', lines('package a', functions('func')), ''],
    ['A.java', lines('class A {', functions('void').replaceAll(/^/gm, '  '), '}'), ''],
    ['a.c', lines('', functions('void')), ''],
  ])('an eaten closing brace in %s is where the brace was', async (path, text, parserWords) => {
    const { errors } = await replace(path, text, /(?<=g\(3\);\n) *\}\n/, '')
    expect(errors).toEqual([{ line: 11, message: `The "{" of line 11 is not closed${parserWords}` }])
  })

  test('among several hunks, it is the one that lost the brace', async () => {
    const before = lines(functions('fn'))
    const after = before.replace('g(1)', 'h(1)').replace('g(9);\n}', 'g(9);').replace('g(18)', 'h(18)')
    expect(await check('a.rs', before, after)).toEqual(errorAt(28, 'The "{" of line 28 is not closed'))
  })

  test('a lost opening brace is at the change, not at its distant closer', async () => {
    const before = lines(
      'fn f() {',
      '  if a {',
      repeat(20, (n) => `    g(${n});`),
      '  }',
      '}',
    )
    const message = 'The change here leaves a "}" that closes nothing'
    expect(await replace('a.rs', before, '  if a {\n', '')).toEqual(errorAt(1, message))
  })

  test('an error that shows far from the change comes with the change', async () => {
    const before = lines('let a', '', '', '', '', 'let b')
    expect((await replace('a.js', before, 'let a', 'let b')).errors).toEqual([
      { line: 5, message: "Identifier 'b' has already been declared" },
      { line: 0, message: 'The nearest change above line 6' },
    ])
  })

  test('each broken hunk gets one error', async () => {
    const before = lines(functions('fn'))
    const { errors } = await check('a.rs', before, before.replace('g(1);', 'g(1 2 3);').replace('g(9);', 'g(9 9);'))
    expect(errors.map(({ line }) => line)).toEqual([4, 28])
  })

  test.each([
    ['a BOM and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['lone CRs', (text) => text.replaceAll('\n', '\r')],
  ])('is the same with %s', async (_, save) => {
    for (const [path, text] of [
      ['a.json', '{\n  "é😀": 1,\n  "b": 2\n}\n'],
      ['a.py', 'if a:\n  é = "😀" \\\n  + 2\n'],
      ['a.toml', 'a = "😀"\n\nb = 2\n'],
    ]) {
      expect(await replace(path, save(text), '2', '3')).toEqual(OK)
      expect((await replace(path, save(text), '2', '2 2')).errors.map(({ line }) => line)).toEqual([2])
    }
  })
})

describe('dialects', () => {
  const commented = lines('{', '  // why', '  "a": 1', '}')

  test('JSON may have comments, trailing commas or several values only if it had them', async () => {
    expect(await replace('a.json', commented, '1', '2 // more')).toEqual(OK)
    expect(await replace('a.json', commented, '1', '1,')).toEqual(errorAt(2, 'Trailing comma'))
    expect(await replace('a.json', '[\n1,\n]', '1', '2')).toBeUndefined()
    expect(await replace('a.json', '{}\n{}\n', /$/, '[]\n')).toBeUndefined()
    expect((await replace('a.json', '{}\n', /$/, '[]\n')).errors).toHaveLength(1)
  })

  test.each([
    ['package.json', commented],
    ['a.json', '{ "a": 1, "//": "b", }'],
  ])('a mistake that an earlier edit left in %s does not become its dialect', async (path, text) => {
    expect(await replace(path, text, '1', '2')).toBeUndefined()
  })

  test('mending one error with a comment does not pass', async () => {
    expect(await replace('a.json', '{\n"a": \n}', '"a": ', '"a": 1 // why')).not.toEqual(OK)
  })

  test('JavaScript that has Flow types may gain more', async () => {
    const flow = lines('function f(a: string) {}', '')
    expect(await replace('a.js', flow, /$/, 'type B = {| b: 1 |}')).toBeUndefined()
    expect((await replace('a.js', flow, /$/, 'type B = ;')).errors).toHaveLength(1)
  })
})

describe.each([
  ['a.ts', (n) => `const a${n} = ${n}`, 'const = = 1', 'let let let'],
  ['a.py', (n) => `a${n} = ${n}`, 'b = = 1', 'c = 1 +'],
  ['a.rs', (n) => `const A${n}: u8 = ${n};`, 'const B: u8 = = 1;', 'let c = 1;'],
  ['a.yaml', (n) => `a${n}: ${n}`, 'b: c: d', 'e: "f" g'],
  ['a.toml', (n) => `a${n} = ${n}`, 'b = = 1', 'c d'],
])('in a %s that was already broken', (path, statement, oldError, newError) => {
  const before = lines(repeat(20, (n) => (n === 10 ? oldError : statement(n))))

  test.each([3, 9, 11, 17])('a sound edit of line %i is neither faulted nor passed', async (line) => {
    const report = await replace(path, before, statement(line), `${statement(50)}\n${statement(51)}`)
    // These two grammars may be wrong about a line that nobody touched.
    expect(report).toEqual(/py|rs/.test(path) ? undefined : stillAt(line < 10 ? 11 : 10))
  })

  test.each([3, 17])('a new error on line %i is reported alone', async (line) => {
    expect(await replace(path, before, statement(line), newError)).toEqual(errorAt(line, expect.any(String)))
  })

  test('mending it passes', async () => {
    expect(await replace(path, before, oldError, statement(10))).toEqual(OK)
  })

  test('mending one error tells where the next is', async () => {
    expect(await replace(path, `${before}${newError}\n`, oldError, statement(10))).toEqual(stillAt(20))
  })
})

test('sound lines after a brace that was already missing are not faulted', async () => {
  const before = lines('function f() {', '  g()', '', 'function h() {}')
  expect(await replace('a.mjs', before, /$/, 'export const a = 1\n')).toEqual(stillAt(1))
})

test('in a file that the grammar does not understand, more of the same is no error, but a lost brace is', async () => {
  const before = lines('struct A where u8: B;', '', 'fn f() {', '  g();', '}', '', 'fn h() {}')
  expect(await replace('a.rs', before, /$/, 'struct C where u8: B;\n')).toBeUndefined()
  expect(await replace('a.rs', before, 'g();\n}', 'g();')).toEqual(errorAt(3, 'The "{" of line 3 is not closed'))
})

test('a template of source code may gain placeholders', async () => {
  const before = lines('a = {{ a }}', '', '', '', 'z = 1')
  expect(await replace('a.toml', before, 'z = 1', 'z = {{ z }}')).toBeUndefined()
})

test('a component passes only if the edit lies in its scripts, since its markup is not read', async () => {
  const before = lines('<script>', '  function f() {', '    g(1)', '  }', '</script>', '<p>text</p>')
  expect(await replace('a.svelte', before, 'g(1)', 'g(2)')).toEqual(OK)
  expect(await replace('a.svelte', before, '</p>', '')).toBeUndefined()
  expect(await replace('a.svelte', before, '  }\n', '')).toEqual(errorAt(2, expect.stringContaining('"{" of line 2')))
})

describe('a merge conflict', () => {
  const conflict = lines('a = 0', '<<<<<<< HEAD', 'b = 1', '=======', 'b = 2', '>>>>>>> topic')

  test.each(['a.js', 'a.py', 'a.c', 'a.md', 'a.txt', 'Makefile'])(
    'that is half resolved in %s is named',
    async (path) => {
      const left = (marker) => errorAt(2, `The conflict marker "${marker}" is left`)
      expect(await check(path, conflict, lines('a = 0', 'b = 2', '>>>>>>> topic'))).toEqual(left('>>>>>>>'))
      expect(await check(path, conflict, lines('a = 0', 'b = 1', '=======', 'b = 2'))).toEqual(left('======='))
      expect((await check(path, conflict, lines('a = 0', 'b = 2')))?.errors ?? []).toEqual([])
    },
  )

  test('that is resolved tells of the next, also with CRLF', async () => {
    const before = (conflict + conflict).replaceAll('\n', '\r\n')
    const message = 'The conflict marker "<<<<<<<" is left, and 2 more up to line 8'
    expect(await replace('a.txt', before, /<{7}[^]*?topic/, 'c')).toEqual(errorAt(3, message))
  })

  test.each(['a.py', 'a.txt'])('that an edit of %s does not touch is an old fault', async (path) => {
    expect(await replace(path, conflict, 'a = 0', 'a = 1')).toEqual(stillAt(1))
  })

  test('is none in a string, in a fence, or as the underline of a heading', async () => {
    expect(await replace('a.py', `c = 1\n'''\n${conflict}'''\n`, 'c = 1', 'c = 2')).toEqual(OK)
    expect(await replace('a.md', `c\n~~~\n${conflict}~~~\n`, 'c', 'd')).toBeUndefined()
    expect(await replace('a.rst', `Changes\n=======\n${conflict}`, /<{7}[^]*topic/, 'c')).toBeUndefined()
  })
})
