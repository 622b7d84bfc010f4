import assert from 'node:assert/strict'
import { join } from 'node:path'
import { replaceRow } from '@hashline/testkit'
import { callDeferred, claudeCode, delegate } from '../clients/claude-code.ts'
import { codex, spawnAgent } from '../clients/codex.ts'
import type { Conversation } from '../model/server.ts'
import type { Stage } from '../stage.ts'
import { type Scene, toolsOf, withSubAgent } from './scene.ts'

function commitFile(stage: Stage): void {
  stage.write('a.txt', 'fig\n')
  stage.shell('git add a.txt; git -c user.name=Test -c user.email=test@example.invalid commit --message Start')
}

async function edit(stage: Stage, model: Conversation, path: string): Promise<void> {
  const use = toolsOf(stage, model)
  await use('replace', replaceRow(path, await use('hashline_read', { path }), 'fig', 'lime'))
}

export const worktree: Scene = {
  title: 'in a worktree, a relative path edits the worktree',
  appliesTo: (client) => client === claudeCode,
  async play(stage, command) {
    commitFile(stage)
    await stage.play(`${command} --allowedTools EnterWorktree`, async (model) => {
      await toolsOf(stage, model)('hashline_read', { path: 'a.txt' })
      await callDeferred(model, 'EnterWorktree', { name: 'side' })
      await edit(stage, model, 'a.txt')
      assert.deepEqual([stage.read('a.txt'), stage.read('.claude/worktrees/side/a.txt')], ['fig\n', 'lime\n'])
    })
  },
}

export const subAgentWorktree: Scene = {
  title: 'a sub-agent in a worktree is asked for an absolute path',
  appliesTo: (client) => client === claudeCode,
  async play(stage, command) {
    commitFile(stage)
    await stage.play(command, (parent) =>
      withSubAgent(
        stage,
        (prompt) => delegate(parent, prompt, { isolation: 'worktree' }),
        async (model) => {
          const path = join((await stage.client.runInShell(model, 'pwd')).trim(), 'a.txt')
          const refusal = await toolsOf(stage, model)('hashline_read', { path: 'a.txt' })
          assert(refusal.includes('absolute path') && refusal.includes(path), refusal)
          await edit(stage, model, path)
          assert.deepEqual([stage.read('a.txt'), stage.read(path)], ['fig\n', 'lime\n'])
        },
      ),
    )
  },
}

export const subAgentUndo: Scene = {
  title: "a sub-agent cannot undo its parent's edit",
  appliesTo: (client) => client === codex,
  play: (stage, command) =>
    stage.play(command, async (parent) => {
      stage.write('a.txt', 'fig\n')
      await edit(stage, parent, 'a.txt')
      await withSubAgent(
        stage,
        (prompt) => spawnAgent(parent, prompt),
        async (model) => assert.match(await toolsOf(stage, model)('undo_last_replace', { path: 'a.txt' }), /\[E_/),
      )
      assert.equal(stage.read('a.txt'), 'lime\n')
    }),
}
