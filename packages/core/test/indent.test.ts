import { expect, test } from 'vitest'
import { createWorld } from './world.ts'

/** Lines that start with `>` gain `prefix`, and the others must stay as they are. */
const sample = (text, prefix) => ({
  before: text.replaceAll(/^>/gm, ''),
  after: text.replaceAll(/^>/gm, prefix),
  to: text.split('\n').length - 1,
})

const STRINGS = [
  ['a.js', '>const a = `\n  one ${f(`\n`)} \\`\n\ntwo`\n>/*\n> * `\n> */\n>f(/`/, "`")\n'],
  ['a.tsx', ">const a = <p>Don't</p>\n>const b = 'one \\\ntwo'\n>c()\n"],
  ['a.py', '>a = """\n  one \'\'\'\n"""\n>b = 1 + \\\n>  2\n># """\n>c = r\'\'\'\n\'\'\'\n'],
  ['a.sh', ">cat <<EOF <<'end'\n  EOF\nEOF\nit's\nend\n>echo $((1 << n)) \"a\nb\" # it's\n>cat <<< word\n>ls\n"],
  ['.bashrc', '>a="$(cat <<-x\n"\n\tx\n)"\n>ls\n'],
  ['a.rb', '>a = <<~sql.strip\n  one\nsql\n>b << C\n>c = %q(\n(two)\n)\n>d = "#{e("\'")}"\n>f\n'],
  ['a.php', '><?php\n>f(<<<"Page"\n  one\n  Page);\n>$a = \'two\nthree\';\n'],
  ['a.rs', '>let a = r#"\n" one\n"#;\n>fn f<\'a>(b: char) { \'"\' }\n>let c = "two\nthree";\n'],
  ['A.java', '>var a = """\n  one\n  """;\n>b(\'"\');\n'],
  ['a.cs', '>var a = @"\\\n"" one\n";\n>b($"{c.Trim(\'"\')}");\n>d();\n'],
  ['a.cpp', '>auto a = R"x(\n)"\n)x";\n>b(1\'000);\n'],
  ['a.kt', '>val a = """\n\\"""\n>b()\n'],
  ['a.swift', '>let a = #"""\n"""\n"""#\n>b()\n'],
  ['a.lua', '>a = [=[\n]]\n]=]\n>b()\n'],
  ['a.toml', ">a = '''\none\n'''\n>b = 1\n"],
  ['Dockerfile', '>RUN <<EOF\none\nEOF\n>USER a\n'],
  ['a.yml', '>a: |\n>  "one\n>b: 1\n'],
  ['a.md', '>Run:\n>```\n>one\n>```\n'],
]

test.each(STRINGS)('an indent in %s leaves strings alone, and so does taking it back', async (path, text) => {
  for (const ending of ['\n', '\r\n']) {
    const { before, after, to } = sample(text, '  ')
    const world = createWorld({ [path]: before.replaceAll('\n', ending) })
    await world.change({ path, from: 1, to, indent: 2 })
    expect(world.text(path)).toBe(after.replaceAll('\n', ending))
    await world.change({ path, from: 1, to, indent: -2 })
    expect(world.text(path)).toBe(before.replaceAll('\n', ending))
  }
})

test.each(['move_to', 'copy_to'])('%s reads the lines in the language that they come from', async (form) => {
  const { before, after, to } = sample('>cat <<end\none\nend\n>ls\n', ' ')
  const world = createWorld({ 'a.sh': before })
  await world.change({ path: 'a.sh', from: 1, to, [form]: { path: 'b' }, indent: 1 })
  expect(world.text('b')).toBe(after)
})

test('a move knows the strings of its lines as other edits leave them', async () => {
  const world = createWorld({ 'a.js': 'f(A)\ng()\n' })
  const path = 'a.js'
  await world.change(
    { path, from: 1, old: 'A', text: '`\nb`' },
    { path, from: 1, to: 2, move_to: { path: 'b.js' }, indent: 1 },
  )
  expect(world.text('b.js')).toBe(' f(`\nb`)\n g()\n')
})

test.each([
  ['in the range', 'func f() {\n\ta := `\n  1\n  2\n  3`\n}\n', 2, 5, 'func f() {\n\t\ta := `\n  1\n  2\n  3`\n}\n'],
  ['near it', 'x()\nfunc f() {\n\ta := `\n  1\n  2`\n}\n', 1, 1, '\tx()\nfunc f() {\n\ta := `\n  1\n  2`\n}\n'],
])('the spaces of a string %s do not outvote tabs', async (_name, before, from, to, after) => {
  const world = createWorld({ 'a.go': before })
  await world.change({ path: 'a.go', from, to, indent: 1 })
  expect(world.text('a.go')).toBe(after)
})

test.each([
  ['starts inside a string indents only the code after it', 3, 5, 'a = `\n1\n2\n`\n b = `\n3`\n'],
  ['lies wholly inside a string indents that text', 2, 3, 'a = `\n 1\n 2\n`\nb = `\n3`\n'],
])('a range that %s', async (_name, from, to, after) => {
  const world = createWorld({ 'a.js': 'a = `\n1\n2\n`\nb = `\n3`\n' })
  await world.change({ path: 'a.js', from, to, indent: 1 })
  expect(world.text('a.js')).toBe(after)
})
