import { defineConfig } from 'oxlint'

/** The folders of core. Each may import only from those before it. */
const LAYERS = [
  'text',
  'paths',
  'encodings',
  'structure',
  'anchors',
  'match',
  'change',
  'state',
  'node',
  'present',
  'plan',
  'workspace',
  'writing',
  'tools',
]

const HOSTS = ['@hashline/*', '@deepseek-ai/*']
const SIBLING_SOURCES = '../**/src/**'
const ENTRY_POINTS = ['{..,../..}/{index,anchored-text,diff}.ts']

const forbidding = (files: string, patterns: string[]) => ({
  files: [files],
  rules: { 'no-restricted-imports': ['error', { patterns }] as ['error', { patterns: string[] }] },
})

function layerRule(layer: string, index: number) {
  // Only a host imports `node`, so that the rest runs anywhere.
  const barred = new Set([...LAYERS.slice(index + 1), ...(layer === 'node' ? [] : ['node'])])
  const folders = Array.from(barred, (folder) => `{..,../..}/${folder}/**`)
  const belowTools = layer === 'tools' ? [] : ['zod', 'zod/*', '{..,../..}/editor.ts']
  return forbidding(`packages/core/src/${layer}/**`, [...HOSTS, ...ENTRY_POINTS, ...folders, ...belowTools])
}

export default defineConfig({
  plugins: ['typescript', 'unicorn', 'oxc', 'import', 'promise'],
  categories: { correctness: 'error' },
  rules: {
    eqeqeq: 'error',
    'import/no-cycle': 'error',
    'typescript/no-explicit-any': 'error',
    'typescript/no-floating-promises': 'error',
    'typescript/no-misused-promises': 'error',
    'typescript/switch-exhaustiveness-check': 'error',
  },
  overrides: [
    {
      files: ['packages/core/src/**'],
      rules: { 'import/no-nodejs-modules': 'error', 'no-restricted-globals': ['error', 'Buffer', 'process'] },
    },
    {
      files: ['packages/core/src/node/**'],
      rules: { 'import/no-nodejs-modules': 'off', 'no-restricted-globals': 'off' },
    },
    forbidding('packages/core/src/*.ts', [...HOSTS, 'zod', 'zod/*', './node/**']),
    ...LAYERS.map(layerRule),
    forbidding('packages/{store,syntax,history}/src/**', [
      '@deepseek-ai/*',
      '@hashline/{dsh-*,cli,testkit}',
      '@hashline/dsh-*/*',
      SIBLING_SOURCES,
    ]),
    // A second copy of DSH's packages breaks the agent's turn. The page lends this one.
    forbidding('{packages/dsh-*,apps/cli}/src/**', [
      '@deepseek-ai/*',
      '!@deepseek-ai/dsh-client-ui-primitives',
      '@hashline/{dsh-edit,dsh-approval,dsh-rewind,cli,testkit}',
      SIBLING_SOURCES,
    ]),
  ],
})
