import { expect, test } from 'vitest'
import { hasDollarInNames } from '../src/structure/dialects.ts'
import { wholeDefinitionAt } from '../src/structure/whole.ts'
import { Text } from '../src/text/text.ts'

/** Asks for the line that starts with `>`. */
function wholeOf(path, sample) {
  const lines = sample.split('\n')
  const line = lines.findIndex((text) => text.startsWith('>'))
  const text = Text.of(Buffer.from(lines.with(line, lines[line].slice(1)).join('\r\n')))
  const found = wholeDefinitionAt(path, text, line)
  return found && [`${found.start + 1}-${found.end}`, found.doubt]
}

test.each([
  ['a.ts', 'a()\n\n// Why.\n@cached\n>export class A {\n  b = "}"\n}\nc()', '3-7'],
  ['a.ts', '>// Why.\nfunction a() {\n}\n// Next.\nfunction b() {}', '1-3'],
  ['a.js', '/** Licence. */\n\n>function a() {}', '3-3'],
  ['a.js', 'a()\n\n// Helpers\n\n>function b() {}', '5-5'],
  ['a.js', 'a() /* one\n two */\n>function b() {}', '3-3'],
  ['a.js', 'class A {\n>  b() {\n    return `\n}\n`\n  }\n  c() {}\n}', '2-6'],
  ['a.py', 'class A:\n    @property\n>    def b(self):\n        return """\nc\n"""\n\n    d = 1', '2-6'],
  ['a.ts', 'interface A {\n>  then(\n    b,\n  ): A\n  catch<B>(): A\n}', '2-4'],
  ['a.py', 'class A:\n>    def b():\n        c(\n"""d\n""")\n        e()\n    def f(): pass', '2-6', 'indented less'],
  ['a.rs', '//! Crate.\n>fn a<T>(b: T)\nwhere\n    T: Send,\n{\n}\nfn c() {}', '2-6'],
  ['a.kt', '@file:JvmName("A")\n>fun a() {\n}', '2-3', 'start at line 1'],
  ['a.c', 'static int\n>a(void)\n{\n#ifdef B\nout:\n#endif\n\treturn 0;\n}', '1-8'],
  ['a.sh', '#!/bin/sh\n>a() {\n  case $1 in\n    b) cat <<EOF ;;\n}\nEOF\n  esac\n}\na', '2-8'],
  ['a.sh', '>a()\n{\n  b\n}\n{\n  c\n}', '1-4', 'go on at line 5'],
  ['a.rb', 'class A\n>  def b\n    c if d\n    e.each do\n    end\n  end\n  private\nend', '2-6'],
  ['a.md', '# A\n>## B\n```\n## C\n```\n\n## D', '2-5'],
  ['a.toml', '>[a]\nb = [\n[1]\n]\n\n# Why.\n[c]', '1-4'],
  ['a.yml', '>a:\n- b\nc: 1', '1-2'],
  ['a.xml', '><a>\n  <a/>\n</a>\n<b/>', '1-3'],
])('the whole definition in %s: %j', (path, sample, span, doubt) => {
  expect(wholeOf(path, sample)).toEqual([span, doubt && expect.stringContaining(doubt)])
})

test.each([
  ['a.js', '>function a() {\n  if (b) {\n}\nfunction c() {}', 'brackets'],
  ['a.kt', '>val a: B?\n  val c: D', 'another statement'],
  ['a.ts', '>function a<\n  B,\nC>() {}', 'brackets'],
  ['a.js', '>function a() {\n}\nconst b = `', 'never ends'],
  ['a.js', '>function a() {\n} /* b\n*/', 'within a string or comment'],
  ['a.js', 'class A {\n>  b() {\nc()\n  }\n}', 'line 3 within it is indented less'],
  ['a.js', '>const a = 1\n  const b = 2', 'another statement may start at line 2'],
  ['a.js', '>function a() {\n}; b()', 'line 2 holds more'],
  ['a.js', '>const a = b(\n) +\nc', 'go on at line 3'],
  ['a.js', 'export default\n>function a() {\n}', 'start at line 1'],
  ['A.java', 'class A {\n  public static\n>  void b() {\n  }\n}', 'start at line 2'],
  ['a.c', '#if A\n>void a() {\n#else\n  b();\n}\n#endif', '#if'],
  ['a.ts', 'interface A {\n>  b(c: string): D<E, F,\n  G>;\n}', 'brackets'],
  ['a.h', '>namespace a {\nvoid b() {\n}\n}', 'brackets'],
  ['a.rb', 'class A\n>def b\n  end\n  def c\n  end\nend', 'do not pair up'],
  ['a.vue', '><template>\n  <template>\n</template>', 'tags'],
  ['a.unknown', '>def a():\n  b\n  c', 'another statement'],
])('its end is in doubt in %s: %j', (path, sample, doubt) => {
  expect(wholeOf(path, sample)[1]).toContain(doubt)
})

test.each(['function a() {\n>  b()\n}', ">import a from 'a'", 'a()\n>\nfunction b() {}'])(
  'none starts in %j',
  (sample) => {
    expect(wholeOf('a.js', sample)).toBeUndefined()
  },
)

test('a dollar is part of a name in scripts and Java, but not where it marks a variable', () => {
  const paths = ['a.ts', 'a.vue', 'A.java', 'a.sh', 'a.php', 'a.kt', 'Makefile']
  expect(paths.filter((path) => hasDollarInNames(path))).toEqual(['a.ts', 'a.vue', 'A.java'])
  expect(hasDollarInNames('bin/run', '#!/usr/bin/env node')).toBe(true)
})
