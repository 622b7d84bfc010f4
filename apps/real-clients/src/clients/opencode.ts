import { call, callListed, type Client } from './client.ts'

export const opencode: Client = {
  name: 'opencode',
  package: 'opencode-ai',
  systemSettings: '/etc/opencode',
  prepare: ({ url }) => ({
    env: {
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
      OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
      npm_config_offline: 'true',
    },
    files: {
      '.config/opencode/opencode.json': JSON.stringify({
        model: 'scripted/model',
        autoupdate: false,
        share: 'disabled',
        provider: {
          scripted: {
            npm: '@ai-sdk/openai-compatible',
            options: { baseURL: `${url}/v1`, apiKey: 'dummy' },
            models: { model: {} },
          },
        },
      }),
    },
  }),
  planning: (command) => `${command} --agent plan`,
  shellOption: '',
  callHashline: (model, tool, args) => callListed(model, `hashline_${tool}`, args),
  runInShell: (model, command) => call(model, 'bash', { command, description: 'Run it' }),
}
