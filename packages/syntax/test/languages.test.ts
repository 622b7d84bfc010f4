import { expect, test } from 'vitest'
import { create, errorAt, OK } from './setup.ts'

test.each([
  ['a.js', '#!/usr/bin/env node\nif (a) return\nwith (a) {}'],
  ['a.js', "import a from 'a' with { type: 'json' }\nawait a\nconst b = <p>it's {a}</p>"],
  ['a.js', '// @flow\nconst a: ?string = (b: any)'],
  ['a.mts', "import b from 'b' assert { type: 'json' }\nawait using c = <T>d satisfies E\nmodule M {}"],
  ['a.ts', '@d export class A { constructor(@I() private a: T) {} }'],
  ['a.ts', 'export @d class A { @d accessor x = 1 }'],
  ['a.d.ts', 'export const a: number\nexport function f(): void'],
  ['A.TSX', 'const f = <T,>(a: T) => <p>{a}</p>'],
  ['a.py', 'type A[T = int, *Ts = *tuple[int]] = list[T]\nlazy import b'],
  ['a.py', 'x = f"{a["#"]!r:>{w}} {\n1\n} {{"\nif x:\n    pass'],
  ['a.py', 'def f():\n    y = (1 +\n2)\n  # odd\n    return y'],
  ['a.py', 'class A:\n    @property\n# off\n    def f(self):\n        pass'],
  ['a.py', 'try: pass\nexcept* A, B:\n\tpass\nelse: pass\nfinally: pass\nfrom . import *\nx = 1.\ny = ...'],
  ['a.py', 'match x:\n  case A(b=1): pass\nmatch = 1\nprint(a, c=1, *d, **e, f=1)\ndef f(a=1, *, b): ...'],
  ['a.py', 'def f():\n    """\nText: (\n    """\n    if a \\\nand b:\n        pass'],
  ['a.rs', 'unsafe extern "C" { pub safe fn f(); unsafe static Y: u8; }'],
  ['a.rs', 'fn f() { g(&raw, &raw const x); try!(str![]); let S { #[cfg(a)] a, .. } = s; m![1] }'],
  ['a.rs', "m! { a ~ b\nelse }\nn!(a);\nfn f<'a>(x: &'a u8) { if let A = b && c { r#\"\"\"#; '{'; } }"],
  ['a.go', 'package a\nimport (\n\t"b"\n\t. "c"\n)'],
  ['a.go', 'package a\nvar p, q = new(42), new([]int)\nfunc (r R) M[T any](x T) {}'],
  ['a.go', 'package a\nfunc f(\n\ta int, // one\n) {\n\tg(a.\n\t\tb(), func() {\n\t})\n\tdefer h()\n}'],
  ['A.java', 'import module java.base;\nvoid main() {}\nint x = 1;'],
  [
    'A.java',
    'class A { A(String @N ... x) { f(); super(x); switch (o) { case B.C(var x) -> f(); case A _, B _ -> f(); } } }',
  ],
  ['tsconfig.build.json', '{\n  // why\n  "a": [1,],\n}'],
  ['C:\\p\\.vscode\\settings.json', '{ /* why */ }'],
  ['a.jsonl', '{"a": 1}\n\n[2]\n'],
  ['a.yml', 'a: !Ref b\nc: !If [\n  a,\n]\n---\na: &x { b: 1 }\nd:\n  <<: *x\n  <<: *x\ne: ${{ f }}'],
  ['a.yaml', 'a: |\n  {{ .Text }}\n'],
  ['a.toml', 'a = 9223372036854775807\n[b.c]\n[b]'],
  ['Cargo.lock', 'version = 4'],
])('passes %s: %j', async (path, text) => {
  expect(await create(path, text)).toEqual(OK)
})

test.each([
  ['a.js', 'a()\nconst b: string = 1', 1, 'Missing initializer in const declaration'],
  ['a.mjs', 'a()\nreturn', 1, "'return' outside of function"],
  ['a.js', "import a from 'a'\nlet b\nlet b", 2, "Identifier 'b' has already been declared"],
  ['a.js', 'const a = "\u2028"\nconst = 1', 1, 'Unexpected token'],
  ['a.tsx', 'const a = (\n  <p></b>\n)', 1, 'Expected corresponding JSX closing tag for <p>'],
  ['a.tsx', 'const a = <p>\n  {b && (<i />\n  )}\n  )}\n</p>', 3, expect.stringContaining('JSX text')],
  ['a.js', '// @flow\nf(a: B', 1, expect.stringContaining('not closed')],
  ['a.rs', 'impl A {\n    use b;\n}', 1, 'Not allowed in an "impl" or a "trait"'],
  ['a.rs', 'struct A {\n    /// Gone\n}', 1, 'Expected an item after this'],
  ['a.yaml', 'x:\n  "a": "b\n  "c": 1', 2, 'text follows a closing quote'],
  ['a.yaml', 'a: b_{{ .Version }}\n c: 1', 1, 'bad indentation of a mapping entry'],
  ['a.py', 'def f():\nreturn 1', 1, 'Expected an indented block after "def"'],
  ['a.py', 'a = 1\nif a:\n  # nothing\n', 1, 'Expected an indented block after "if"'],
  ['a.py', 'a = 1\n  b = 2', 1, 'Unexpected indent'],
  ['a.py', 'if a:\n    b\n  c', 2, 'Unindent does not match any outer indentation level'],
  ['a.py', 'if a:\n\tb\n        c', 2, 'Inconsistent use of tabs and spaces in indentation'],
  ['a.py', 'if a:\n  b\nc\nelse:\n  d', 3, 'Unexpected "else"'],
  ['a.py', 'try:\n  a\nb', 2, 'Expected an "except" or "finally" block'],
  ['a.py', 'if a\n  b', 0, 'Expected ":"'],
  ['a.py', 'a = 1 +\nb', 0, 'The line ends in the middle of a statement'],
  ['a.py', 'from a import b,', 0, 'Trailing comma without parentheses'],
  ['a.py', 'f(a=1,\n  b)', 1, 'Positional argument follows keyword argument'],
  ['a.py', 'def f(a=1, b): pass', 0, 'Parameter without a default follows parameter with a default'],
  ['a.py', 'def f(**a: int, b=1): pass', 0, 'Parameters cannot follow "**"'],
  ['a.py', 'print "a"', 0, 'Missing parentheses in call to "print"'],
  ['a.rs', 'fn f() {\n    let a = 1\n    let b = 2;\n}', 1, 'Expected ";"'],
  ['a.rs', 'fn f() {\n    a!(1)\n    b();\n}', 1, 'Expected ";"'],
  ['a.rs', 'fn f() {}\na.b();', 1, 'Expected an item'],
  ['a.rs', 'impl A {\n    #[inline]\n}', 1, 'Expected an item after this'],
  ['a.rs', 'fn f(a: u8, self) {}', 0, '"self" must be the first parameter'],
  ['a.rs', 'const A: &str = "\\d";', 0, 'Unknown character escape'],
  ['a.go', 'func f() {}', 0, 'Expected "package"'],
  ['a.go', 'package a\nx := 1', 1, 'Expected a declaration'],
  ['a.go', 'package a\nvar a = 1\nimport "b"', 2, 'Imports must come before other declarations'],
  ['a.go', 'package a\nvar a = T{\n\tb: 1\n}', 2, 'Missing "," before newline'],
  ['a.go', 'package a\nvar a = b\n\t.c()', 2, 'Unexpected newline before this'],
  ['a.go', 'package a\nfunc f() { defer g }', 1, 'Expected a function call'],
  ['A.java', 'class A {\n  int a = 1\n}', 1, 'Expected ";"'],
  ['A.java', 'class A {\n  return a;\n}', 1, 'Unexpected "return"'],
  ['A.java', 'class A {}\nvoid f() {}', 1, 'Expected a class, interface, enum or record'],
  ['A.java', 'class A { void f() {\n  a + b;\n} }', 1, 'Not a statement'],
  ['A.java', 'class A { void f() {\n  private int a;\n} }', 1, 'Illegal start of expression'],
  ['A.java', 'class A { String a = "\\d"; }', 0, 'Illegal escape character'],
  ['package.json', '{\n  "a": 1,\n}', 1, 'Trailing comma'],
  ['package.json', '{\n  // why\n  "a": 1\n}', 1, 'Invalid comment token'],
  ['a.jsonc', '{\n  "a": 1\n  "b": 2\n}', 2, 'Comma expected'],
  ['a.ndjson', '{}\n{"a": }\n', 1, 'Value expected'],
  ['a.yaml', 'a:\n  b: 1\n c: 2', 2, 'bad indentation of a mapping entry'],
  ['a.yaml', 'a: 1\na: 2', 1, 'duplicated mapping key'],
  ['a.toml', 'a = 1\na = 2', 1, expect.stringContaining('redefine')],
])('faults %s: %j', async (path, text, line, message) => {
  expect(await create(path, text)).toEqual(errorAt(line, message))
})

test.each([
  ['a.c', 'int f() { return \'{\' + "(" [0]; /* ) */ } // }'],
  ['a.c', '#define OPEN \\\n  {\n#if A\nif (a) {\n#else\nif (b) {\n#endif\n}\n#if 0\n(\n#endif'],
  ['a.h', '#ifdef __cplusplus\nextern "C" {\n#else\n#endif\n#ifdef __cplusplus\n}\n#endif'],
  ['a.h', '#define A { /* one \\\n two */ \\\n }'],
  ['a.cpp', 'auto a = R"x(")})x"; int b = f(1\'000) + g(2\'000);'],
  ['a.cs', 'var a = F(@"\\", $"{G(")")}", """ "( """);\n#region (\n'],
])('counts only the brackets of %s: %j', async (path, text) => {
  expect(await create(path, text)).toEqual({ errors: [], bracketsOnly: true })
})

test.each([
  ['int f() {\n  g(1;\n}', 1, 'The "(" of line 2 is not closed'],
  ['#if A\nvoid f() {}\n#else\nvoid f() {\n#endif', 3, 'The "{" of line 4 is not closed'],
  ['int a;\n#endif', 1, '#endif without #if'],
  ['#ifndef A\nint a;', 0, 'An #if has no #endif'],
  ['int a;\n/* open', 1, 'This "/*" has no partner'],
])('faults C: %j', async (text, line, message) => {
  expect(await create('a.h', text)).toEqual({ ...errorAt(line, message), bracketsOnly: true })
})

test.each([
  ['notes.md', '('],
  ['a.js', '/**\n * @flow\n */\ncomponent A() { return b as C }'],
  ['plot.m', "a = b(1)' % ("],
  ['chart/templates/service.yaml', 'name: {{ .Release.Name }}'],
  ['state.yml', 'a: 1\n{% if b %}\nc: 2\n{% endif %}'],
])('does not check %s', async (path, text) => {
  expect(await create(path, text)).toBeUndefined()
})
