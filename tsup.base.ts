import type { Options } from 'tsup'
import { bundledLicences } from './scripts/bundled-licences.ts'
import { bundledParsers } from './scripts/bundled-parsers.ts'

export const base: Options = {
  entry: ['src/index.ts'],
  format: 'esm',
  target: 'node22',
  dts: true,
  clean: true,
  esbuildPlugins: [bundledLicences, bundledParsers],
  // `node:sqlite` has no name without the prefix.
  removeNodeProtocol: false,
}

/**
 * The browser half of a DSH plugin, which DSH loads as a CommonJS factory. One that throws replaces
 * the whole page with an error, so a failure to load leaves a plugin that does nothing.
 */
export const dshClient = (id: string): Options => ({
  entry: ['src/client/index.ts'],
  outDir: 'dist/client',
  format: 'cjs',
  platform: 'browser',
  target: 'es2022',
  // DSH serves one file for a plugin. So what is imported on use is in it too, and only runs later.
  splitting: false,
  minify: true,
  clean: true,
  external: ['react', '@deepseek-ai/dsh-client-ui-primitives'],
  esbuildPlugins: [bundledLicences],
  loader: { '.css': 'text' },
  banner: {
    js: `window.__ModuleLoader__.load({ id: '${id}', factory(require) { try {
const module = { exports: {} };`,
  },
  footer: {
    js: `return module.exports;
} catch (error) { console.error('${id} did not load:', error); return { apply() {} }; } } });`,
  },
})
