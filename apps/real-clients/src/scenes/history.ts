import assert from 'node:assert/strict'
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { anchorOf } from '@hashline/testkit'
import { documentedHooks } from '../manual.ts'
import type { Stage } from '../stage.ts'
import { type Scene, toolsOf, withSubAgent } from './scene.ts'

const LINES = 'fig\nkiwi\nplum\n'

/** Follows the manual's hook set-up, and returns the command that uses it. */
function setUpHooks(stage: Stage, command: string): string {
  const { file, code } = documentedHooks(stage.client.name)
  const settings = stage.has(file) ? (JSON.parse(stage.read(file)) as object) : {}
  stage.write(file, JSON.stringify({ ...settings, ...(JSON.parse(code) as object) }))
  return `${command} ${stage.client.shellOption} ${stage.client.hooks!.options}`
}

const listing = (stage: Stage) =>
  stage.shell("find . -path ./.git -prune -o -printf '%p %m\\n' -type f -exec cat {} + | sort")

export const revertTurn: Scene = {
  title: "one revert takes back a turn's own tool, shell and our tools, and keeps a person's line",
  appliesTo: (client) => client.hooks !== undefined,
  async play(stage, command) {
    const { client } = stage
    for (const name of ['own', 'shell', 'server', 'command', 'moved', 'gone', 'helper'])
      stage.write(`${name}.txt`, LINES)
    // Only a file tool's events can bring an ignored file into history.
    stage.write('.gitignore', 'own.txt\n')
    stage.write('shell.txt', `${LINES}mine\n`)
    const expected = listing(stage)
    stage.write('shell.txt', LINES)

    await stage.play(setUpHooks(stage, command), async (model) => {
      const use = toolsOf(stage, model)
      await client.hooks!.editFile(model, join(stage.project, 'own.txt'), 'fig', 'lime')
      await client.runInShell(model, 'sed -i s/fig/lime/ shell.txt; mkdir new; mv moved.txt new; rm gone.txt; exit 3')
      appendFileSync(join(stage.project, 'shell.txt'), 'mine\n')
      const from = anchorOf(await use('hashline_read', { path: 'server.txt' }), 'fig')
      await use('hashline_edit', { path: 'server.txt', edits: [{ from, text: 'lime' }] })
      const edit = `hashline edit command.txt -e '[{"old":"fig","text":"lime","all":true}]'`
      await client.runInShell(model, `hashline read command.txt; ${edit}; hashline run chmod +x command.txt; cd new`)
      await withSubAgent(
        stage,
        (prompt) => client.hooks!.delegate(model, prompt),
        (agent) => client.runInShell(agent, `sed -i s/fig/lime/ ${join(stage.project, 'helper.txt')}`),
      )
    })
    for (const name of ['own', 'shell', 'server', 'command', 'helper'])
      assert.match(stage.read(`${name}.txt`), /^lime/, name)
    assert(stage.has('new/moved.txt') && !stage.has('gone.txt'))

    const log = stage.shell('hashline log')
    stage.shell('hashline revert')
    assert.equal(listing(stage), expected, log)
    for (const name of ['own', 'server', 'command', 'helper']) assert.equal(stage.read(`${name}.txt`), LINES)
    assert.doesNotMatch(log, /Note:/)
  },
}

export const failingHook: Scene = {
  title: 'a hook that cannot record, or cannot start, stops no call and tells the model nothing',
  appliesTo: (client) => client.hooks !== undefined,
  async play(stage, command) {
    const hooked = setUpHooks(stage, command)
    const { file } = documentedHooks(stage.client.name)
    async function expectToWork(variables: string, name: string): Promise<void> {
      await stage.play(`env ${variables} ${hooked}`, async (model) => {
        assert.doesNotMatch(await stage.client.runInShell(model, `touch ${name}`), /hashline/)
      })
      assert(stage.has(name))
    }
    await expectToWork('HASHLINE_STATE=/dev/null/state.db', 'unrecorded')
    stage.write(file, stage.read(file).replaceAll('hashline hook', 'uninstalled-hashline hook'))
    await expectToWork('', 'unhooked')
  },
}
