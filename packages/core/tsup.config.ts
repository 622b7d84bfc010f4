import { base } from '../../tsup.base.ts'

export default {
  ...base,
  entry: {
    index: 'src/index.ts',
    node: 'src/node/index.ts',
    ripgrep: 'src/node/ripgrep.ts',
    structure: 'src/structure/index.ts',
    diff: 'src/diff.ts',
  },
}
