import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createEditor } from '@hashline/core'
import { createLocalFileSystem } from '@hashline/core/node'
import { createJsonStore } from '@hashline/store/json'
import { Dsh, isEarlyHost, replaceRow, WebApp } from '@hashline/testkit'
import { afterAll, expect, test as onAnyHost } from 'vitest'
import { contentOf } from './setup.ts'

// The loader as the manual gives it.
const source = /```js\n(return [^`]+)```/
  .exec(readFileSync(join(import.meta.dirname, '../../../docs/install.md'), 'utf8'))[1]
  .replace(/'\/path\/to.*'/, JSON.stringify(join(import.meta.dirname, '../dist/dynamic/dynamic.js')))
// Later hosts have no dynamic plugins.
const test = onAnyHost.runIf(isEarlyHost)
const dsh = new Dsh('web')
afterAll(() => dsh.dispose())
const path = 'a.txt'

/** Boots DSH with no plugin installed, and has the model load ours. */
async function withDynamicPlugin(workspace, script, env = {}) {
  const server = await dsh.serve({ workspace, env })
  const { agent } = await new WebApp(server).startConversation(workspace, 'Load Hashline', 'cordis')
  const plugin = { kind: 'new', idPrefix: 'hash' }
  const defined = await agent.call('cordis_define', {
    plugin,
    name: 'hashline',
    purpose: 'Anchored edits',
    code: { host: source },
  })
  const [, pluginId, packageId] = /(hash-[\w-]+)\W+(pkg-[\w-]+)/.exec(defined) ?? expect.unreachable(defined)
  expect(await agent.call('cordis_run', { pluginId, packageId, mode: 'run' })).not.toContain('Error')
  await script(agent)
  await server.stop()
}

test('reads, replaces, and undoes after a restart; files outside the workspace leave no trace', async () => {
  const before = '\uFEFF茶\r\nb\r\n'
  const workspace = dsh.createWorkspace({ [path]: before })
  const outside = join(dsh.createWorkspace({ [path]: 'private words\n' }), path)
  await withDynamicPlugin(workspace, async (agent) => {
    const edit = replaceRow(path, await agent.call('hashline_read', { path }), '茶', '咖啡')
    for (const wrong of [{ old: 'x' }, { replacement_text: 'a\0' }]) {
      expect(await agent.call('replace', { ...edit, ...wrong })).toContain('[E_BAD_SHAPE]')
    }
    expect(await agent.call('hashline_read', { path, offset: -1 })).toContain('│茶')
    expect(await agent.call('hashline_read', { paths: ['.', `${path}:1-1`] })).toMatch(/^\.\/\n.*file\(s\).*│茶/s)
    expect(await agent.call('replace', edit)).not.toContain('Warnings')
    expect(await agent.call('hashline_edit', { path: 'b.txt', edits: [{ text: 'b' }] })).not.toContain('Error')
    expect(await agent.call('hashline_edit', { path: 'b.txt', edits: [{ delete: true }] })).toContain('cannot delete')
    expect(
      await agent.call('hashline_edit', {
        path: 'b.txt',
        edits: [{ regex: '(b)', text: '$1$1', all: true, count: 1 }],
      }),
    ).toContain('1 replaced')
    const page = await agent.call('hashline_read', { path: outside })
    expect(await agent.call('replace', replaceRow(outside, page, 'private words', 'x'))).toContain('Successfully')
  })
  expect(contentOf(workspace, path)).toBe('\uFEFF咖啡\r\nb\r\n')
  const state = readdirSync(join(workspace, '.dsh-hashline')).map((name) =>
    contentOf(workspace, `.dsh-hashline/${name}`),
  )
  expect([path, 'private words', outside].map((part) => state.join().includes(part))).toEqual([true, false, false])
  expect(contentOf(workspace, '.dsh-hashline/.gitignore')).toBe('*\n')

  await withDynamicPlugin(workspace, async (agent) => {
    expect(await agent.call('undo_last_replace', { path: outside })).toContain('[E_NOTHING_TO_UNDO]')
    expect(await agent.call('undo_last_replace', { path })).toContain('Undid')
  })
  expect(contentOf(workspace, path)).toBe(before)
})

test('follows an outside change, and stores what the library reads', async () => {
  const workspace = dsh.createWorkspace({ [path]: 'f {\n  a\n}\n' })
  await withDynamicPlugin(workspace, async (agent) => {
    const page = await agent.call('hashline_read', { path })
    writeFileSync(join(workspace, path), 'mine\nF {\n  a\n}\n')
    expect(await agent.call('replace', replaceRow(path, page, 'f {', 'x'))).toContain('│F {')
    expect(
      await agent.call('replace', replaceRow(path, await agent.call('hashline_read', { path }), '  a', 'b')),
    ).toContain('│b')
  })
  const fs = createLocalFileSystem({ cwd: workspace })
  await createEditor({ store: createJsonStore(fs, '.dsh-hashline') }).undo({ path }, { fs, agent: 'library' })
  expect(contentOf(workspace, path)).toBe('mine\nF {\n  a\n}\n')
})

test('in a read-only session it writes neither the file nor its state', async () => {
  const workspace = dsh.createWorkspace({ [path]: 'a\n' })
  const script = async (agent) => {
    const edit = replaceRow(path, await agent.call('hashline_read', { path }), 'a', 'x')
    expect(await agent.call('replace', edit)).toContain('[sandbox: file access denied under read-only mode]')
  }
  await withDynamicPlugin(workspace, script, { DSH_PERMISSION_MODE: 'read-only' })
  expect([readdirSync(workspace), contentOf(workspace, path)]).toEqual([[path], 'a\n'])
})

test('does not write its state through a link', async () => {
  const workspace = dsh.createWorkspace({ [path]: 'a\n', 'mine.txt': 'mine\n' })
  mkdirSync(join(workspace, '.dsh-hashline'))
  for (let slot = 0; slot < 9; slot++) symlinkSync('../mine.txt', join(workspace, `.dsh-hashline/${slot}.json`))
  await withDynamicPlugin(workspace, async (agent) => {
    const edit = replaceRow(path, await agent.call('hashline_read', { path }), 'a', 'x')
    expect(await agent.call('replace', edit)).toContain('[E_UNDO_UNAVAILABLE]')
  })
  expect(contentOf(workspace, 'mine.txt')).toBe('mine\n')
})
