import type { Conversation } from '../model/server.ts'
import { call, callListed, type Client } from './client.ts'

/** It holds back tools until the model asks for them. */
export async function callDeferred(model: Conversation, name: string, args: object): Promise<string | undefined> {
  const result = await callListed(model, name, args)
  if (result !== undefined) return result
  await callListed(model, 'ToolSearch', { query: `select:${name}` })
  return callListed(model, name, args)
}

export const delegate = (model: Conversation, prompt: string, more: object = {}): Promise<string> =>
  call(model, 'Agent', {
    description: 'Help',
    prompt,
    subagent_type: 'general-purpose',
    run_in_background: false,
    ...more,
  })

export const claudeCode: Client = {
  name: 'Claude Code',
  package: '@anthropic-ai/claude-code',
  systemSettings: '/etc/claude-code',
  prepare: ({ url }) => ({
    env: {
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_AUTH_TOKEN: 'dummy',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    },
    files: { '.claude.json': JSON.stringify({ hasCompletedOnboarding: true }) },
  }),
  planning: (command) => `${command} --permission-mode plan`,
  shellOption: '--allowedTools Bash',
  folderOption: '--add-dir',
  callHashline: (model, tool, args) => callDeferred(model, `mcp__hashline__${tool}`, args),
  runInShell: (model, command) => call(model, 'Bash', { command }),
  hooks: {
    options: '--allowedTools Edit',
    async editFile(model, file_path, old_string, new_string) {
      await call(model, 'Read', { file_path })
      await call(model, 'Edit', { file_path, old_string, new_string })
    },
    delegate,
  },
}
