import { join } from 'node:path'
import { minimalDefinitions } from '@hashline/core'
import type { Options } from 'tsup'
import { base, dshClient } from '../../tsup.base.ts'
import { shrink } from './scripts/shrink.ts'

const TOOLS_JSON = JSON.stringify(minimalDefinitions())

const dynamic: Options = {
  entry: { dynamic: 'src/dynamic/index.ts' },
  outDir: 'dist/dynamic',
  format: 'iife',
  outExtension: () => ({ js: '.js' }),
  banner: { js: '"use strict"; const plugin = {};' },
  footer: { js: 'return plugin' },
  platform: 'neutral',
  target: 'node22',
  clean: true,
  minify: true,
  // As a string: an object would get a module of its own, which every other would call.
  define: { TOOLS_JSON: JSON.stringify(TOOLS_JSON) },
  esbuildOptions(options) {
    // From core's source, where whole modules that it does not use can be left out, zod with them.
    Object.assign(options, {
      alias: { '@hashline/core': '../core/src/index.ts' },
      charset: 'utf8',
      mainFields: ['main'],
    })
  },
  esbuildPlugins: [
    ...base.esbuildPlugins!,
    {
      // xxhashjs and its integer type would take a tenth of the bundle.
      name: 'small-line-hasher',
      setup: (build) =>
        build.onResolve({ filter: /\/line-hasher\.ts$/ }, ({ path, resolveDir }) => ({
          path: join(resolveDir, path.replace('line-hasher', 'small-line-hasher')),
        })),
    },
  ],
  plugins: [{ name: 'shrink', renderChunk: async (code) => ({ code: await shrink(code, TOOLS_JSON) }) }],
}

export default [{ ...base, outDir: 'dist/host' }, dshClient('@hashline/dsh-edit'), dynamic]
