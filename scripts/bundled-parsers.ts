import { cpSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Options } from 'tsup'

/** `@hashline/syntax` starts its worker from the `parsers` folder beside it, so a bundle that holds it needs a copy. */
export const bundledParsers: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'bundled-parsers',
  setup(build) {
    build.onEnd(({ metafile }) => {
      const inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) => Object.keys(output.inputs))
      const checker = inputs.find((input) => input.endsWith('/syntax/dist/index.js'))
      if (!checker) return
      cpSync(join(dirname(checker), 'parsers'), join(build.initialOptions.outdir!, 'parsers'), { recursive: true })
    })
  },
}
