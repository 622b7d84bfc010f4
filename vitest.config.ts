import { join } from 'node:path'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/test/**/*.test.ts'],
    // Most of the time goes to waiting for DSH and the browser, so even two cores can take two files.
    maxWorkers: 2,
    // Tests start Node hundreds of times, on the same sources.
    env: { NODE_COMPILE_CACHE: join(import.meta.dirname, 'node_modules/.cache/node') },
    // Only there to end a hang: many tests boot DSH, and speed belongs to the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 180_000,
  },
})
