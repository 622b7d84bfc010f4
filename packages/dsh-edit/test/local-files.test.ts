import { spawn } from 'node:child_process'
import { once } from 'node:events'
import {
  linkSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { escalated, replaceRow } from '@hashline/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { useConversations } from './conversations.ts'

const converse = useConversations([new URL('full-disk-plugin.js', import.meta.url)])

/** The sandbox lets every session write under /tmp. */
function folderOutsideSandbox() {
  const folder = mkdtempSync('/var/tmp/hashline-')
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}

test('a program that appends to a file during a rename in 200 files keeps its saves', async () => {
  const files = Object.fromEntries(Array.from({ length: 200 }, (_, i) => [`src/${i}.txt`, 'total\n']))
  const { agent, workspace, onDisk } = await converse(files)
  await agent.call('hashline_grep', { pattern: 'total', limit: 500 })
  const program = `let saves = 0
    setInterval(() => fs.appendFileSync('src/100.txt', 'save ' + saves++ + '\\n'), 2)
    process.stdin.on('end', () => process.exit(void fs.writeSync(1, String(saves)))).resume()
    console.error('ready')`
  const appender = spawn(process.execPath, ['-e', program], { cwd: workspace })
  onTestFinished(() => appender.kill())
  await once(appender.stderr, 'data')
  const result = await agent.call('hashline_edit', { path: 'src', edits: [{ old: 'total', text: 'sum', all: true }] })
  appender.stdin.end()
  const saves = Number(String(await once(appender.stdout, 'data')))

  const after = onDisk()
  // No lock binds that program, so a save can still fall between the last check and the rename.
  expect(saves - after['src/100.txt'].match(/save/g).length).toBeLessThanOrEqual(2)
  const firstLines = new Set(Object.values(after).map((text) => text.split('\n')[0]))
  expect([...firstLines]).toEqual([result.startsWith('Error') ? 'total' : 'sum'])
})

test('the undo of new files removes them and their folders, and the built-in write may then create one', async () => {
  const { agent, workspace, onDisk } = await converse({ 'util/index.js': 'a\n' })
  const edits = ['util.js', 'new/deep/b.js'].map((path) => ({ path, text: 'b\n' }))
  await agent.call('hashline_edit', { edits })
  await agent.call('undo_last_replace', { path: 'util.js' })
  expect(readdirSync(workspace)).toEqual(['util'])
  await agent.call('write', { file_path: 'util.js', content: 'c\n' })
  expect(onDisk()).toEqual({ 'util/index.js': 'a\n', 'util.js': 'c\n' })
})

test('on a full disk no part of a change stays', async () => {
  const { agent, workspace, onDisk } = await converse({ 'a.txt': 'a\n' })
  const edits = [
    { path: 'a.txt', old: 'a', text: 'x', all: true },
    { path: 'new/b.txt', text: 'b\n' },
    { path: 'new/c.txt', text: 'NO ROOM\n' },
  ]
  await agent.call('hashline_read', { path: 'a.txt' })
  expect(await agent.call('hashline_edit', { edits })).toMatch(/E_ACCESS.*no space left/)
  expect([readdirSync(workspace), onDisk()]).toEqual([['a.txt'], { 'a.txt': 'a\n' }])
})

test.each([
  ['latin1', 'a\ncafé\n', 'café'],
  ['utf16le', '\uFEFFa\n茶\n', '茶'],
])('a file in %s is replaced atomically, and keeps its encoding', async (encoding, text, line) => {
  const { agent, workspace } = await converse({ 'a.txt': Buffer.from(text, encoding) })
  const file = join(workspace, 'a.txt')
  const { ino } = statSync(file)
  const page = await agent.call('hashline_read', { path: 'a.txt', ...(encoding === 'latin1' && { encoding }) })
  await agent.call('replace', replaceRow('a.txt', page, line, 'thé'))
  expect(readFileSync(file, encoding)).toBe(text.replace(line, 'thé'))
  expect(statSync(file).ino).not.toBe(ino)
})

test('a write does not reach a hard link outside the sandbox', async ({ skip }) => {
  const outside = join(folderOutsideSandbox(), 'a.txt')
  const { agent, workspace, onDisk } = await converse({})
  skip(statSync(workspace).dev !== statSync('/var/tmp').dev)
  writeFileSync(outside, 'a\n')
  linkSync(outside, join(workspace, 'a.txt'))
  await agent.call('replace', replaceRow('a.txt', await agent.call('hashline_read', { path: 'a.txt' }), 'a', 'x'))
  expect([onDisk(), readFileSync(outside, 'utf8')]).toEqual([{ 'a.txt': 'x\n' }, 'a\n'])
})

test('the sandbox is asked about both ends of a move, a folder, and a link itself', async () => {
  const outside = folderOutsideSandbox()
  const { agent, workspace, onDisk, panels } = await converse({ 'a.txt': 'a\n' })
  writeFileSync(join(outside, 'z.txt'), 'z\n')
  mkdirSync(join(outside, 'empty'))
  symlinkSync(join(workspace, 'a.txt'), join(outside, 'inward'))
  symlinkSync(outside, join(workspace, 'outward'))
  for (const edit of [
    { path: 'a.txt', rename_to: `${outside}/new/a.txt` },
    { path: 'a.txt', rename_to: 'outward/a.txt' },
    { path: 'outward/z.txt', rename_to: 'new/z.txt' },
    { path: `${outside}/z.txt`, delete: true },
    { path: `${outside}/inward`, delete: true },
    { path: `${outside}/inward`, rename_to: 'inward' },
    { path: `${outside}/empty`, delete: true },
    { path: `${outside}/empty`, rename_to: 'empty' },
  ]) {
    expect(await agent.call('hashline_edit', { edits: [edit] })).toContain('[sandbox: file access denied under')
    expect([readdirSync(outside), readdirSync(workspace)]).toEqual([
      ['empty', 'inward', 'z.txt'],
      ['a.txt', 'outward'],
    ])
  }
  await agent.call('hashline_edit', { edits: [{ path: 'outward', delete: true }] })
  await agent.call(...escalated('hashline_edit', { edits: [{ path: `${outside}/z.txt`, rename_to: 'z.txt' }] }))
  expect(panels().map(({ reason }) => reason)).toEqual([expect.stringContaining(`(${outside}/z.txt → z.txt)`)])
  expect(await agent.call('undo_last_replace', { path: 'z.txt' })).toContain('[sandbox: file access denied under')
  expect([readdirSync(workspace), onDisk()['z.txt']]).toEqual([['a.txt', 'z.txt'], 'z\n'])
})

test("DSH's own tools know where a file went, and want a read of one that the agent has not seen", async () => {
  const { agent, onDisk } = await converse({ 'seen.txt': 'a\n', 'unseen.txt': 'b\n', 'gone.txt': 'c\n' })
  await agent.call('hashline_read', { paths: ['seen.txt', 'gone.txt'] })
  const moves = ['seen.txt', 'unseen.txt'].map((path) => ({ path, rename_to: `new/${path}` }))
  await agent.call('hashline_edit', { edits: [...moves, { path: 'gone.txt', delete: true }] })
  for (const file_path of ['seen.txt', 'gone.txt', 'new/seen.txt'])
    await agent.call('write', { file_path, content: 'x' })
  expect(await agent.call('write', { file_path: 'new/unseen.txt', content: 'x' })).toMatch(/^Error:.*read/s)
  expect(onDisk()).toEqual({ 'seen.txt': 'x', 'gone.txt': 'x', 'new/seen.txt': 'x', 'new/unseen.txt': 'b\n' })
})
