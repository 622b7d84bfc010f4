import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { anchorOf, CODE_MODE, replaceRow } from '@hashline/testkit'
import { expect, test } from 'vitest'
import { contentOf, useDsh } from './setup.ts'

const dsh = useDsh('headless')
const path = 'a.txt'
const toolNames = async (agent) => (await agent.request()).tools.map((tool) => tool.function.name)

test('chained edits keep a BOM, CRLF and Chinese text byte for byte, and leave nothing else behind', async () => {
  const before = `\uFEFF${Array.from({ length: 400 }, (_, i) => `第 ${i} 行：茶叶库存\r\n`).join('')}末行`
  expect(Buffer.byteLength(before)).toBeGreaterThan(8192)
  const workspace = dsh.createWorkspace({ [path]: before })
  await dsh.run({ workspace }, async (agent) => {
    expect(await agent.context()).toContain('chain edits without reading again')
    const page = await agent.call('hashline_read', { path })
    const diff = await agent.call('replace', replaceRow(path, page, '第 0 行：茶叶库存', '标题\n副标题'))
    await agent.call('replace', replaceRow(path, diff, '副标题', '二级标题'))
    await agent.call('replace', replaceRow(path, page, '第 390 行：茶叶库存', ''))
  })
  const after = before.replace('第 0 行：茶叶库存', '标题\r\n二级标题').replace('第 390 行：茶叶库存\r\n', '')
  expect(readFileSync(join(workspace, path))).toEqual(Buffer.from(after))
  expect(readdirSync(workspace)).toEqual([path])
  expect(existsSync(join(dsh.home, 'hashline', 'state.db'))).toBe(true)
})

test('a stale anchor is refused with fresh rows, and the retry lands', async () => {
  const workspace = dsh.createWorkspace({ [path]: 'a\nb\nc\n' })
  await dsh.run({ workspace }, async (agent) => {
    const page = await agent.call('hashline_read', { path })
    writeFileSync(join(workspace, path), 'a\nB\nc\n')
    const refusal = await agent.call('replace', replaceRow(path, page, 'b', 'x'))
    expect(refusal).toMatch(/^Error: \[E_STALE_ANCHOR\]/)
    expect(contentOf(workspace, path)).toBe('a\nB\nc\n')
    await agent.call('replace', replaceRow(path, refusal, 'B', 'x'))
  })
  expect(contentOf(workspace, path)).toBe('a\nx\nc\n')
})

test('undo works after a restart, and is refused after an outside change', async () => {
  const workspace = dsh.createWorkspace({ [path]: '\uFEFFa\r\nb\r\n' })
  let page
  await dsh.run({ workspace }, async (agent) => {
    page = await agent.call('hashline_read', { path })
    await agent.call('replace', replaceRow(path, page, 'a', 'x'))
    await agent.call('replace', replaceRow(path, page, 'b', 'y'))
  })
  await dsh.run({ workspace }, async (agent) => {
    expect(anchorOf(await agent.call('undo_last_replace', { path }), 'b')).toBe(anchorOf(page, 'b'))
    expect(contentOf(workspace, path)).toBe('\uFEFFx\r\nb\r\n')
    writeFileSync(join(workspace, path), 'mine\n')
    expect(await agent.call('undo_last_replace', { path })).toContain('[E_UNDO_STALE]')
  })
  expect(contentOf(workspace, path)).toBe('mine\n')
})

test('the built-in read, edit and write work in any order with ours', async () => {
  const workspace = dsh.createWorkspace({ [path]: `a\nb\nc\n${'rest\n'.repeat(9)}` })
  await dsh.run({ workspace }, async (agent) => {
    const edit = (old_string, new_string) => agent.call('edit', { file_path: path, old_string, new_string })
    const page = await agent.call('hashline_read', { path, limit: 3 })
    expect(await edit('a', 'A')).toContain('successfully')
    await agent.call('replace', replaceRow(path, page, 'b', 'B'))
    expect(await edit('c', 'C')).toContain('successfully')
    expect(await agent.call('read', { file_path: path })).toContain('1: A\n2: B\n3: C')
    expect(await agent.call('write', { file_path: path, content: 'one\ntwo\n' })).toContain('Updated')

    await agent.call('replace', replaceRow(path, await agent.call('hashline_read', { path }), 'one', '1'))
    await agent.call('undo_last_replace', { path })
    expect(await agent.call('write', { file_path: path, content: 'last\n' })).toContain('Updated')

    rmSync(join(workspace, path))
    expect(await agent.call('hashline_read', { path })).toContain('[E_NOT_FOUND]')
    expect(await agent.call('write', { file_path: path, content: 'again\n' })).toContain('Created')
  })
})

test("our edit unlocks the built-in write only once the agent was shown the person's change", async () => {
  const before = `a\n${'rest\n'.repeat(9)}z\n`
  const workspace = dsh.createWorkspace({ [path]: before, 'b.txt': 'a\nb\n' })
  await dsh.run({ workspace }, async (agent) => {
    const page = await agent.call('hashline_read', { path })
    writeFileSync(join(workspace, path), before.replace('z', 'mine'))
    expect(await agent.call('replace', replaceRow(path, page, 'a', 'x'))).toContain('Successfully')
    expect(await agent.call('undo_last_replace', { path })).toContain('Undid')
    expect(await agent.call('write', { file_path: path, content: before })).toContain('changed since it was read')

    const small = await agent.call('hashline_read', { path: 'b.txt' })
    writeFileSync(join(workspace, 'b.txt'), 'a\nmine\n')
    const refusal = await agent.call('replace', replaceRow('b.txt', small, 'b', 'x'))
    await agent.call('replace', replaceRow('b.txt', refusal, 'mine', 'x'))
    expect(await agent.call('write', { file_path: 'b.txt', content: 'new\n' })).toContain('Updated')
  })
  expect(contentOf(workspace, path)).toContain('mine')
})

test('an edit cannot rely on rows first shown in its own step', async () => {
  const workspace = dsh.createWorkspace({ [path]: 'a\nb\n' })
  await dsh.run({ workspace }, async (agent) => {
    const page = await agent.call('hashline_read', { path })
    writeFileSync(join(workspace, path), 'a\nmine\nb\n')
    const edit = { ...replaceRow(path, page, 'a', 'x'), remove_to: anchorOf(page, 'b') }
    const [, refusal] = await agent.callTogether(['hashline_read', { path }], ['replace', edit])
    expect(refusal).toContain('[E_RANGE_STALE]')
    expect(await agent.call('replace', edit)).toContain('Successfully')
  })
})

test('in code mode a program reads, edits and undoes', async () => {
  const workspace = dsh.createWorkspace({ [path]: 'a\nb\n' })
  await dsh.run({ workspace, env: { DSH_TOOLS_MODE: CODE_MODE } }, async (agent) => {
    expect(await toolNames(agent)).toEqual(['run_code'])
    expect(await agent.context()).toMatch(
      /remove_from: string[^]*limit\?: number|limit\?: number[^]*remove_from: string/,
    )
    const code = `
      const path = 'a.txt'
      const { text } = await tools.hashline_read({ path })
      for (const [, anchor, line] of text.matchAll(/^(...)│(.*)$/gm)) {
        await tools.replace({ path, remove_from: anchor, remove_to: anchor, replacement_text: line.toUpperCase() })
      }
      return (await tools.undo_last_replace({ path })).text`
    expect(await agent.call('run_code', { code, description: 'Edit' })).toContain('Undid')
  })
  expect(contentOf(workspace, path)).toBe('A\nb\n')
})

test("a sub-agent edits, with the parent's anchors but not its seen marks", async () => {
  const workspace = dsh.createWorkspace({ [path]: 'a\nb\n' })
  await dsh.run({ workspace }, async (agent, model) => {
    const page = await agent.call('hashline_read', { path })
    const delegated = agent.call('subagent', { description: 'Edit', prompt: 'Edit a.txt', run_in_background: false })
    const child = await model.nextAgent()
    expect(await child.call('replace', replaceRow(path, page, 'a', 'child'))).toContain('[E_RANGE_STALE]')
    await child.call('replace', replaceRow(path, page, 'a', 'child'))
    await child.say('Edited.')
    await delegated
    await agent.call('replace', replaceRow(path, page, 'b', 'parent'))
  })
  expect(contentOf(workspace, path)).toBe('child\nparent\n')
})

test('a nested AGENTS.md loads after hashline_read', async () => {
  const workspace = dsh.createWorkspace({
    'lib/AGENTS.md': 'Indent with tabs here.\n',
    'lib/a.txt': 'a\n',
    [path]: 'a\n',
  })
  await dsh.run({ workspace }, async (agent) => {
    await agent.call('hashline_read', { path })
    expect(await agent.context()).not.toContain('Indent with tabs here.')
    await agent.call('hashline_read', { path: 'lib/a.txt' })
    expect(await agent.context()).toContain('Indent with tabs here.')
  })
})

test('files that cannot be edited are refused with the cause, and a symlink shares its target', async () => {
  const workspace = dsh.createWorkspace({ [path]: 'a\n' })
  symlinkSync(path, join(workspace, 'link.txt'))
  symlinkSync('loop', join(workspace, 'loop'))
  await dsh.run({ workspace }, async (agent) => {
    expect(await agent.call('hashline_read', { path: '.' })).toContain('link.txt (link)')
    expect(await agent.call('hashline_read', { path: 'a.txt/b' })).toContain('[E_NOT_FOUND]')
    expect(await agent.call('hashline_read', { path: 'loop' })).toContain('[E_ACCESS]')
    await agent.call('replace', replaceRow('link.txt', await agent.call('hashline_read', { path }), 'a', 'x'))
  })
  expect(contentOf(workspace, path)).toBe('x\n')
})

test('with nobody to ask, a read-only session is denied and cannot escalate', async () => {
  const workspace = dsh.createWorkspace({ [path]: 'a\n' })
  await dsh.run({ workspace, env: { DSH_PERMISSION_MODE: 'read-only' } }, async (agent) => {
    const edit = replaceRow(path, await agent.call('hashline_read', { path }), 'a', 'x')
    const escalated = { ...edit, sandbox_permissions: 'workspace-write' }
    expect(await agent.call('replace', edit)).toContain('[sandbox: file access denied under read-only mode]')
    expect(await agent.call('replace', escalated)).toContain('[E_BAD_SHAPE] "justification"')
    expect(await agent.call('replace', { ...escalated, justification: 'Asked to' })).toContain('no approval channel')
    expect(await agent.call('undo_last_replace', { path })).toContain('[E_NOTHING_TO_UNDO]')
  })
  expect(contentOf(workspace, path)).toBe('a\n')
})

test('config hides the built-in editors and moves the state', async () => {
  const workspace = dsh.createWorkspace({ [path]: 'a\n' })
  const patch = [{ id: 'hashline', config: { hideBuiltinEdit: true, statePath: 'elsewhere/edits.db' } }]
  await dsh.run({ workspace, patch }, async (agent) => {
    expect(await toolNames(agent)).toEqual(expect.arrayContaining(['read', 'write', 'replace']))
    expect(await toolNames(agent)).not.toContain('edit')
    expect(await agent.context()).not.toContain('Use the edit tool')
    await agent.call('hashline_read', { path })
  })
  expect(existsSync(join(dsh.home, 'elsewhere', 'edits.db'))).toBe(true)
})

test('a mistyped config key is named', async () => {
  const options = { workspace: dsh.createWorkspace(), patch: [{ id: 'hashline', config: { hideBuiltInEdit: true } }] }
  // Early hosts stop, and later ones go on without the plugin.
  expect(await dsh.run(options, async () => {}).catch(String)).toContain('not hideBuiltInEdit')
})

test('search, then a batch edit, with no read; the search does not unlock the built-in write', async () => {
  const workspace = dsh.createWorkspace({
    '.git/HEAD': '',
    '.gitignore': 'built.txt\n',
    'built.txt': 'f(1)\n',
    'notes.md': 'f(1)\n',
    [path]: `\uFEFFF(1)\r\n${'rest\r\n'.repeat(9)}f(1) + 2\r\n`,
  })
  await dsh.run({ workspace }, async (agent) => {
    const hits = await agent.call('hashline_grep', { pattern: 'f(1)', literal: true, ignore_case: true, glob: '*.txt' })
    expect(hits).toContain('[2 match(es) shown in 1 file(s).]')
    expect(await agent.call('write', { file_path: path, content: 'x' })).toMatch(/without reading|has not been read/)
    const edits = [
      { from: anchorOf(hits, 'f(1) + 2'), old: '2', text: '3' },
      { before: anchorOf(hits, 'F(1)'), text: 'top' },
    ]
    expect(await agent.call('hashline_edit', { path, edits: JSON.stringify(edits) })).toContain('a.txt: +2 -1')
    expect(await agent.call('hashline_grep', { pattern: '(' })).toContain('[E_BAD_SHAPE]')
    expect(await agent.call('hashline_grep', { pattern: '--version' })).toContain('Nothing was found')
  })
  expect(contentOf(workspace, path)).toBe(`\uFEFFtop\r\nF(1)\r\n${'rest\r\n'.repeat(9)}f(1) + 3\r\n`)
})

test('rows that the pruner cut before delivery do not count as seen', async () => {
  const content = Array.from({ length: 1000 }, (_, i) => `line number ${i}\n`).join('')
  const workspace = dsh.createWorkspace({ [path]: content })
  await dsh.run({ workspace }, async (agent) => {
    agent.promptTokens = 990_000
    const page = await agent.call('hashline_read', { path })
    agent.promptTokens = 1
    expect(page).not.toContain('line number 500')
    const whole = { ...replaceRow(path, page, 'line number 1', 'x'), remove_to: anchorOf(page, 'line number 998') }
    expect(await agent.call('replace', whole)).toContain('[E_RANGE_STALE]')
    expect(await agent.call('replace', replaceRow(path, page, 'line number 999', 'x'))).toContain('Successfully')
  })
  expect(contentOf(workspace, path)).toBe(content.replace('line number 999', 'x'))
})

test('a built-in write of pasted rows is denied', async () => {
  const workspace = dsh.createWorkspace({ [path]: 'a\nb\n' })
  await dsh.run({ workspace }, async (agent) => {
    const rows = (await agent.call('hashline_read', { path })).split('\n').slice(1, 3).join('\n')
    expect(await agent.call('write', { file_path: path, content: rows })).toContain('[E_BARE_HASH_PREFIX]')
    expect(await agent.call('write', { file_path: 'table.txt', content: 'CPU│12\nRAM│48\n' })).toContain('Created')
  })
  expect(contentOf(workspace, path)).toBe('a\nb\n')
})
