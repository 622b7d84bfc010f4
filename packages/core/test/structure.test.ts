import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { definitionAt, findDefinitions, outlineOf } from '../src/structure/index.ts'

/** Each line of a sample starts with the span that the outline gives it, if any, and a bar. */
function check(path, sample) {
  const rows = sample
    .split('\n')
    .slice(1)
    .map((row) => /^ *([\d-]*) *\|(.*)$/.exec(row))
  const lines = rows.map(([, , text]) => text)
  const expected = rows.flatMap(([, span, text]) => (span ? `${span} ${text}` : []))
  const outline = outlineOf(findDefinitions(path, lines))
  expect(outline.map(({ start, head, end }) => `${start + 1}-${end} ${lines[head]}`)).toEqual(expected)
}

test('JavaScript: imports share a row, and comments above belong to a definition', () =>
  check(
    'a.js',
    `
          |'use strict'
    1-3   |var http = require('http');
          |var get = http.get;
          |
          |/**
          | * Renders.
          | */
          |
    5-13  |res.render = function render(view) {
          |  function inner() {
          |    if (view) { return '}' }
          |  }
          |};
    14-14 |const twice = (n) => n * 2 // a \` in a comment
    15-18 |const page = \`
          |function fake() {
          |\${[1].map((n) => \`\${n}\`)}
          |\`
    19-19 |const tick = /[\`"]/
    20-29 |;(function () {
    21-26 |  var api = {
    22-24 |    get(key) {
          |      return key
          |    },
    25-25 |    set: function () {},
          |  }
    27-27 |  function helper() {}
          |  helper()
          |})()`,
  ))

test('TypeScript: decorators, long signatures and members', () =>
  check(
    'a.ts',
    `
          |@Component({
          |  selector: 'a',
          |})
    1-14  |export class A<T> extends B {
          |  #count = 0
          |  @Input()
    6-11  |  async load<K extends { id: string }>(
          |    done: (key: K) => void,
          |  ): Promise<{ key: K }> {
          |    if (this.#count) {}
          |  }
    12-12 |  get size() { return 1 }
    13-13 |  onClick = () => this.size
          |}
    15-19 |namespace N {
    16-18 |  export interface I {
    17-17 |    run(): void
          |  }
          |}
    20-24 |describe('A', () => {
    21-23 |  it('loads', async () => {
          |    await load()
          |  })
          |})`,
  ))

test('Python: strings at the margin, else branches and closing comments', () =>
  check(
    'a.py',
    `
    1-11  |class A:
          |    @property
    2-9   |    def text(
          |        self,
          |    ) -> str:
          |        return """
          |def fake():
          |"""
          |        # never reached
          |
    11-11 |    async def go(self): pass
          |
    13-17 |if WINDOWS:
    14-14 |    def home(): ...
          |else:
    16-17 |    def home():
          |        return '#'`,
  ))

test('Rust: attributes, where clauses, lifetimes and raw strings', () =>
  check(
    'a.rs',
    `
          |/// A pair.
          |#[derive(Debug)]
    1-5   |pub(crate) enum E {
          |    One(u8)
          |}
    6-15  |impl<'a> Show for E {
    7-14  |    fn show<F>(&'a self, f: F) -> char
          |    where
          |        F: Fn(),
          |    {
          |        r#"
          |fn fake() { "
          |"#; '"'
          |    }
          |}`,
  ))

test('Go: labels, raw strings and interfaces', () =>
  check(
    'a.go',
    `
    1-1   |package a
    2-4   |type Closer interface {
    3-3   |\tClose() error
          |}
    5-11  |func (s *S) Run() {
          |loop:
          |\tfor {
          |\t\tprint(\`
          |func fake() {\`)
          |\t}
          |}`,
  ))

test('Java and C#: annotations, and braces on their own line', () => {
  check(
    'A.java',
    `
    1-9   |public enum A {
          |  ONE(1), TWO(2);
          |  private final int n = f();
          |  @Override
    4-7   |  public <T> List<T> all(int a,
          |      int b) throws IOException {
          |  }
    8-8   |  abstract void run();
          |}`,
  )
  check(
    'A.cs',
    `
    1-10  |namespace N
          |{
    3-9   |    class A
          |    {
          |        [Fact]
    5-8   |        public void Run()
          |        {
          |        }
          |    }
          |}`,
  )
})

test('C: return types, directives and a wrapper whose contents are not indented', () =>
  check(
    'a.c',
    `
    1-1   |namespace n {
          |static int
    2-11  |main(int argc,
          |     char **argv)
          |{
          |#ifdef A
          |#define B 1
          |#endif
          |out:
          |    return 0;
          |}
    12-12 |}`,
  ))

test('C++: members under access labels', () =>
  check(
    'a.h',
    `
    1-6   |class A {
          | public:
    3-3   |  A() = default;
          | private:
    5-5   |  void Run();
          |};`,
  ))

test('a script with no extension is known by its first line', () =>
  check(
    'bin/install',
    `
          |#!/usr/bin/env bash
    2-6   |help() {
          |  cat << EOF
          |usage() {
          |EOF
          |}`,
  ))

test('Markdown: headings, but not in fences or front matter', () =>
  check(
    'a.md',
    `
    1-3   |---
          |# title: a
          |---
    4-13  |# One
    5-10  |## Two
          |\`\`\`\`sh
          |\`\`\`
          |# comment
          |\`\`\`\`
          |text
          |
    12-13 |Three
          |-----
    14-14 |# Four`,
  ))

test('JSON, YAML and TOML: entries of several lines', () => {
  check(
    'a.json',
    `
          |{
    2-3   |  "name": "a",
          |  "url": "https://a",
    4-8   |  "scripts": {
          |    "deep": {
          |      "a": 1
          |    }
          |  }
          |}`,
  )
  check(
    'a.yml',
    `
    1-3   |steps:
          |- run: it's
          |- run: b
          |# Where.
    4-6   |env:
          |  A: 1`,
  )
  check(
    'a.toml',
    `
    1-2   |[package]
          |name = "a"
    3-3   |[[bin]]`,
  )
})

test('methods may be named like keywords, and be indented badly', () =>
  check(
    'a.js',
    `
    1-6   |class A {
    2-3   |  use(plugin) {
          |  }
    4-5   |   from(list) {
          |   }
          |}
    7-12  |const b = {
    8-9   |  select() {
          |  },
    10-11 |  from() {
          |  },
          |}`,
  ))

test('Kotlin: platform modifiers and quoted names', () =>
  check(
    'a.kt',
    `
    1-6   |actual class A {
    2-2   |  actual fun a(): Int = 1
    3-5   |  fun \`it's done\`() {
          |    init(1)
          |  }
          |}`,
  ))

test('Svelte: the functions of a short script', () =>
  check(
    'a.svelte',
    `
    1-6   |<script>
          |  let a
    3-5   |  function add() {
          |    a++
          |  }
          |</script>`,
  ))

test('shell: a string whose lines are not indented, and commands that look like signs', () =>
  check(
    'a.sh',
    `
    1-5   |usage() {
          |  echo "It's
          |}
          |Done"
          |}
    6-7   |set -e
          |. ./env`,
  ))

test('Ruby: an access word ends no class, and is no part of a method', () =>
  check(
    'a.rb',
    `
    1-8   |class A
    2-3   |  def a
          |  end
          |  protected
          |private
    6-7   |  def b
          |  end
          |end`,
  ))

test('a notebook: each cell, by its first line of source', () =>
  check(
    'a.ipynb',
    `
          |{
    2-13  | "cells": [
          |  {
          |   "cell_type": "code",
          |   "source": [
    3-9   |    "import os\\n",
          |    "os.getcwd()"
          |   ]
          |  },
          |  {
    10-12 |   "source": []
          |  }
          | ]
          |}`,
  ))

test('a string that never ends does not hide the rest of the file', () =>
  check(
    'a.jsx',
    `
    1-3   |function a() {
          |  return <p>one \` tick</p>
          |}
    4-4   |function b() {}`,
  ))

test.each([
  ['strings within strings that never end', 'a.kt', '"${'.repeat(45) + '}'.repeat(45)],
  ['more quotes than a pattern can hold', 'a.cs', '"'.repeat(50_000)],
])('what follows %s is still found', (_name, path, line) => {
  expect(findDefinitions(path, [line, 'class A {', '}']).at(-1)).toMatchObject({ head: 1, end: 3 })
})

test('a long run of one-line values shares a row, and a long function lists what it defines', () => {
  const values = Array.from({ length: 6 }, (_, n) => `const v${n} = 1`)
  const lines = [...values, 'function big() {', '  function inner() {', '  }', ...Array(60).fill('  step()'), '}']
  expect(outlineOf(findDefinitions('a.js', lines)).map(({ head }) => head)).toEqual([0, 6, 7])
})

test.each(['a.ts', 'a.scss'])('a long run of short statements in %s gets a row for each stretch', (path) => {
  const lines = [...Array(30).fill('@import "a";'), '', ...Array(80).fill('@import "b";')].map((line) =>
    line.slice(path === 'a.ts' ? 1 : 0),
  )
  expect(findDefinitions(path, lines).map(({ start, end }) => `${start + 1}-${end}`)).toEqual([
    '1-30',
    '32-81',
    '82-111',
  ])
})

test('a line lies in its innermost definition, or in none', () => {
  const lines = ['import a', 'class A:', '  x = 1', '  # Why.', '  def f():', '    if x:', '      pass', '']
  const definitions = findDefinitions('a.py', lines)
  const heads = lines.map((_, line) => definitionAt(definitions, line)?.head)
  expect(heads).toEqual([undefined, 1, 1, 4, 4, 4, 4, undefined])
})

test('whatever the text, spans hold their head, nest and do not overlap', async () => {
  const pieces = ['function f() {', 'def f():', 'class A {', '}', '{', '"""', '`', '${', '/*', '*/', '// c', '# c']
  const others = ['', 'x = 1', '@a', 'else:', '- a', 'a:', 'a \\', '===', '[a]', 'int', 'f(', ')', '#define A']
  const line = fc.tuple(fc.nat(3), fc.constantFrom(...pieces, ...others)).map(([n, text]) => '  '.repeat(n) + text)
  const path = fc.constantFrom('a.ts', 'a.py', 'a.c', 'a.json', 'a.yml', 'a.md', 'a.rst', 'a.toml', 'a')
  function expectWithin(definitions, from, to) {
    for (const { start, head, end, children } of definitions) {
      expect(from <= start && start <= head && head < end && end <= to).toBe(true)
      expectWithin(children, head + 1, end)
      from = end
    }
  }
  const property = fc.property(path, fc.array(line, { maxLength: 30, size: 'max' }), (name, lines) =>
    expectWithin(findDefinitions(name, lines), 0, lines.length),
  )
  await fc.assert(property, { seed: 1, numRuns: 1500 })
})
