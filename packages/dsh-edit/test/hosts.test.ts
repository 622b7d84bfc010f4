import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { CODE_MODE, isEarlyHost, replaceRow } from '@hashline/testkit'
import { describe, expect, test } from 'vitest'
import { logged, RULES_PLUGIN, writeRules } from './conversations.ts'
import { contentOf, useDsh } from './setup.ts'

const dsh = useDsh('headless')
const path = 'a.txt'

test('names no DSH package whose version range could make a host skip it', () => {
  const { dependencies, peerDependencies } = JSON.parse(readFileSync(join(import.meta.dirname, '../package.json')))
  expect([dependencies, peerDependencies]).toEqual([undefined, undefined])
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
  const plugins = [RULES_PLUGIN, new URL('remote-plugin.js', import.meta.url)]
  await dsh.run({ workspace, plugins, env: { HOME: workspace } }, async (agent) => {
    expect(await agent.call('hashline_grep', { pattern: 'a' })).toMatch(/│a[^]*[Hh]idden[^]*in 1 file/)
    expect(logged(workspace, 'panel')).toHaveLength(1)
    expect(await agent.call('hashline_read', { path: '.' })).toMatch(/lib\/\n.hidden\na.txt\n.*one level at a time/)
    expect(await agent.call('hashline_grep', { pattern: '(' })).toContain('[E_BAD_SHAPE]')
    expect(await agent.call('hashline_read', { path: '~/a.txt' })).toContain('[E_NOT_FOUND]')
  })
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
