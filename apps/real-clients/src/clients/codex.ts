import type { Conversation } from '../model/server.ts'
import { setTimeout } from 'node:timers/promises'
import { callListed, type Client } from './client.ts'

const runScript = (model: Conversation, source: string) => model.exchange({ kind: 'script', source })

export async function spawnAgent(model: Conversation, message: string): Promise<void> {
  await callListed(model, 'spawn_agent', { message, task_name: 'helper', fork_turns: 'none' })
  await callListed(model, 'wait_agent', {})
}

export const codex: Client = {
  name: 'Codex',
  package: '@openai/codex',
  systemSettings: '/etc/codex',
  prepare: ({ url, path }) => ({
    env: { SCRIPTED_KEY: 'dummy' },
    files: {
      // Its login shell would lose the PATH.
      '.profile': `PATH='${path}'\n`,
      '.codex/config.toml': `model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
features = { daemon_auto_start = false, daemon_updates = false, plugins = false, apps = false }
model_providers.scripted = { name = "scripted", base_url = "${url}/v1", env_key = "SCRIPTED_KEY", wire_api = "responses" }
`,
    },
  }),
  // Only a person can choose its plan mode, which is no more than a prompt. What must hold is that it asks them.
  planning: () => 'codex exec "$PROMPT"',
  shellOption: '',
  async callHashline(model, tool, args) {
    // A model that it does not know calls tools directly.
    const direct = await callListed(model, tool, args)
    if (direct !== undefined) return direct
    const script = `text((await tools.mcp__hashline__${tool}(${JSON.stringify(args)})).content[0].text)`
    // It asks the model before its servers have started.
    for (let tries = 0; tries < 20; tries++) {
      const result = await runScript(model, script)
      if (!result.includes('is not a function')) return result
      await setTimeout(500)
    }
    return undefined
  },
  runInShell: (model, cmd) => runScript(model, `text((await tools.exec_command(${JSON.stringify({ cmd })})).output)`),
  hooks: {
    // In place of the person who trusts them in `/hooks`.
    options: '--dangerously-bypass-hook-trust',
    editFile(model, path, old, text) {
      const patch = `*** Begin Patch\n*** Update File: ${path}\n@@\n-${old}\n+${text}\n*** End Patch`
      return runScript(model, `await tools.apply_patch(${JSON.stringify(patch)})`)
    },
    delegate: spawnAgent,
  },
}
