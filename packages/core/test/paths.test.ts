import { pathToFileURL } from 'node:url'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { respellPath } from '../src/index.ts'
import { createFolder } from './folder.ts'

const isWindows = process.platform === 'win32'

function createWithHome(files, options) {
  const folder = createFolder(files, options)
  vi.stubEnv(isWindows ? 'USERPROFILE' : 'HOME', folder.at('home'))
  onTestFinished(() => void vi.unstubAllEnvs())
  return { ...folder, pathOf: async (path) => (await folder.call.fs.resolve(path)).path }
}

describe.skipIf(isWindows)('spellings', () => {
  test.each([
    '~/my (a).txt',
    '$HOME/my (a).txt',
    ' home/my (a).txt\n',
    '\u202Ahome/my (a).txt',
    '"home/my (a).txt"',
    "'~/my (a).txt'",
    '`home/my (a).txt`',
    '“home/my (a).txt”',
    '@home/my (a).txt',
    '@"~/my (a).txt"',
    'home/my\\ \\(a\\).txt',
    'home/my%20(a).txt',
  ])('%j is read, searched and edited', async (path) => {
    const folder = createWithHome({ 'home/my (a).txt': 'hit\n' })
    expect((await folder.grep({ pattern: 'hit', path })).rows).toHaveLength(1)
    await folder.replaceFirstLine(path, 'x')
    expect(folder.text('home/my (a).txt')).toBe('x\n')
  })

  test('a file URL is decoded once', async () => {
    const folder = createWithHome({ '咖啡 #1%20.txt': '', '咖啡 #1 .txt': '' })
    const path = folder.at('咖啡 #1%20.txt')
    const { href, pathname } = pathToFileURL(path)
    for (const url of [href, `file:${pathname}`, `file://localhost${pathname}`])
      expect(await folder.pathOf(url)).toBe(path)
  })

  test.each(['~/a.txt', '"a.txt"', ' a.txt', '@a.txt', 'a%2Etxt'])(
    'a file that is really named %j wins',
    async (path) => {
      const folder = createWithHome({ [path]: '', 'a.txt': '', 'home/a.txt': '' })
      expect(await folder.pathOf(path)).toBe(folder.at(path))
    },
  )

  test.each([
    ['~/new.txt', 'home/new.txt'],
    [' "new.txt" ', 'new.txt'],
    ['@types/new.d.ts', '@types/new.d.ts'],
    ['100%25.txt', '100%25.txt'],
    ['~new.txt', '~new.txt'],
    ['a%00', 'a%00'],
  ])('a new file %j goes to %j', async (path, meant) => {
    const folder = createWithHome({ 'home/a.txt': '', 'types/a.d.ts': '' })
    expect(await folder.pathOf(path)).toBe(folder.at(meant))
  })

  test('roots apply to the path that was meant', async () => {
    const folder = createWithHome({ 'home/a.txt': 'secret', 'root/b.txt': '' }, { roots: ['root'] })
    for (const path of ['~/a.txt', '~/missing', pathToFileURL(folder.at('home/a.txt')).href]) {
      await expect(folder.pathOf(path)).rejects.toThrow('outside the allowed folders')
    }
    expect(await folder.pathOf('"~/../root/b.txt"')).toBe(folder.at('root/b.txt'))
  })
})

test.each([
  ['file:///C:/My%20Files/a.txt', 'C:/My Files/a.txt'],
  ['file:///c%3A/a.txt', 'c:/a.txt'],
  ['file://server/a.txt', 'file://server/a.txt'],
  ['~\\a.txt', 'C:\\Users\\$&\\a.txt'],
])('on Windows, %s is %s', async (path, meant) => {
  expect(await respellPath(path, { home: () => 'C:\\Users\\$&', exists: () => false })).toBe(meant)
})

describe.runIf(process.platform === 'linux')('twins', () => {
  const names = [
    'README.md',
    'Shot 9.41\u202FAM.txt',
    'cafe\u0301.txt',
    'it’s.txt',
    '.gitignore',
    'src/util.ts',
    'src/utils.tsx',
    'src/user-service.ts',
    'src/a.ts',
    'test/other.ts',
    'tests/only-here.ts',
  ]
  const twinOf = async (folder, path) => (await folder.call.fs.resolve(path)).twin()

  test.each([
    ['readme.md', 'README.md'],
    ['Shot 9.41 AM.txt', 'Shot 9.41\u202FAM.txt'],
    ['caf\u00E9.txt', 'cafe\u0301.txt'],
    ["it's.txt", 'it’s.txt'],
    ['gitignore', '.gitignore'],
    ['src\\util.ts', 'src/util.ts'],
    ['SRC/Util.ts', 'src/util.ts'],
    ['src/util.ts:12', 'src/util.ts'],
    ['src/util.ts:12:3:', 'src/util.ts'],
    ['src/util.ts#L3-L9', 'src/util.ts'],
    ['src/util.js', 'src/util.ts'],
    ['src/util', 'src/util.ts'],
    ['src/user_service.ts', 'src/user-service.ts'],
    ['src/user-sevrice.ts', 'src/user-service.ts'],
    ['test/only-here.ts', 'tests/only-here.ts'],
    ['b/src/a.ts', 'src/a.ts'],
    ['/src/user-service.ts', 'src/user-service.ts'],
    ['src/b.ts', undefined],
    ['src/unrelated.ts', undefined],
    ['nowhere/at/all.ts', undefined],
  ])('%j: %j', async (path, twin) => {
    const folder = createFolder(Object.fromEntries(names.map((name) => [name, ''])))
    expect(await twinOf(folder, path)).toBe(twin)
  })

  test('one is found by an absolute path under the roots, and none outside them', async () => {
    const folder = createFolder({ 'root/notes.txt': '', 'secret.txt': '' }, { roots: ['root'] })
    expect(await twinOf(folder, folder.at('root/Notes.txt'))).toBe(folder.at('root/notes.txt'))
    expect(await twinOf(folder, 'root/secret.txt')).toBeUndefined()
    expect(await twinOf(folder, 'root/..\\Secret.txt')).toBeUndefined()
  })
})
