import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { anchorOf, escalated, replaceRow } from '@hashline/testkit'
import { describe, expect, onTestFinished, test } from 'vitest'
import { useConversations } from './conversations.ts'

const converse = useConversations()

describe.each([
  ['LF and spaces', '\n', '  '],
  ['CRLF and tabs', '\r\n', '\t'],
])('with %s, one call', (_name, ending, step) => {
  /** Lines, with `>` for a step of indentation. */
  const text = (...lines) =>
    lines.map((line) => line.replace(/^>+/, (marks) => step.repeat(marks.length)) + ending).join('')

  test('renames across a folder, and one undo takes it back', async () => {
    const files = (name) => ({
      'src/a.js': `\uFEFF${text(`export function ${name}() {`, '>return totals // 总计', '}')}`,
      'src/deep/b.js': text(`import { ${name} } from '../a.js'`, `>${name}(${name}())`).trimEnd(),
      'src/.hidden/c.js': text(`${name}()`),
      'src/built.js': text('total()'),
      'other.js': text('total()'),
      '.gitignore': 'built.js\n',
    })
    const { agent, onDisk } = await converse(files('total'))
    await agent.call('hashline_grep', { pattern: '\\btotal\\b', path: 'src' })
    await agent.call('hashline_edit', { path: 'src', edits: [{ old: 'total', text: 'sum', all: true, word: true }] })
    expect(onDisk()).toEqual(files('sum'))
    await agent.call('undo_last_replace', { path: 'src/deep/b.js' })
    expect(onDisk()).toEqual(files('total'))
  })

  test("moves a function into a new file, which has the user's umask", async () => {
    const moved = ['function b() {', '>return 2', '} // b']
    const before = text('const a = 1', ...moved, 'const c = 3')
    const { agent, workspace, onDisk } = await converse({ 'a.js': before })
    const page = await agent.call('hashline_read', { path: 'a.js' })
    const move = { from: anchorOf(page, moved[0]), to: anchorOf(page, moved[2]), move_to: { path: 'lib/b.js' } }
    await agent.call('hashline_edit', { path: 'a.js', edits: [move] })
    expect(onDisk()).toEqual({ 'a.js': text('const a = 1', 'const c = 3'), 'lib/b.js': text(...moved) })
    expect(statSync(join(workspace, 'lib/b.js')).mode).toBe(statSync(`${workspace}.json`).mode)

    await agent.call('undo_last_replace', { path: 'lib/b.js' })
    expect(onDisk()).toEqual({ 'a.js': before })
  })

  test('wraps lines in a block', async () => {
    const { agent, onDisk } = await converse({ 'a.py': text('def f():', '>one()', '', '>two()') })
    const page = await agent.call('hashline_read', { path: 'a.py' })
    const [from, to] = [anchorOf(page, `${step}one()`), anchorOf(page, `${step}two()`)]
    const edits = [
      { before: from, text: `${step}with lock:` },
      { from, to, indent: step.length },
    ]
    expect(await agent.call('hashline_edit', { path: 'a.py', edits })).toContain('syntax ok')
    expect(onDisk()).toEqual({ 'a.py': text('def f():', '>with lock:', '>>one()', '', '>>two()') })
  })
})

test('one file that the sandbox denies leaves every file untouched, and one escalation covers them all', async () => {
  // The sandbox lets every session write under /tmp.
  const outside = join(mkdtempSync('/var/tmp/hashline-'), 'z.txt')
  onTestFinished(() => rmSync(join(outside, '..'), { recursive: true }))
  writeFileSync(outside, 'z\n')
  const { agent, workspace, onDisk, panels } = await converse({ 'a.txt': 'a\n' })
  const [a, z] = await agent.callTogether(['hashline_read', { path: 'a.txt' }], ['hashline_read', { path: outside }])
  const edits = [
    { path: 'a.txt', from: anchorOf(a, 'a'), text: 'A' },
    { path: 'new.txt', text: 'new\n' },
    { path: outside, from: anchorOf(z, 'z'), text: 'Z' },
  ]
  const inode = () => statSync(join(workspace, 'a.txt')).ino
  const [before, changed] = [inode(), statSync(workspace).mtimeMs]
  expect(await agent.call('hashline_edit', { edits })).toMatch(/denied under workspace-write mode[^]*z\.txt/)
  expect([onDisk(), inode(), statSync(workspace).mtimeMs]).toEqual([{ 'a.txt': 'a\n' }, before, changed])

  await agent.call(...escalated('hashline_edit', { edits }))
  const [panel, ...others] = panels()
  expect(others).toEqual([])
  for (const path of ['a.txt', 'new.txt', outside]) {
    for (const words of [panel.reason, panel.displayReason.en, panel.displayReason.zh]) expect(words).toContain(path)
  }
  expect([onDisk(), readFileSync(outside, 'utf8')]).toEqual([{ 'a.txt': 'A\n', 'new.txt': 'new\n' }, 'Z\n'])
})

test.each([
  [null, null],
  ['', ''],
  ['', 'Needed for the edit'],
  ['workspace-write', ''],
  ['workspace-write', undefined],
  ['read-only', 'n/a'],
  ['danger-full-access', ' '],
])('sandbox_permissions %j with justification %j asks for nothing', async (sandbox_permissions, justification) => {
  const { agent, onDisk, panels } = await converse({ 'a.txt': 'a\n' })
  const edit = replaceRow('a.txt', await agent.call('hashline_read', { path: 'a.txt' }), 'a', 'x')
  await agent.call('replace', { ...edit, sandbox_permissions, justification })
  expect([onDisk(), panels()]).toEqual([{ 'a.txt': 'x\n' }, []])
})

test('an edit that breaks the syntax is written, with a warning', async () => {
  const { agent, onDisk } = await converse({ 'a.ts': 'function f() {\n  g()\n}\n' })
  const page = await agent.call('hashline_read', { path: 'a.ts' })
  expect(await agent.call('replace', replaceRow('a.ts', page, '}', ''))).toContain('[W_SYNTAX]')
  expect(onDisk()).toEqual({ 'a.ts': 'function f() {\n  g()\n' })
})

test('a path may start at the home folder, and a missing one is told its twin', async () => {
  const { agent, workspace, onDisk } = await converse({ 'Notes.md': 'a\n' })
  const folder = `~/${basename(workspace)}`
  const hits = await agent.call('hashline_grep', { pattern: 'a', path: folder })
  await agent.call('replace', replaceRow(`${folder}/Notes.md`, hits, 'a', 'x'))
  expect(onDisk()).toEqual({ 'Notes.md': 'x\n' })
  expect(await agent.call('hashline_read', { path: 'note.md' })).toMatch(/E_NOT_FOUND.*Notes\.md/)
})

test('search finds hidden files, even under the preset that has no grep', async () => {
  const { agent } = await converse({ '.github/ci.yml': 'run: test\n', '.git/config': 'run: git\n' }, 'minimal')
  const hits = await agent.call('hashline_grep', { pattern: 'run' })
  expect(hits).toContain('│run: test')
  expect(hits).not.toContain('run: git')
})
