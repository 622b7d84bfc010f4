// What only a later DSH has, under the test kit's layers. `DSH_LAYER` puts the other tests under one too.

import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { anchorOf, replaceRow } from '@hashline/testkit'
import { expect, test } from 'vitest'
import { logged, RULES_PLUGIN, writeRules } from './conversations.ts'
import { contentOf, useDsh } from './setup.ts'

const dsh = useDsh('headless')
const path = 'a.txt'
const layer = 'newest'

test('names no DSH package whose version range could make a host skip it', () => {
  const { dependencies, peerDependencies } = JSON.parse(readFileSync(join(import.meta.dirname, '../package.json')))
  expect([dependencies, peerDependencies]).toEqual([undefined, undefined])
})

test('the changed-files card gets each file as it was, a created file is removed by undo, and bytes round-trip', async () => {
  const latin = (text) => Buffer.from(text, 'latin1')
  const workspace = dsh.createWorkspace({ 'sub/a.txt': 'a\n', 'sub/latin.txt': latin('a\ncafé\n') })
  const folder = join(workspace, 'sub')
  await dsh.run({ workspace, layer, speaksMessages: true, env: { DSH_WORKING_DIRECTORY: folder } }, async (agent) => {
    const from = anchorOf(await agent.call('hashline_read', { path }), 'a')
    await agent.call('hashline_edit', { path, edits: [{ from, move_to: { path: 'new.txt' } }] })
    expect(dsh.notes('changed-file')).toEqual([
      { path: join(folder, 'new.txt'), before: null },
      { path: join(folder, path), before: 'a\n' },
    ])
    await agent.call('undo_last_replace', { path })
    expect(() => contentOf(folder, 'new.txt')).toThrow('ENOENT')

    await agent.call(
      'replace',
      replaceRow('latin.txt', await agent.call('hashline_read', { path: 'latin.txt' }), 'a', 'x'),
    )
    expect(readFileSync(join(folder, 'latin.txt'))).toEqual(latin('x\ncafé\n'))

    const rows = (await agent.call('hashline_read', { path: 'latin.txt' })).match(/^\w{3}│.*/gm)
    const patch = (lines) => ({ input: `*** Begin Patch\n*** Add File: c.txt\n+${lines.join('\n+')}\n*** End Patch` })
    expect(await agent.call('apply_patch', patch(rows))).toContain('[E_BARE_HASH_PREFIX]')
    expect(await agent.call('apply_patch', patch(['CPU│12', 'RAM│48']))).toContain('Applied')
  })
})

test('in code mode, where the registry shows only run_code, search works and the built-in editors are hidden', async () => {
  const workspace = dsh.createWorkspace({ [path]: 'a\n' })
  const patch = [{ id: 'hashline', config: { hideBuiltinEdit: true } }]
  await dsh.run({ workspace, layer, patch, env: { DSH_TOOLS_MODE: 'code' } }, async (agent) => {
    const context = await agent.context()
    expect(context).toContain('remove_from')
    expect(context).not.toMatch(/apply_patch|old_string:/)
    const code = "return (await tools.hashline_grep({ pattern: 'a' })).text"
    expect(await agent.call('run_code', { code, description: 'Search' })).toContain('│a')
  })
})

test("the Auto preset, which denies calls that are not in the log, stops neither our calls nor the user's hooks", async () => {
  const workspace = dsh.createWorkspace({ [path]: 'a\n', '.env': 'a SECRET\n' })
  writeRules(workspace, [{ kind: 'deny', tools: ['read'], path: 'env' }])
  await dsh.run({ workspace, layer, patch: [RULES_PLUGIN], env: { DSH_AUTO_REVIEW: '1' } }, async (agent) => {
    const hits = await agent.call('hashline_grep', { pattern: 'a' })
    expect(hits).not.toContain('SECRET')
    await agent.call('replace', replaceRow(path, hits, 'a', 'x'))
  })
  expect(contentOf(workspace, path)).toBe('x\n')
})

test('a host of unknown shape costs one log line for each feature that is lost, and no edit', async () => {
  const workspace = dsh.createWorkspace({ [path]: 'a\nb\n' })
  writeRules(workspace, [{ kind: 'deny', tools: ['read'], path: 'env' }])
  await dsh.run({ workspace, layer: 'unknown', patch: [RULES_PLUGIN] }, async (agent) => {
    expect(await agent.call('hashline_read', { path: '.env' })).toContain('A hook denies')
    for (const line of ['a', 'b']) {
      const from = anchorOf(await agent.call('hashline_grep', { pattern: line }), line)
      await agent.call('hashline_edit', { path, edits: [{ from, move_to: { path: `${line}.md` } }] })
    }
  })
  expect([path, 'a.md', 'b.md'].map((name) => contentOf(workspace, name))).toEqual(['', 'a\n', 'b\n'])
  expect(
    dsh
      .notes('warning')
      .map((line) => /^Hashline cannot (.*) on this DSH/.exec(line)[1])
      .toSorted(),
  ).toEqual([
    'ask the sandbox before a first write',
    "look up DSH's tools",
    "place its instructions beside DSH's",
    'put files before tool guards',
    'tell which rows were cut from a result',
    'work under the Auto preset',
  ])
})

test.each([undefined, layer])(
  "files on another machine are searched with DSH's grep, under layer %s",
  async (layer) => {
    const workspace = dsh.createWorkspace({ [path]: 'a\n', '.hidden': 'a\n' })
    writeRules(workspace, [{ kind: 'ask', tools: ['grep'] }])
    const patch = [
      RULES_PLUGIN,
      { insert: [{ id: 'remote', name: new URL('remote-plugin.js', import.meta.url).href }] },
    ]
    await dsh.run({ workspace, layer, patch, env: { HOME: workspace } }, async (agent) => {
      expect(await agent.call('hashline_grep', { pattern: 'a' })).toMatch(/│a[^]*[Hh]idden[^]*in 1 file/)
      expect(logged(workspace, 'panel')).toHaveLength(1)
      expect(await agent.call('hashline_grep', { pattern: '(' })).toContain('[E_BAD_SHAPE]')
      expect(await agent.call('hashline_read', { path: '~/a.txt' })).toContain('[E_NOT_FOUND]')
    })
  },
)
