import { call, callListed, type Client } from './client.ts'

export const geminiCli: Client = {
  name: 'Gemini CLI',
  package: '@google/gemini-cli',
  systemSettings: '/etc/gemini-cli',
  prepare: ({ url, project }) => ({
    env: { GEMINI_API_KEY: 'dummy', GEMINI_MODEL: 'gemini-2.5-pro', GOOGLE_GEMINI_BASE_URL: url },
    files: {
      '.gemini/trustedFolders.json': JSON.stringify({ [project]: 'TRUST_FOLDER' }),
      '.gemini/settings.json': JSON.stringify({
        security: { auth: { selectedType: 'gemini-api-key' } },
        privacy: { usageStatisticsEnabled: false },
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      }),
    },
  }),
  planning: (command) => `${command} --approval-mode plan`,
  shellOption: '--approval-mode yolo',
  folderOption: '--include-directories',
  // It adds this parameter to every schema, so its models send it.
  callHashline: (model, tool, args) => callListed(model, `mcp_hashline_${tool}`, { ...args, wait_for_previous: true }),
  runInShell: (model, command) => call(model, 'run_shell_command', { command }),
  subAgentEnd: { kind: 'call', tool: { name: 'complete_task' }, args: { result: { response: 'Done.' } } },
  hooks: {
    options: '',
    editFile: (model, file_path, old_string, new_string) =>
      call(model, 'replace', { file_path, old_string, new_string, instruction: 'Replace it.' }),
    delegate: (model, prompt) => call(model, 'invoke_agent', { agent_name: 'generalist', prompt }),
  },
}
