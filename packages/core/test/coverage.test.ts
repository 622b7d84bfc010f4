import * as fc from 'fast-check'
import { execFileSync } from 'node:child_process'
import { existsSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { findRepository, walkProject } from '../src/node/index.ts'
import { createFolder } from './folder.ts'
import { git } from './git.ts'

const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, '']))
const walked = (folder, kinds = /file|link/, options = {}) =>
  [...walkProject(folder, options)].flatMap(({ path, kind }) => (kinds.test(kind) ? path : [])).sort()
const listedByGit = (folder) =>
  git(folder, 'ls-files', '-zco', '--exclude-standard')
    .split('\0')
    .filter((path) => path && existsSync(`${folder}/${path}`))
    .sort()

const folderName = fc.constantFrom('a', 'lib', 'B', 'é', 'a b')
const fileName = fc.constantFrom('x', 'x.js', 'X.JS', 'ab', '.env', '#1', '!x', '[x]', '{x,ab}', 'é.js', 'x ', '7-')
const filePath = fc.tuple(fc.array(folderName, { maxLength: 3 }), fileName).map((names) => names.flat().join('/'))
const glob = fc.oneof(
  folderName,
  fileName,
  fc.constantFrom('*', '**', '*.js', '?', '??', '?.js', 'a*', '*b', '[a-x]', '[!x]*', '[]x[]*', '[x', '[!]', 'x\\'),
  fc.constantFrom(
    '\\#1',
    '\\!x',
    'x\\ ',
    '\\[x\\]',
    '[[:digit:]][[:punct:]]',
    '?[+-]',
    '*.[j]s',
    '**b',
    '.*',
    '[z-a]*',
  ),
)
const rule = fc
  .tuple(
    fc.constantFrom('', '', '', '!', '!', '/', '!/', '**/'),
    fc.oneof(
      glob,
      glob,
      fc.array(glob, { minLength: 2, maxLength: 3 }).map((globs) => globs.join('/')),
    ),
    fc.constantFrom('', '', '', '/', '  ', '\r', '/**'),
  )
  .map((parts) => parts.join(''))
const rules = fc.array(rule, { minLength: 1, maxLength: 5 }).map((lines) => lines.join('\n'))

test('the files of a repository are those that git lists, whatever the rules and the form of the index', async () => {
  const project = fc.record({
    files: fc.uniqueArray(filePath, { minLength: 20, maxLength: 40 }),
    ignoreFiles: fc.dictionary(fc.constantFrom('', 'a/', 'lib/', 'a/é/'), rules, { minKeys: 1 }),
    exclude: rules,
    tracked: fc.nat(6),
    hash: fc.constantFrom('sha1', 'sha256'),
    index: fc.constantFrom('--index-version=2', '--index-version=4', '--split-index', '--skip-worktree'),
  })
  await fc.assert(
    fc.property(project, ({ files, ignoreFiles, exclude, tracked, hash, index }) => {
      const ignoring = Object.entries(ignoreFiles).map(([folder, text]) => [`${folder}.gitignore`, text])
      const { at } = createFolder({ ...empty(...files), ...Object.fromEntries(ignoring), '.git/info/exclude': exclude })
      git(at(''), 'init', '--template=', `--object-format=${hash}`)
      git(at(''), 'update-index', '--add', ...files.slice(0, tracked + 1))
      git(at(''), 'update-index', ...index.split('='), files[0])
      expect(walked(at(''))).toEqual(listedByGit(at('')))
    }),
    { seed: 1, numRuns: 40 },
  )
})

test.each([2, 4])('a split index of version %i adds to the shared one and takes from it', (version) => {
  const files = Array.from({ length: 300 }, (_, index) => `${'long'.repeat(40)}${index % 2}/${1000 + index}`)
  const { at } = createFolder({ ...empty(...files, 'new'), '.gitignore': '*' })
  git(at(''), 'init')
  git(at(''), 'config', 'splitIndex.maxPercentChange', '100')
  git(at(''), 'update-index', '--index-version', `${version}`, '--split-index', '--add', ...files)
  writeFileSync(at(files[3]), 'changed')
  git(
    at(''),
    'update-index',
    '--add',
    'new',
    files[3],
    '--force-remove',
    ...files.filter((_, at) => at % 2 === 0 || at === 7),
  )
  expect(walked(at(''))).toHaveLength(150)
  expect(walked(at(''))).toEqual(listedByGit(at('')))
})

test('a worktree has its own index, perhaps sparse, and the exclude file of the main checkout', () => {
  const { at } = createFolder({ ...empty('main/in/a.log', 'main/out/b.log'), 'main/.git/info/exclude': '*.log' })
  git(at('main'), 'init')
  git(at('main'), 'add', '-f', '.')
  git(at('main'), 'commit', '-m', 'a')
  git(at('main'), 'worktree', 'add', at('other'))
  git(at('other'), 'sparse-checkout', 'set', '--sparse-index', 'in')
  writeFileSync(at('other/in/new.log'), '')
  expect(walked(at('other'))).toEqual(['in/a.log'])
  expect(findRepository(at('other/in'))).toMatchObject({ root: at('other'), commonFolder: at('main/.git') })
})

test('no rule reaches into a repository, be it nested or a submodule in an ignored folder', () => {
  const files = empty('top/lib/a', 'top/inner/lib/b', 'top/inner/c.o', 'top/deps/other', 'source/d.o', 'top/e.o')
  const { at } = createFolder({
    ...files,
    '.gitignore': '*',
    'top/.gitignore': 'deps\n*.o',
    'top/inner/.gitignore': 'lib',
  })
  for (const folder of ['', 'top', 'top/inner', 'source']) git(at(folder), 'init')
  git(at('source'), 'add', '.')
  git(at('source'), 'commit', '-m', 'a')
  git(at('top'), '-c', 'protocol.file.allow=always', 'submodule', 'add', '-f', at('source'), 'deps/sub')
  const own = ['.gitignore', '.gitmodules', 'deps/sub/d.o', 'inner/.gitignore', 'inner/c.o', 'lib/a']
  expect(walked(at('top'))).toEqual(own)
  expect(walked(at('top'), /ignored/)).toEqual(['deps/other', 'e.o', 'inner/lib'])
})

test('a subfolder takes the rules from above, unless it is ignored and holds nothing tracked', () => {
  const files = empty('src/a', 'src/a.o', 'src/gen/b', 'lib/kept', 'lib/new', 'lib/c.o', 'deps/x/d.o')
  const { at } = createFolder({ ...files, '.gitignore': '*.o\n/src/gen\nlib\ndeps' })
  git(at(''), 'init')
  git(at(''), 'add', '-f', 'lib/kept')
  expect(['src', 'lib', 'deps/x'].map((folder) => walked(at(folder)))).toEqual([['a'], ['kept', 'new'], ['d.o']])
})

test('outside a repository, the rules start at the working folder, and .ignore outranks .gitignore', () => {
  const files = empty('work/src/a', 'work/src/b.o', 'work/src/c.o')
  const { at } = createFolder({ ...files, '.gitignore': '*', 'work/.gitignore': '\uFEFF*.o', 'work/.ignore': '!c.o' })
  expect(walked(at('work/src'), /file/, { cwd: at('work') })).toEqual(['a', 'c.o'])
})

test("the user's ignore file and core.ignoreCase are found as git finds them", () => {
  const { at } = createFolder({
    ...empty('work/a.one', 'work/b.TWO', 'work/C.two'),
    'config/git/ignore': '*.one',
    'my #2': '*.Two',
    settings: '[includeIf "gitdir:work/"]\n\tpath = more\n[includeIf "gitdir:play/"]\n\tpath = wrong',
    wrong: '[core]\nexcludesFile = nothing',
  })
  onTestFinished(vi.unstubAllEnvs)
  vi.stubEnv('HOME', at(''))
  vi.stubEnv('XDG_CONFIG_HOME', at('config'))
  vi.stubEnv('GIT_CONFIG_GLOBAL', at('settings'))
  git(at('work'), 'init')
  git(at('work'), 'add', 'C.two')
  expect(walked(at('work'))).toEqual(['C.two', 'b.TWO'])
  writeFileSync(at('more'), '[Core] ExcludesFile = "~/my #2" ; why\r\n\tignoreCase\r\n')
  expect([walked(at('work')), listedByGit(at('work'))]).toEqual([
    ['C.two', 'a.one'],
    ['C.two', 'a.one'],
  ])
})

test('a damaged index is reported, and the rest is still listed', () => {
  const { at } = createFolder({ ...empty('a', 'b.o'), '.gitignore': '*.o' })
  git(at(''), 'init')
  expect(walked(at(''), /unreadable/)).toEqual([])
  writeFileSync(at('.git/index'), 'DIRC\0\0\0\x02\x7f\0\0\0')
  expect([walked(at('')), walked(at(''), /unreadable/)]).toEqual([['.gitignore', 'a'], ['.git']])
})

test.skipIf(process.platform === 'win32')('no pipe, link or rule can hold up the walk', () => {
  const { at } = createFolder({ ...empty('a'.repeat(200), 'b.o'), '.gitignore': `${'*a'.repeat(50)}*[b]\n*.o` })
  git(at(''), 'init')
  rmSync(at('.git/config'))
  execFileSync('mkfifo', [at('.git/config'), at('.git/index'), at('.ignore')])
  symlinkSync('.', at('loop'))
  expect(walked(at(''))).toEqual(['.gitignore', 'a'.repeat(200), 'loop'])
})
