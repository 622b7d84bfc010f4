import { spawnSync } from 'node:child_process'
import {
  chmodSync,
  chownSync,
  linkSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { createFolder } from './folder.ts'

vi.mock('node:fs', async (importOriginal) => {
  const fs = await importOriginal()
  return { ...fs, renameSync: vi.fn(fs.renameSync) }
})

const isLinux = process.platform === 'linux'
const bytes = (text) => new TextEncoder().encode(text)
const listing = (folder) => readdirSync(folder.at('.'), { recursive: true, encoding: 'utf8' }).toSorted()
const failure = (code) => () => {
  throw Object.assign(new Error(`${code}: it failed`), { code, syscall: 'rename' })
}

describe.skipIf(process.platform === 'win32')('a new file', () => {
  test('and its folders get the umask', async () => {
    const folder = createFolder({})
    const umask = process.umask(0o027)
    onTestFinished(() => void process.umask(umask))
    await (await folder.call.fs.resolve('a/b/new.txt')).write(bytes('new'), undefined)
    expect(listing(folder).map((path) => statSync(folder.at(path)).mode & 0o777)).toEqual([0o750, 0o750, 0o640])
    expect(folder.text('a/b/new.txt')).toBe('new')
  })

  test('never replaces one that appears while it is written', async () => {
    const folder = createFolder({})
    const writing = (await folder.call.fs.resolve('new.txt')).write(bytes('ours'), undefined)
    writeFileSync(folder.at('new.txt'), 'theirs', { flag: 'wx' })
    expect([await writing, folder.text('new.txt'), listing(folder)]).toEqual([undefined, 'theirs', ['new.txt']])
  })

  test('that fails leaves no folder', async () => {
    const folder = createFolder({ 'a/old.txt': '' })
    vi.mocked(renameSync).mockImplementationOnce(failure('ENOSPC'))
    const creating = folder.editor.edit({ edits: [{ path: 'a/b/c/new.txt', text: 'new' }] }, folder.call)
    await expect(creating).rejects.toThrow('ENOSPC')
    expect(listing(folder)).toEqual(['a', 'a/old.txt'])
  })

  test('is undone with the folders that were made for it, unless they hold something else', async () => {
    const folder = createFolder({ 'kept/old.txt': '' })
    rmSync(folder.at('kept/old.txt'))
    const edits = ['kept/a/b/1', 'kept/a/2', 'c/1'].map((path) => ({ path, text: 'new' }))
    await folder.editor.edit({ edits }, folder.call)
    writeFileSync(folder.at('c/3'), 'mine')
    await folder.editor.undo({ path: 'c/1' }, folder.call)
    expect(listing(folder)).toEqual(['c', 'c/3', 'kept'])
  })

  test.each([
    ['file.txt/deep/new.txt', 'file.txt is a file, not a folder'],
    ['dangling', 'a link that leads nowhere'],
    ['dangling/new.txt', 'a link that leads nowhere'],
    ['new/', 'names a folder'],
  ])('at %s is refused before any write', async (path, cause) => {
    const folder = createFolder({ 'file.txt': '' })
    symlinkSync('nowhere', folder.at('dangling'))
    await expect((await folder.call.fs.resolve(path)).checkWritable()).rejects.toThrow(cause)
  })
})

describe.runIf(isLinux)('access', async () => {
  const xattr = isLinux && (await import('@napi-rs/xattr'))
  const ACL = 'system.posix_acl_access'
  /** As the kernel stores `user::rw- user:4321:rw- group::--- mask::rw- other::---`. */
  const ONE_USER = Buffer.from(
    '02000000 01000600ffffffff 02000600e1100000 04000000ffffffff 10000600ffffffff 20000000ffffffff'.replaceAll(' ', ''),
    'hex',
  )
  const accessOf = (path) => ({
    mode: statSync(path).mode,
    ...Object.fromEntries(xattr.listAttributesSync(path).map((name) => [name, xattr.getAttributeSync(path, name)])),
  })

  test.each([
    ['keeps an ACL', (at) => xattr.setAttributeSync(at('a.txt'), ACL, ONE_USER)],
    ['keeps extended attributes', (at) => xattr.setAttributeSync(at('a.txt'), 'user.tag', Buffer.from([0, 255]))],
    ["does not gain its folder's ACL", (at) => xattr.setAttributeSync(at('.'), 'system.posix_acl_default', ONE_USER)],
  ])('an edit %s, and stays atomic', async (_name, prepare) => {
    const folder = createFolder({ 'a.txt': 'a\n' })
    const path = folder.at('a.txt')
    chmodSync(path, 0o640)
    prepare(folder.at)
    const [access, { ino }] = [accessOf(path), statSync(path)]
    await folder.replaceFirstLine('a.txt', 'x')
    expect([folder.text('a.txt'), accessOf(path)]).toEqual(['x\n', access])
    expect(statSync(path).ino).not.toBe(ino)
  })

  test('a writable file in a closed folder is edited, and no file is created there', async () => {
    const folder = createFolder({ 'a.txt': 'a\n' })
    chownSync(folder.at('a.txt'), process.getuid() || 4321, -1)
    chmodSync(folder.at('a.txt'), 0o4755)
    chmodSync(folder.at('.'), 0o555)
    onTestFinished(() => chmodSync(folder.at('.'), 0o700))
    const script = `${editScript()}
      await (await call.fs.resolve('new.txt')).checkWritable().catch((error) => console.log(error.code))`
    const { stdout } = spawnSync(process.execPath, ['--input-type=module', '--eval', script], { cwd: folder.at('.') })
    expect([folder.text('a.txt'), String(stdout)]).toEqual(['x\n', 'E_ACCESS\n'])
    expect(statSync(folder.at('a.txt')).mode & 0o7777).toBe(0o4755)
  })

  const canMount = isLinux && spawnSync('unshare', ['-Urm', 'true']).status === 0
  test.runIf(canMount)('a bind-mounted file is edited', () => {
    const folder = createFolder({ 'a.txt': 'covered\n', 'source.txt': 'a\n' })
    const command = 'mount --bind source.txt a.txt && exec "$0" --input-type=module --eval "$1"'
    const script = editScript({ asUser: false })
    spawnSync('unshare', ['-Urm', 'sh', '-c', command, process.execPath, script], { cwd: folder.at('.') })
    expect([folder.text('source.txt'), listing(folder)]).toEqual(['x\n', ['a.txt', 'source.txt']])
  })
})

/** A module that replaces the first line of `a.txt`. No folder is closed to root, so root first becomes a user. */
function editScript({ asUser = true } = {}) {
  const built = (name) => JSON.stringify(import.meta.resolve(`../dist/${name}.js`))
  return `
    const editor = (await import(${built('index')})).createEditor()
    const call = { fs: (await import(${built('node')})).createLocalFileSystem(), agent: 'main' }
    if (${asUser} && !process.getuid()) process.setuid(4321)
    const [{ anchor }] = (await editor.read({ path: 'a.txt' }, call)).rows
    await editor.edit({ path: 'a.txt', edits: [{ from: anchor, text: 'x' }] }, call)`
}

describe('hard links', () => {
  test('a file keeps its anchors and undo when it gains a link, and when it loses it', async () => {
    const folder = createFolder({ 'a.txt': 'a\nb\n' })
    const { editor, call } = folder
    const { rows } = await editor.read({ path: 'a.txt' }, call)
    await editor.edit({ path: 'a.txt', edits: [{ from: rows[0].anchor, text: 'A' }] }, call)
    linkSync(folder.at('a.txt'), folder.at('link.txt'))
    await editor.edit({ path: 'a.txt', edits: [{ from: rows[1].anchor, text: 'B' }] }, call)
    expect(folder.text('link.txt')).toBe('A\nB\n')
    rmSync(folder.at('link.txt'))
    for (let step = 0; step < 2; step++) await editor.undo({ path: 'a.txt' }, call)
    expect(folder.text('a.txt')).toBe('a\nb\n')
  })

  test('a new file that gets the inode of a deleted one does not get its anchors', async ({ skip }) => {
    const folder = createFolder({ 'old.txt': 'same\n' })
    linkSync(folder.at('old.txt'), folder.at('old-link.txt'))
    const { ino } = statSync(folder.at('old.txt'))
    const [{ anchor }] = (await folder.editor.read({ path: 'old.txt' }, folder.call)).rows
    await new Promise((resolve) => setTimeout(resolve, 20))
    for (const path of ['old.txt', 'old-link.txt']) rmSync(folder.at(path))
    writeFileSync(folder.at('new.txt'), 'same\n')
    linkSync(folder.at('new.txt'), folder.at('new-link.txt'))
    skip(statSync(folder.at('new.txt')).ino !== ino, 'the file system did not reuse the inode')
    const edit = folder.editor.edit({ path: 'new.txt', edits: [{ from: anchor, text: 'x' }] }, folder.call)
    await expect(edit).rejects.toThrow('[E_')
    expect(folder.text('new.txt')).toBe('same\n')
  })
})
