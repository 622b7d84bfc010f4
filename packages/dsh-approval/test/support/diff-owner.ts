import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'tsup'
import { dshClient } from '../../../../tsup.base.ts'

const NAME = 'diff-owner'

/** Builds a plugin that uses the diff view's props which the panel does not, and resolves to its folder. */
export async function buildDiffOwner(under) {
  const folder = join(under, NAME)
  const files = {
    'index.js': 'export function apply() {}',
    'patch.yml': JSON.stringify([{ insert: [{ id: NAME, name: NAME }] }]),
    'package.json': JSON.stringify({
      name: NAME,
      version: '0.0.0',
      type: 'module',
      exports: { '.': './index.js', './client': './dist/index.cjs', './package.json': './package.json' },
      dsh: { bundle: { patch: './patch.yml' }, client: { platform: 'web' } },
    }),
  }
  mkdirSync(folder)
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text)
  await build({
    ...dshClient(NAME),
    entry: { index: fileURLToPath(new URL('diff-owner-client.js', import.meta.url)) },
    outDir: join(folder, 'dist'),
    outExtension: () => ({ js: '.cjs' }),
    external: ['react', 'react-dom'],
    esbuildPlugins: [],
    esbuildOptions: (options) => void (options.jsx = 'automatic'),
    config: false,
    silent: true,
  })
  return folder
}
