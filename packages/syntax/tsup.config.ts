import type { Options } from 'tsup'
import { base } from '../../tsup.base.ts'

/** The worker and all that it loads, in one folder that a host's bundle can carry. */
const parsers: Options = {
  ...base,
  entry: ['src/worker.ts'],
  outDir: 'dist/parsers',
  dts: false,
  loader: { '.wasm': 'file' },
  esbuildOptions(options) {
    // The `main` of jsonc-parser is a UMD file, which cannot be bundled.
    options.mainFields = ['module', 'main']
  },
}

export default [{ ...base, clean: ['!parsers/**'] }, parsers]
