import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'

export const PLUGINS = {
  edit: '@hashline/dsh-edit',
  approval: '@hashline/dsh-approval',
  rewind: '@hashline/dsh-rewind',
}

export const folderOf = (name: string): string => dirname(fileURLToPath(import.meta.resolve(`${name}/package.json`)))
