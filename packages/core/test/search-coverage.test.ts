import { chmodSync, symlinkSync, truncateSync } from 'node:fs'
import { expect, test } from 'vitest'
import { createLocalFileSystem } from '../src/node/index.ts'
import { filesHolding } from '../src/tools/files-holding.ts'
import { createFolder } from './folder.ts'
import { git } from './git.ts'

const pathsOf = ({ matches }) => [...new Set(matches.map(({ path }) => path.replaceAll('\\', '/')))]
const each = (content, ...paths) => Object.fromEntries(paths.map((path) => [path, content]))

/** The folder's editor over a search that reports just this. */
const reporting = (folder, findings, more = {}) => ({
  ...folder.call,
  fs: {
    ...folder.call.fs,
    async *search() {
      yield* findings
    },
    ...more,
  },
})

test('hidden files are searched, but not .git or what is ignored, unless the path names it', async () => {
  const files = each('hit\n', '.github/workflows/ci.yml', '.git/config', 'dist/a.js')
  const folder = createFolder({ ...files, '.gitignore': 'dist\n' })
  expect(pathsOf(await folder.grep({ pattern: 'hit' }))).toEqual(['.github/workflows/ci.yml'])
  expect(pathsOf(await folder.grep({ pattern: 'hit', path: 'dist' }))).toEqual(['dist/a.js'])
  expect(pathsOf(await folder.grep({ pattern: 'hit', path: '.git' }))).toEqual(['.git/config'])
  expect((await folder.grep({ pattern: 'hit', glob: 'dist/**' })).text).toBe(
    '[The glob dist/** matched no file.]\n[Ignored files were left out. They are searched only if path names them: dist]',
  )
})

test("another agent's worktree is left out, unless the search starts in it", async () => {
  const tree = '.claude/worktrees/one'
  const files = each('hit\n', '.claude/a.md', `${tree}/src/a.ts`)
  const folder = createFolder({ ...files, [`${tree}/.git`]: 'gitdir: /project/.git/worktrees/one\n' })
  expect(pathsOf(await folder.grep({ pattern: 'hit' }))).toEqual(['.claude/a.md'])
  expect(pathsOf(await folder.grep({ pattern: 'hit', path: tree }))).toEqual([`${tree}/src/a.ts`])
})

test('a folder that ignores all its own files is searched when the path names it', async () => {
  const folder = createFolder({ '.venv/.gitignore': '*\n', '.venv/lib/a.py': 'hit\n', 'b.py': '' })
  expect((await folder.grep({ pattern: 'hit' })).text).toMatch(/^Nothing was found.*\n\[Ignored files.*\.venv/)
  expect(pathsOf(await folder.grep({ pattern: 'hit', path: '.venv/lib' }))).toEqual(['.venv/lib/a.py'])
})

const [CI, ROUTE, DOC, MAIN, TEST, DEEP] = [
  '.github/ci.yml',
  'app/[id]/(a)/page.js',
  'my docs/a.md',
  'src/a.ts',
  'src/a.test.ts',
  'src/lib/b.tsx',
]

test.each([
  [{ glob: '.github/**' }, [CI]],
  [{ glob: '**/*.yml' }, [CI]],
  [{ glob: './src/*.ts' }, [TEST, MAIN]],
  [{ glob: '/src/*.ts' }, [TEST, MAIN]],
  [{ glob: 'ROOT/src/*.ts' }, [TEST, MAIN]],
  [{ glob: 'src\\lib\\*' }, [DEEP]],
  [{ glob: 'src/*' }, [TEST, MAIN]],
  [{ glob: 'src/**.tsx' }, [DEEP]],
  [{ glob: 'lib' }, [DEEP]],
  [{ glob: 'src/lib/' }, [DEEP]],
  [{ glob: '.tsx' }, [DEEP]],
  [{ glob: '*.{md, tsx}' }, [DOC, DEEP]],
  [{ glob: '{*.md,src/{lib,x}/*}' }, [DOC, DEEP]],
  [{ glob: '*.md, *.tsx' }, [DOC, DEEP]],
  [{ glob: '*.md *.tsx' }, [DOC, DEEP]],
  [{ glob: '*.@(md|tsx)' }, [DOC, DEEP]],
  [{ glob: ['*.ts', '!*.test.*'] }, [MAIN]],
  [{ glob: '!src,!*.{js,md}' }, [CI]],
  [{ glob: 'my docs/*.md' }, [DOC]],
  [{ glob: 'app/[id]/(a)/*' }, [ROUTE]],
  [{ glob: '[!a]*.[s-u]s?' }, [DEEP]],
  [{ glob: 'lib/*', path: 'src' }, [DEEP]],
  [{ glob: 'src/lib/*', path: './src/' }, [DEEP]],
  [{ glob: 'src/lib/*', path: 'ROOT/src' }, [`ROOT/${DEEP}`]],
  [{ glob: '*.ts', path: 'src/a.ts' }, [MAIN]],
  [{ path: 'src/*.ts' }, [TEST, MAIN]],
  [{ path: 'src/*' }, [TEST, MAIN, DEEP]],
  [{ path: 'ROOT/src/**/*.tsx' }, [`ROOT/${DEEP}`]],
  [{ path: '{app,.github}' }, [CI, ROUTE]],
  [{ path: 'app/[id]' }, [ROUTE]],
  [{ path: 'app/[id]/**/*.js' }, [ROUTE]],
])('%j', async (args, expected) => {
  const folder = createFolder(each('hit\n', CI, ROUTE, DOC, MAIN, TEST, DEEP))
  const rooted = (value) => JSON.parse(JSON.stringify(value).replaceAll('ROOT', folder.at('').replaceAll('\\', '/')))
  expect(pathsOf(await folder.grep({ pattern: 'hit', ...rooted(args) }))).toEqual(rooted(expected))
})

test('no glob can freeze the process', async () => {
  const folder = createFolder({ [`${'a'.repeat(200)}.ts`]: 'hit\n' })
  for (const glob of [`${'*?'.repeat(100)}*.js`, `${'**/'.repeat(300)}b`]) {
    expect((await folder.grep({ pattern: 'hit', glob })).text).toContain('matched no file')
  }
  await expect(folder.grep({ pattern: 'hit', glob: '{a,b}'.repeat(100) })).rejects.toThrow('over 200 alternatives')
})

test.each([
  [{ pattern: 'one\\ntwo' }],
  [{ pattern: 'one\ntwo', literal: true }],
  [{ pattern: 'one\r\ntwo$' }],
  [{ pattern: 'one[\\s\\S]*?two' }],
  [{ pattern: '(?s)one.*two' }],
])('%j matches across lines, with either ending', async (args) => {
  const { rows } = await createFolder({ a: 'x\none\ntwo\n', b: 'one\r\ntwo\r\n', c: 'one\n' }).grep(args)
  expect(rows.map(({ path, line }) => path + line)).toEqual(['a2', 'a3', 'b1', 'b2'])
})

test('"No matches." stands alone only when nothing was out of reach', async () => {
  const outside = createFolder({ 'a.txt': 'hit\n' })
  const folder = createFolder({ 'a.txt': 'f(x)\n', 'gbk.txt': Buffer.from([0xba, 0xba, 0x0a]) })
  symlinkSync(folder.at('a.txt'), folder.at('inside'))
  const textFor = async (args) => (await folder.grep(args)).text
  expect(await textFor({ pattern: 'hit' })).toBe('No matches.')
  expect(await textFor({ pattern: 'f(x)' })).toMatch(/^Nothing was found.*\n.*literal: true/)
  expect(await textFor({ pattern: 'f\\|x' })).toContain('write |')
  expect(await textFor({ pattern: '汉' })).toMatch(/not UTF-8, .*: gbk\.txt\]$/)
  expect(await textFor({ pattern: 'f', glob: 'inside' })).toContain('path names them: inside]')
  symlinkSync(outside.at(''), folder.at('linked'))
  expect(await textFor({ pattern: 'hit' })).toMatch(/^Nothing was found.*\n\[Symbolic links.*: linked\]$/)
  expect(pathsOf(await folder.grep({ pattern: 'hit', path: 'linked' }))).toEqual(['linked/a.txt'])
  expect((await createFolder({}).grep({ pattern: 'hit' })).text).toContain('There is no file to search')
})

test('UTF-16 is searched by its BOM, and another encoding once a read has named it', async () => {
  const gbk = Buffer.from([0x61, 0x0a, 0x62, 0xba, 0xba, 0x0a])
  const folder = createFolder({
    a: gbk,
    b: Buffer.from('\uFEFFa\r\nb汉\r\n', 'utf16le'),
    c: gbk,
    'd.png': Buffer.from([0, 0xff]),
  })
  await folder.editor.read({ path: 'a', encoding: 'cp936', limit: 1 }, folder.call)
  const { rows, text } = await folder.grep({ pattern: '汉$' })
  expect(rows.map((row) => [row.path, row.line, row.text])).toEqual([
    ['a', 2, 'b汉'],
    ['b', 2, 'b汉'],
  ])
  expect(text).toMatch(/until it is read with its encoding: c\]/)
  expect((await folder.grep({ pattern: '^b' })).rows.map((row) => row.text)).toEqual(['b汉', 'b汉', 'b\uFFFD\uFFFD'])
  await folder.editor.edit({ path: '.', edits: [{ old: '汉', text: 'x', all: true }] }, folder.call)
  expect(folder.text('a')).toBe('a\nbx\n')
})

test('a binary file that matches is named, and takes none of the limit', async () => {
  const folder = createFolder({ 'a.bin': '\0hit\nhit\n', 'b.txt': 'hit\n' })
  const result = await folder.grep({ pattern: 'hit', limit: 1 })
  expect([pathsOf(result), result.hasMore]).toEqual([['b.txt'], false])
  expect(result.text).toContain('[Matches in binary files are not shown: a.bin]')
})

test('so is one that is too large to edit', async () => {
  const folder = createFolder({ 'a.log': 'hit\nhit\n', 'b.txt': 'hit\n' })
  truncateSync(folder.at('a.log'), 101 * 2 ** 20)
  const result = await folder.grep({ pattern: 'hit', limit: 1 })
  expect([pathsOf(result), result.hasMore]).toEqual([['b.txt'], false])
  expect(result.text).toContain('over 100 MB are not shown: a.log]')
})

test('matches of several lines that the limit cuts are not passed off as all', async () => {
  const { text } = await createFolder({ a: 'one\ntwo\n\n'.repeat(3) }).grep({ pattern: 'one\\ntwo', limit: 4 })
  expect(text).toContain('There are more: at least 1 in')
})

test.skipIf(!process.getuid?.())('an unreadable file is named', async () => {
  const folder = createFolder({ 'a.txt': 'hit\n' })
  chmodSync(folder.at('a.txt'), 0)
  expect((await folder.grep({ pattern: 'hit' })).text).toContain('[Could not be read, so not searched: a.txt]')
})

test('a host that reports matches in any order, with no columns, and skips hidden files', async () => {
  const long = `${'x'.repeat(5000)}Needle`
  const folder = createFolder({ a: long, b: 'needle' })
  const findings = [{ path: 'b', line: 1, text: 'needle' }, { path: './a', line: 1, text: long }, { gap: 'hidden' }]
  const { text } = await folder.editor.grep({ pattern: '\\w?needle', limit: 1 }, reporting(folder, findings))
  expect(text).toMatch(/xNeedle \[line clipped[^]*searches hidden files[^]*more: 1 in 1 file\(s\), from b on/)
})

test('a file that the host withholds shows no line', async () => {
  const folder = createFolder({ '.env': 'key=1\n' })
  const withhold = async (paths) => new Map(paths.map((path) => [path, 'denied']))
  const call = { ...folder.call, fs: { ...folder.call.fs, withhold } }
  expect((await folder.editor.grep({ pattern: 'key' }, call)).text).toBe(
    '[.env was left out: denied]\n\n[0 match(es) shown in 0 file(s).]',
  )
})

test('the files that hold a text are all found, or the call is refused', async () => {
  const files = { '.a': 'f(x)\r\ny', b: 'f(x)\ny', c: 'ff(x)\ny', e: 'f(x)', built: 'f(x)\ny' }
  const folder = createFolder({ ...files, '.gitignore': 'built' })
  const holding = (...args) => filesHolding(folder.call, '.', ...args)
  expect(await holding('f(x)\ny')).toEqual({ files: ['.a', 'b', 'c'], notes: [] })
  expect((await holding('f(x)\ny', { word: true })).files).toEqual(['.a', 'b'])
  expect((await holding('^f{2}', { regex: true })).files).toEqual(['c'])
  expect(await holding('absent')).toEqual({ files: [], notes: [expect.stringMatching(/^Ignored files.*: built\.$/)] })
  const call = reporting(folder, [{ gap: 'hidden' }])
  await expect(filesHolding(call, '.', 'f')).rejects.toThrow(/E_ACCESS.*searches hidden files/)
})

test('each file that holds a text and cannot be changed is named', async () => {
  const binary = { 'src/early.js': 'hit\n\0', 'src/late.js': `hit\n${'x\n'.repeat(100_000)}\0`, 'src/other.bin': '\0' }
  const folder = createFolder({ ...each('hit\n', 'src/a.js', 'src/huge.log', 'out/b.js'), ...binary, 'out/c.js': '' })
  truncateSync(folder.at('src/huge.log'), 101 * 2 ** 20)
  const links = { same: 'a.js', matching: '../out/b.js', idle: '../out/c.js', folder: '../out', broken: 'nothing' }
  for (const [name, target] of Object.entries(links)) symlinkSync(target, folder.at(`src/${name}`))
  expect(await filesHolding(folder.call, 'src', 'hit')).toEqual({
    files: ['src/a.js'],
    notes: [
      expect.stringMatching(/NUL bytes: src\/early.js, src\/late.js\.$/),
      expect.stringMatching(/100 MB: src\/huge.log\.$/),
      expect.stringMatching(/symbolic links .*: src\/folder, src\/matching\.$/),
    ],
  })
  const { notes } = await filesHolding(reporting(folder, [{ gap: 'unreadable', path: 'z' }]), '.', 'f')
  expect(notes).toEqual(['Could not be read, so not changed: z.'])
})

test.each([
  ['in the repository', 'work/.gitignore', 'lib/', ['work']],
  ['in its exclude file', 'work/.git/info/exclude', 'lib/', ['work']],
  ['in .ignore', 'work/.ignore', 'lib/', ['work']],
  ['above the repository', '.gitignore', 'lib/', ['work']],
  ['in a repository round it', '.gitignore', '*', ['', 'work']],
  ['above a folder with no repository', '.gitignore', '*', []],
  ['in a repository round a folder with none', '.gitignore', '*', ['']],
])('a rename misses no file for a rule %s', async (_, ignoreFile, rule, repositories) => {
  const folder = createFolder({ ...each('total\n', 'work/src/a.js', 'work/src/lib/b.js'), [ignoreFile]: rule })
  for (const root of repositories) git(folder.at(root), 'init')
  if (repositories.includes('work')) git(folder.at('work'), 'add', '-f', 'src')
  const call = { ...folder.call, fs: createLocalFileSystem({ cwd: folder.at('work') }) }
  await folder.editor.grep({ pattern: 'total' }, call)
  await folder.editor.edit({ path: '.', edits: [{ old: 'total', text: 'sum', all: true }] }, call)
  expect(['a.js', 'lib/b.js'].map((path) => folder.text(`work/src/${path}`))).toEqual(['sum\n', 'sum\n'])
})

test('more files than one command line takes are all searched', async () => {
  const paths = Array.from({ length: 1200 }, (_, index) => `${'long'.repeat(50)}/${index}`)
  const { text } = await createFolder(each('hit\n', ...paths)).grep({ pattern: 'hit', limit: 1 })
  expect(text).toContain('There are more: 1199 in 1199 file(s)')
})

test.each([
  ['\\A.', [1]],
  ['.\\n\\z', [3]],
  ['(?-m)^.', [1]],
  ['\\\\A|^\\d', [2, 3]],
  ['\\n?', [1, 2, 3]],
])('%s reports the lines that it matches, and no more', async (pattern, lines) => {
  const { matches, hasMore } = await createFolder({ a: 'a\n\\A\n12:c\n' }).grep({ pattern })
  expect([matches.map(({ line }) => line), hasMore]).toEqual([lines, false])
})
