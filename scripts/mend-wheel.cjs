// The PyPI wheel of DSH 0.2.1-rc.2 packs one package where its web profile cannot find it, so its page shows only
// "Failed to load plugins". This points that import at the copy inside the executable, and does nothing on other hosts.
// Use: NODE_OPTIONS='--require /path/to/mend-wheel.cjs' dsh web

const { registerHooks } = require('node:module')

const MISPLACED = '@deepseek-ai/dsh-host-directory-picker'
const BROWSE = `/snapshot/node/node_modules/@deepseek-ai/dsh/node_modules/${MISPLACED}-browse`

// The agent's commands would inherit it, and an older Node has no `registerHooks`.
delete process.env.NODE_OPTIONS

registerHooks({
  resolve(specifier, context, next) {
    try {
      return next(specifier, context)
    } catch (error) {
      if (specifier !== MISPLACED) throw error
      return { url: `file://${BROWSE}/node_modules/${MISPLACED}/lib/index.js`, shortCircuit: true }
    }
  },
})
