import { describe, expect, test } from 'vitest'
import { createWorld } from './world.ts'

/** Reads `before`, puts `after` in its place, and edits the line that starts with `>` by its old anchor. */
async function editAfterChange(before, after, path = 'file.txt') {
  const world = createWorld('')
  const line = before.findIndex((text) => text.startsWith('> '))
  const print = (lines) => lines.map((text) => `${text.replace(/^> /, '')}\n`).join('')
  world.set(print(before), path)
  const anchor = (await world.anchors({ path }))[line]
  world.set(print(after), path)
  const outcome = await world.replace(anchor, anchor, 'EDITED', path).then(
    () => 'landed',
    (error) => error.code,
  )
  return {
    outcome,
    text: world.text(path),
    unchanged: print(after),
    edited: print(after.map((text) => text.replace(/^> .*/, 'EDITED'))),
  }
}

async function expectRefusal(before, after, path) {
  const { outcome, text, unchanged } = await editAfterChange(before, after, path)
  expect(outcome).toMatch(/^E_(STALE|AMBIGUOUS)_ANCHOR$/)
  expect(text).toBe(unchanged)
}

const lines = (text) => text.split('\n')

describe('an anchor never moves to another function', () => {
  test('when its line is rewritten and a function that ends the same way is added below', async () => {
    const findTeam = ['def find_team(key):', '    team = teams.get(key)', '    return None', '']
    const findUser = ['def find_user(key):', '    user = users.get(key)', '    if user: return user']
    await expectRefusal(
      [...findTeam, ...findUser, '>     return None'],
      [
        ...findTeam,
        ...findUser,
        '    raise Missing(key)',
        '',
        'def cancel(key):',
        '    orders.pop(key)',
        '    log(key)',
        '    return None',
      ],
    )
  })

  // Each is checked out with NAME as `save` and then as `wipe`, so only NAME tells the two apart.
  test.each([
    ['a function', 'def ping(db):\n    db.commit()\n\ndef NAME(db):\n    db.NAME()\n>     db.commit()'],
    ['a function whose line is unique', 'def NAME(db):\n>     db.commit()\n    db.close()'],
    ['a blank line in a function', 'def NAME(db):\n    db.open()\n> \n    db.close()'],
    ['a closing brace', 'function NAME() {\n  run()\n> }'],
    ['tabs', 'func NAME() {\n\tif ok {\n> \t\treturn\n\t}\n}'],
    ['a method of the same name in another class', 'class NAME:\n    def run(self):\n>         return None'],
    [
      'a method within a namespace and a class',
      'namespace App {\n  class Db {\n    void NAME() {\n>       Commit();\n    }\n  }\n}',
    ],
    ['a private method', 'class Db {\n  #NAME(\n    key,\n  ) {\n>     return key\n  }\n}'],
    ['a signature of several lines', 'def NAME(\n    db,\n) -> None:\n>     db.commit()'],
    ['a parameter', 'def NAME(\n>     db,\n):\n    pass'],
    ['a brace on its own line', 'static int\nNAME(void)\n{\n> \treturn 0;\n}'],
    ['a where clause', 'fn NAME<T>(item: T)\nwhere\n    T: Send,\n{\n>     drop(item)\n}'],
    ['an end keyword', 'class Db\n  def NAME\n    commit\n>   end\nend'],
    ['a preprocessor line', 'int NAME(void) {\n#ifdef TRACE\n\ttrace();\n#endif\n> \treturn 0;\n}'],
    ['a comment at the margin', 'def NAME():\n    start()\n# stop()\n>     return None'],
    ['a label', 'int NAME(void) {\n\tgoto out;\nout:\n> \treturn 0;\n}'],
    ['a string at the margin', 'def NAME(db):\n    db.run("""\nSELECT 1\n""")\n>     return None'],
    [
      'a docstring that ends the function above',
      'def a():\n    """\n    Nothing.\n    """\ndef NAME():\n>     """Runs."""',
    ],
    ['a test whose title has its own line', "it(\n  'NAME',\n  () => {\n>     run()\n  },\n)"],
    ['a block that is indented too little', 'function NAME() {\n  one();\nif (x) {\n  two();\n}\n>   return;\n}'],
    ['a string that reaches the margin later', 'def NAME(db):\n    db.run("""\n      a\nb\n""")\n>     return None'],
    ['a template that holds a brace', 'func NAME() {\n\tput(`{\n    a\n}\n`)\n> \treturn\n}'],
    ['an escaped quote above it', 'def a():\n    return "\\""\ndef NAME():\n>     return None'],
    ['nested templates above it', 'log(\n  `${names\n    .join(`, `)}`,\n)\nfunction NAME() {\n>   run()\n}'],
    ['a here-document', 'NAME() {\n  cat <<EOF\nusage() {\nEOF\n>   exit 1\n}', 'run.sh'],
    ['a here-document with an odd quote', "NAME() (\n  cat <<-'end' | less\nit's\n\tend\n>   exit 1\n)", 'run.sh'],
    ['a here-document in Ruby', 'def NAME\n  run(<<SQL, <<-LOG)\na\nSQL\nb\n  LOG\n>   nil\nend', 'a.rb'],
    ['a here-document in PHP', 'function NAME() {\n  echo <<<Page\n}\nPage;\n>   return;\n}', 'a.php'],
    ['a quoted text in a shell script', "NAME() {\n  awk '\n}\nEND {\n'\n>   exit 1\n}", 'run.sh'],
    ['a rescue clause', 'def NAME\n  run\nrescue\n>   nil\nend', 'a.rb'],
    ['an except clause', 'try:\n    run()\nexcept NAME:\n>     pass', 'a.py'],
    ['a function within a template', 'const code = `\nfunction NAME() {\n>   run()\n}\n`', 'a.js'],
    ['a section that holds a fence', '## NAME\n\n```sh\n# Install\n```\n\n> None.', 'guide.md'],
    ['a decorator', '> @cached\ndef NAME():\n    pass'],
    ["a decorator's argument", '@route(\n>     auth=True,\n)\ndef NAME():\n    pass'],
    ['a namesake with another decorator', '@on(ping)\ndef _():\n    pong()\n@on(NAME)\ndef _():\n>     return None'],
    [
      'an overload',
      'class A {\n  void put(\n      int a) {\n  }\n  void put(\n      NAME a) {\n>     flush();\n  }\n}',
    ],
    ['a function that returns a struct', 'struct row *NAME(void) {\n> \treturn NULL;\n}'],
    ['a key in YAML', 'jobs:\n  NAME:\n    steps:\n>       - run: make'],
    ['a selector', '#NAME {\n>   color: red;\n}'],
    ['a section of an INI or TOML file', '[main]\nport = 1\n\n[NAME]\n> enabled = true'],
    ['a section in Markdown', '# Guide\n\n## NAME\n\n### Options\n\n> None.', 'guide.md'],
  ])('after a checkout: %s', async (_name, source, path) => {
    await expectRefusal(lines(source.replaceAll('NAME', 'save')), lines(source.replaceAll('NAME', 'wipe')), path)
  })

  test('when a new definition splits its function', async () => {
    await expectRefusal(lines('def a():\n    one()\n>     two()'), lines('def a():\n    one()\ndef b():\n    two()'))
  })
})

describe('an anchor stays with its line', () => {
  test.each([
    [
      'another line of its method changes',
      'class A:\n  def run(self):\n    one()\nclass B:\n  def run(self):\n    OLD()\n>     return None',
    ],
    ['its class gets another base', 'class Db(OLD):\n    def run(self):\n>         return None'],
    ['its function gets another decorator', '@route("/OLD")\ndef index():\n>     return None'],
    ['an inner condition is rewritten', 'class A:\n  def run(self):\n    if OLD:\n>       stop()'],
    ['a statement at the margin changes', 'function run() {\n  start();\nlog(OLD);\n>   return;\n}'],
    ['a comment at the margin changes', 'def run():\n    start()\n# OLD\n>     return None'],
    ['a string at the margin changes', 'def run(db):\n    db.run("""\nSELECT OLD""")\n>     return None'],
    ['the object before it in a list changes', '[\n  {\n    "a": "OLD"\n  },\n  {\n>     "b": 2\n  }\n]'],
    ['the title of its document changes', '# OLD\n\n## Usage\n\n> Run it.', 'guide.md'],
    ['a comment in a fence changes', '## Usage\n\n```sh\n# OLD\n```\n\n> Run it.', 'guide.md'],
    ['a table in a string changes', '[a]\ntext = """\n[OLD]\n"""\n> port = 1', 'a.toml'],
    ['a here-document changes', 'run() {\n  cat <<EOF\nOLD\nEOF\n>   exit 1\n}', 'run.sh'],
    ['a comment that looks like a heading changes', '## OLD\n> run()', 'run.py'],
  ])('when %s', async (_name, source, path) => {
    const { text, edited } = await editAfterChange(lines(source), lines(source.replace('OLD', 'NEW')), path)
    expect(text).toBe(edited)
  })

  test('when a formatter changes the spaces and quotes of the lines around it', async () => {
    const { text, edited } = await editAfterChange(
      lines("describe('db', function(){\n>   open()\n})"),
      lines('describe("db", function () {\n>   open()\n});'),
    )
    expect(text).toBe(edited)
  })

  test('when a formatter wraps its signature', async () => {
    const { text, edited } = await editAfterChange(
      lines('def find(key, default):\n>     return None'),
      lines('def find(\n    key,\n    default,\n):\n>     return None'),
    )
    expect(text).toBe(edited)
  })

  test('when tests much like its own are added beside it', async () => {
    const testOf = (name, mark = '') => [
      `it('${name}', () => {`,
      `${mark}  const app = start()`,
      `  app.${name}()`,
      '  app.stop()',
      '})',
      '',
    ]
    const [first, second] = [testOf('a', '> '), testOf('b')]
    const { text, edited } = await editAfterChange(
      [...first, ...second],
      [...first, ...second, ...['c', 'd', 'e'].flatMap((name) => testOf(name))],
    )
    expect(text).toBe(edited)
  })
})
