import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Dsh } from '@hashline/testkit'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { PACKAGE, write } from './support/harness.ts'

const dsh = new Dsh('headless')
beforeAll(() => dsh.addPlugin(PACKAGE))
afterAll(() => dsh.dispose())

test('with no web UI a request is refused as without the plugin, and the step goes on', async () => {
  const workspace = dsh.createWorkspace()
  await dsh.run({ workspace }, async (agent) => {
    const [refused] = await agent.callTogether(write('a.txt'), ['write', { file_path: 'b.txt', content: 'text' }])
    expect(refused).toContain('no approval channel is available')
  })
  expect(existsSync(join(workspace, 'a.txt'))).toBe(false)
  expect(readFileSync(join(workspace, 'b.txt'), 'utf8')).toBe('text')
})

test.each([
  [{ grantNext: true }, /must be "opt-in", "always" or "off".*grantNext/],
  [{ grantnext: 'off' }, /takes only grantNext and reviewEdits, not grantnext/],
  [{ reviewEdits: 'yes' }, /must be true or false.*reviewEdits/],
])('a bad config is refused by name: %o', async (config, message) => {
  const options = { workspace: dsh.createWorkspace(), patch: [{ id: 'hashline-approval', config }] }
  // Early hosts stop, and later ones go on without the plugin.
  expect(await dsh.run(options, async () => {}).catch(String)).toMatch(message)
})

test('with no web UI, review mode lets no edit through, and says why', async () => {
  const workspace = dsh.createWorkspace()
  await dsh.run({ workspace, patch: [{ id: 'hashline-approval', config: { reviewEdits: true } }] }, async (agent) => {
    expect(await agent.call('write', { file_path: 'a.txt', content: 'text' })).toContain('review mode is on')
  })
  expect(existsSync(join(workspace, 'a.txt'))).toBe(false)
})
