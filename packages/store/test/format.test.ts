import { cpSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { createEditor } from '@hashline/core'
import { createLocalFileSystem } from '@hashline/core/node'
import { describe, expect, test } from 'vitest'
import { createJsonStore } from '../src/json-store.ts'
import { createScratch } from './scratch.ts'

/** A file system over `files`, whose keys are the same on every machine. */
function fileSystemOf(files) {
  async function resolve(path) {
    const name = path.replace(/^\//, '')
    return {
      key: `/${name}`,
      stat: async () => files[name] && { type: 'file', size: files[name].length, version: 'any' },
      read: async () => files[name],
      write: async (bytes) => ((files[name] = Buffer.from(bytes)), 'any'),
      remove: async () => delete files[name],
    }
  }
  return { resolve }
}

// Never write these fixtures again: they stand for what users have stored.
describe.each([
  ['SQLite', (scratch) => scratch.open({ maxAgeMs: Infinity })],
  ['JSON', ({ statePath }) => createJsonStore(createLocalFileSystem(), dirname(statePath))],
])('a %s store keeps its anchors, seen marks and undo steps', (kind, open) => {
  function openFixture(name, files) {
    const scratch = createScratch()
    cpSync(join(import.meta.dirname, name), dirname(scratch.statePath), { recursive: true })
    return [createEditor({ store: open(scratch) }), { fs: fileSystemOf(files), agent: 'main' }]
  }
  const path = 'notes.txt'

  // It holds a read, an outside change that added "mine", two edits, and a third that was undone.
  test('in format 1', async () => {
    const files = { [path]: Buffer.from('\uFEFF咖啡\r\n}\r\nend\r\nmine\r\n') }
    const [editor, call] = openFixture('format-1', files)

    await editor.edit({ path, edits: [{ from: 'RXz', text: 'END' }] }, call)
    expect(files[path].toString()).toBe('\uFEFF咖啡\r\n}\r\nEND\r\nmine\r\n')
    for (let step = 0; step < 2; step++) await editor.undo({ path }, call)
    const { rows, warnings } = await editor.undo({ path }, call)
    expect(files[path].toString()).toBe('\uFEFF茶\r\n}\r\n}\r\nend\r\nmine\r\n')
    expect([rows[0].anchor, warnings]).toEqual(['bPU', []])
  })

  // It holds reads of two files, one of them as GBK; an outside change that added "mine"; an edit that was undone;
  // and one change that edited both and moved a line into a new file.
  test('in format 2', async () => {
    const gbk = (hex) => Buffer.from(hex, 'hex')
    const [tea, coffee, water] = [gbk('b2e80a'), gbk('bfa7b7c80a'), gbk('cbae0a')]
    const files = {
      [path]: Buffer.from('FIRST\r\nend\r\nmine\r\n'),
      'gbk.txt': coffee,
      'new.txt': Buffer.from('moved\r\n'),
    }
    const [editor, call] = openFixture('format-2', files)

    const edits = [
      { path, from: 'MXn', text: 'END' },
      { path: 'gbk.txt', from: 'DNO', text: '水' },
    ]
    await editor.edit({ edits }, call)
    expect([files[path].toString(), files['gbk.txt']]).toEqual(['FIRST\r\nEND\r\nmine\r\n', water])
    await editor.undo({ path }, call)
    const { rows, warnings } = await editor.undo({ path: 'new.txt' }, call)
    expect(files).toEqual({ [path]: Buffer.from('first\r\nmoved\r\nend\r\nmine\r\n'), 'gbk.txt': tea })
    expect([rows.find(({ text }) => text === 'first').anchor, warnings]).toEqual(['Bxc', []])
  })

  // It holds a read, an edit, and one change that edited the file again and deleted a binary one.
  test('in format 3', async () => {
    const files = { [path]: Buffer.from('FIRST\r\nlast\r\n') }
    const [editor, call] = openFixture('format-3', files)

    await editor.undo({ path: 'gone.bin' }, call)
    await editor.undo({ path }, call)
    await editor.edit({ path, edits: [{ from: { SQLite: 'ZLg', JSON: 'lGG' }[kind], text: 'END' }] }, call)
    expect(files).toEqual({ [path]: Buffer.from('first\r\nEND\r\n'), 'gone.bin': Buffer.of(0, 1, 255) })
  })
})
