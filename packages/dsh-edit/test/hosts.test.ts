import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createEditor } from '@hashline/core'
import { createLocalFileSystem } from '@hashline/core/node'
import { openSqliteStore } from '@hashline/store'
import { CODE_MODE, isEarlyHost, replaceRow } from '@hashline/testkit'
import { describe, expect, test } from 'vitest'
import { logged, RULES_PLUGIN, writeRules } from './conversations.ts'
import { contentOf, useDsh } from './setup.ts'

const dsh = useDsh('headless')
const path = 'a.txt'
const REMOTE_PLUGIN = new URL('remote-plugin.js', import.meta.url)

test('names no DSH package whose version range could make a host skip it', () => {
  const { dependencies, peerDependencies } = JSON.parse(readFileSync(join(import.meta.dirname, '../package.json')))
  expect(Object.keys({ ...dependencies, ...peerDependencies }).join()).not.toContain('@deepseek-ai')
})

test('in code mode, search works and the built-in editors are hidden', async () => {
  const workspace = dsh.createWorkspace({ [path]: 'a\n' })
  const patch = [{ id: 'hashline', config: { hideBuiltinEdit: true } }]
  await dsh.run({ workspace, patch, env: { DSH_TOOLS_MODE: CODE_MODE } }, async (agent) => {
    const context = await agent.context()
    expect(context).toContain('remove_from')
    expect(context).not.toMatch(/apply_patch|old_string:/)
    const code = "return (await tools.hashline_grep({ pattern: 'a' })).text"
    expect(await agent.call('run_code', { code, description: 'Search' })).toContain('│a')
  })
})

test("files on another machine are searched with DSH's grep", async () => {
  const workspace = dsh.createWorkspace({ [path]: 'a\n', '.hidden': 'a\n', 'lib/b': '' })
  writeRules(workspace, [{ kind: 'ask', tools: ['grep'] }])
  const plugins = [RULES_PLUGIN, REMOTE_PLUGIN]
  await dsh.run({ workspace, plugins, env: { HOME: workspace } }, async (agent) => {
    expect(await agent.call('hashline_grep', { pattern: 'a' })).toMatch(/│a[^]*[Hh]idden[^]*in 1 file/)
    expect(logged(workspace, 'panel')).toHaveLength(1)
    expect(await agent.call('hashline_read', { path: '.' })).toMatch(/lib\/\n.hidden\na.txt\n.*one level at a time/)
    expect(await agent.call('hashline_grep', { pattern: '(' })).toContain('[E_BAD_SHAPE]')
    expect(await agent.call('hashline_read', { path: '~/a.txt' })).toContain('[E_NOT_FOUND]')
  })
})

test('on another machine, what DSH cannot do is refused or told as it is', async () => {
  const workspace = dsh.createWorkspace({ 'latin.txt': Buffer.from('a\ncafé\n', 'latin1') })
  await dsh.run({ workspace, plugins: [REMOTE_PLUGIN] }, async (agent) => {
    const page = await agent.call('hashline_read', { path: 'latin.txt' })
    expect(await agent.call('replace', replaceRow('latin.txt', page, 'a', 'x'))).toContain('[E_NOT_UTF8]')
    await agent.call('hashline_edit', { path, edits: [{ text: 'a' }] })
    for (const edit of [{ delete: true }, { rename_to: 'b.txt' }]) {
      expect(await agent.call('hashline_edit', { path, edits: [edit] })).toMatch(/E_ACCESS.*This host cannot/)
    }
    expect(await agent.call('undo_last_replace', { path })).toContain('cannot delete files, so it is now empty')
  })
  expect(contentOf(workspace, path)).toBe('')
})

test('a read mends a change that a kill left half made, but not in a read-only session', async () => {
  const workspace = dsh.createWorkspace({ [path]: 'a\n', 'b.txt': 'a\n' })
  const statePath = `${workspace}.db`
  const store = openSqliteStore(statePath)
  const local = createLocalFileSystem({ cwd: workspace })
  const stuck = async (name) => ({
    ...(await local.resolve(name)),
    ...(name === 'b.txt' && { write: () => new Promise(() => {}) }),
  })
  // Like a killed process, it never ends its change and holds no lock.
  const editor = createEditor({ store: { ...store, lockAll: async () => () => {} } })
  const call = { fs: { resolve: stuck }, agent: 'killed' }
  await editor.read({ paths: [path, 'b.txt'] }, call)
  void editor.edit({ edits: [path, 'b.txt'].map((name) => ({ path: name, old: 'a', text: 'x', all: true })) }, call)
  await expect.poll(() => contentOf(workspace, path)).toBe('x\n')
  store.close()

  for (const [mode, notice, content] of [
    ['read-only', 'is half made', 'x\n'],
    ['workspace-write', 'was rolled back', 'a\n'],
  ]) {
    const options = {
      workspace,
      patch: [{ id: 'hashline', config: { statePath } }],
      env: { DSH_PERMISSION_MODE: mode },
    }
    await dsh.run(options, async (agent) => expect(await agent.call('hashline_read', { path })).toContain(notice))
    expect(contentOf(workspace, path)).toBe(content)
  }
})

describe.skipIf(isEarlyHost)('on later hosts', () => {
  test('paths start from the folder that the agent has changed to', async () => {
    const workspace = dsh.createWorkspace({ [path]: 'a\n', 'sub/a.txt': 'a\n' })
    await dsh.run({ workspace }, async (agent) => {
      await agent.call('working_directory', { cd: 'sub' })
      await agent.call('replace', replaceRow(path, await agent.call('hashline_grep', { pattern: 'a' }), 'a', 'x'))
    })
    expect([contentOf(workspace, path), contentOf(workspace, 'sub/a.txt')]).toEqual(['a\n', 'x\n'])
  })

  test("the Auto preset, which denies calls that are not in the log, stops neither our calls nor the user's hooks", async () => {
    const workspace = dsh.createWorkspace({ [path]: 'a\n', '.env': 'a SECRET\n' })
    writeRules(workspace, [{ kind: 'deny', tools: ['read'], path: 'env' }])
    const patch = [{ insert: [{ id: 'auto-review', name: '@deepseek-ai/dsh-experimental-auto-review' }] }]
    const plugins = [RULES_PLUGIN, new URL('auto-plugin.js', import.meta.url)]
    await dsh.run({ workspace, plugins, patch }, async (agent, model) => {
      expect(await agent.call('hashline_read', { path })).toContain('Auto review')
      model.aside = '{"risk":"low","decision":"allow"}'
      const hits = await agent.call('hashline_grep', { pattern: 'a' })
      expect(hits).not.toContain('SECRET')
      await agent.call('replace', replaceRow(path, hits, 'a', 'x'))
    })
    expect(contentOf(workspace, path)).toBe('x\n')
  })
})
