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
  esbuildPlugins: base.esbuildPlugins,
}

export default [{ ...base, outDir: 'dist/host' }, dshClient('@hashline/dsh-edit'), dynamic]
