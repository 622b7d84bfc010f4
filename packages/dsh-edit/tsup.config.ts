import type { Options } from 'tsup'
import { base, dshClient } from '../../tsup.base.ts'

/** A function body with no imports, which DSH's dynamic plugins take. */
const dynamic: Options = {
  entry: { dynamic: 'src/dynamic/index.ts' },
  outDir: 'dist/dynamic',
  format: 'iife',
  globalName: 'plugin',
  outExtension: () => ({ js: '.js' }),
  footer: { js: 'return plugin' },
  platform: 'browser',
  target: 'node22',
  clean: true,
  // Else the CommonJS of its dependencies makes tools take the whole file for CommonJS.
  minify: true,
  esbuildPlugins: base.esbuildPlugins,
}

/** Searches run the ripgrep that DSH ships. */
const host: Options = { ...base, outDir: 'dist/host', external: ['@vscode/ripgrep'] }

export default [host, dshClient('@hashline/dsh-edit'), dynamic]
