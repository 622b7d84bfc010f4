import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { WebApp } from '@hashline/testkit'
import { afterAll, beforeAll } from 'vitest'
import { useDsh } from './setup.ts'

export const RULES_PLUGIN = new URL('rules-plugin.js', import.meta.url)

/** Also starts the workspace's log afresh. */
export function writeRules(workspace, rules, answer = 'allowed-once') {
  writeFileSync(`${workspace}.json`, JSON.stringify({ rules, answer }))
  writeFileSync(`${workspace}.log`, '')
}

export const logged = (workspace, kind) =>
  readFileSync(`${workspace}.log`, 'utf8')
    .split('\n')
    .flatMap((line) => (line && JSON.parse(line)[kind] ? [JSON.parse(line)[kind]] : []))

/** One `dsh web` with no browser for the tests of a file. Gives the way to start a conversation in a new workspace. */
export function useConversations(plugins = []) {
  const dsh = useDsh('web')
  let app
  beforeAll(async () => {
    app = new WebApp(await dsh.serve({ workspace: dsh.root, plugins: [RULES_PLUGIN, ...plugins] }))
  })
  afterAll(() => app?.server.stop())

  return async (files, preset) => {
    const workspace = dsh.createWorkspace(files)
    const setRules = (...settings) => writeRules(workspace, ...settings)
    const onDisk = () =>
      Object.fromEntries(
        readdirSync(workspace, { recursive: true, withFileTypes: true })
          .filter((entry) => entry.isFile())
          .map(({ parentPath, name }) => join(parentPath, name))
          .map((path) => [relative(workspace, path), readFileSync(path, 'utf8')]),
      )
    setRules([])
    const { agent } = await app.startConversation(workspace, 'Begin.', preset)
    return {
      agent,
      workspace,
      setRules,
      onDisk,
      panels: () => logged(workspace, 'panel'),
      hookCalls: () => logged(workspace, 'call'),
    }
  }
}
