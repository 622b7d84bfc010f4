// Loaded into DSH's process with `--import`. It comes between the host and our installed plugins, whose files stay as packed.

import { registerHooks } from 'node:module'

const OUR_PLUGIN = /\/@hashline\/dsh-\w+\/dist\/host\/index\.js$/
const PLUGIN_MODULE = new URL('plugin.ts', import.meta.url).href

registerHooks({
  load(url, context, next) {
    if (!OUR_PLUGIN.test(url)) return next(url, context)
    const packed = JSON.stringify(`${url}?packed`)
    const source = `
      import { apply as start } from ${packed}
      import { underLayers } from ${JSON.stringify(PLUGIN_MODULE)}
      export * from ${packed}
      export const apply = (ctx, config) => start(underLayers(ctx), config)`
    return { format: 'module', source, shortCircuit: true }
  },
})
