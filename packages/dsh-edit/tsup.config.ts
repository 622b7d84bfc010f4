import { minimalDefinitions } from '@hashline/core'
import type { Options } from 'tsup'
import { base, dshClient } from '../../tsup.base.ts'

const dynamic: Options = {
  entry: { dynamic: 'src/dynamic/index.ts' },
  outDir: 'dist/dynamic',
  format: 'iife',
  outExtension: () => ({ js: '.js' }),
  globalName: 'plugin',
  footer: { js: 'return plugin' },
  platform: 'neutral',
  target: 'node22',
  clean: true,
  minify: true,
  // As a string: an object would get a module of its own, which every other would call.
  define: { TOOLS_JSON: JSON.stringify(JSON.stringify(minimalDefinitions())) },
  esbuildOptions(options) {
    // From core's source, where whole modules that it does not use can be left out, zod with them.
    Object.assign(options, {
      alias: { '@hashline/core': '../core/src/index.ts' },
      charset: 'utf8',
      mainFields: ['main'],
      // Fields that only xxhashjs and its integer type use.
      mangleProps: /^(_low|_high|memsize|total_len)$/,
    })
  },
  // xxhashjs asks for both of cuint's integer types and uses one.
  esbuildPlugins: [
    ...base.esbuildPlugins!,
    { name: 'no-uint64', setup: (build) => build.onLoad({ filter: /uint64\.js$/ }, () => ({ contents: '' })) },
  ],
}

export default [{ ...base, outDir: 'dist/host' }, dshClient('@hashline/dsh-edit'), dynamic]
