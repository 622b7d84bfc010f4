import { join } from 'node:path'

export const REPOSITORY = join(import.meta.dirname, '../..')

export const PLUGINS = {
  '@hashline/dsh-edit': 'packages/dsh-edit',
  '@hashline/dsh-approval': 'packages/dsh-approval',
  '@hashline/dsh-rewind': 'packages/dsh-rewind',
}
export const PUBLIC_FOLDERS = [
  'packages/core',
  'packages/store',
  'packages/history',
  'packages/syntax',
  ...Object.values(PLUGINS),
  'apps/cli',
]

export const inRepository = (path) => join(REPOSITORY, path)
