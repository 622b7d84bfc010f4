import { fileURLToPath } from 'node:url'
import type { Options } from 'tsup'
import { base } from '../../tsup.base.ts'

const inCore = (file: string) => fileURLToPath(new URL(`../../packages/core/src/${file}`, import.meta.url))

export default {
  ...base,
  entry: ['src/bin.ts'],
  dts: false,
  // Core's own bundle loads its regular expressions at once, for `planText`. From its sources they wait for a pattern.
  esbuildOptions(options) {
    options.alias = {
      '@hashline/core': inCore('index.ts'),
      '@hashline/core/diff': inCore('diff.ts'),
      '@hashline/core/node': inCore('node/index.ts'),
    }
  },
} satisfies Options
