import { base, dshClient } from '../../tsup.base.ts'

const host = {
  ...base,
  entry: ['src/host/index.ts', 'src/host/history-worker.ts'],
  outDir: 'dist/host',
  dts: { entry: 'src/host/index.ts' },
  // It never searches.
  external: ['@vscode/ripgrep'],
}

export default [host, dshClient('@hashline/dsh-rewind')]
