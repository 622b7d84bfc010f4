import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { openHistory } from '@hashline/history'
import { openSqliteStore } from '@hashline/store'
import { CODE_MODE, Dsh } from '@hashline/testkit'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'

const dsh = new Dsh('headless')
const bash = (command) => ['bash', { command, description: 'Run it' }]

beforeAll(() => dsh.addPlugin(join(import.meta.dirname, '..')))
afterAll(() => dsh.dispose())

function storedHistory() {
  const store = openSqliteStore(join(dsh.home, 'hashline/state.db'))
  onTestFinished(() => store.close())
  return openHistory({ store })
}

test('alone and with no browser, it records a turn that another process can revert', async () => {
  const workspace = dsh.createWorkspace({ '.ignore': '*.log\n', 'a.txt': 'old\n', 'mine.txt': 'mine\n' })
  const read = (path) => readFileSync(join(workspace, path), 'utf8')
  await dsh.run({ workspace }, async (agent) => {
    await agent.call('read', { file_path: 'a.txt' })
    await agent.call('edit', { file_path: 'a.txt', old_string: 'old', new_string: 'new' })
    await agent.call('write', { file_path: 'ignored.log', content: 'text\n' })
    writeFileSync(join(workspace, 'mine.txt'), 'still mine\n')
    await agent.call(...bash('rm a.txt; exit 3'))
  })
  const history = storedHistory()
  const changes = (await history.log({ folder: workspace })).filter(({ turn }) => turn)
  expect(changes.map(({ label }) => label)).toEqual(['rm a.txt; exit 3', 'write', 'edit'])
  const turn = { ids: [changes[0].turn] }
  expect(await history.total(turn)).toMatchObject({ added: 1, removed: 1, isWhole: true })
  await history.revert(turn)
  expect(['a.txt', 'mine.txt'].map(read)).toEqual(['old\n', 'still mine\n'])
  expect(() => read('ignored.log')).toThrow('ENOENT')
})

test("a program's calls are each recorded once", async () => {
  const workspace = dsh.createWorkspace()
  const code = `await tools.write({ file_path: 'a.txt', content: 'a' })
    await tools.bash({ command: 'echo b > b.txt', description: 'Run it' })`
  await dsh.run({ workspace, env: { DSH_TOOLS_MODE: CODE_MODE } }, async (agent) => {
    await agent.call('run_code', { code, description: 'Write both' })
  })
  const changes = await storedHistory().log({ folder: workspace })
  expect(changes.map(({ label, files }) => [label, files.length])).toEqual([
    ['echo b > b.txt', 1],
    ['write', 1],
  ])
})

test('on another machine only file tools are recorded, and the turn says so', async () => {
  const workspace = dsh.createWorkspace()
  await dsh.run(
    { workspace, plugins: [new URL('../../dsh-edit/test/remote-plugin.js', import.meta.url)] },
    async (agent) => {
      await agent.call('write', { file_path: 'a.txt', content: 'a\n' })
      await agent.call(...bash('echo b > b.txt'))
    },
  )
  const history = storedHistory()
  const [{ turn, isRemote }] = await history.log({ folder: workspace })
  expect(isRemote).toBe(true)
  expect(await history.total({ ids: [turn] })).toMatchObject({ added: 1, isWhole: false, notes: [{ code: 'remote' }] })
})
