import { type Command, InvalidArgumentError } from 'commander'
import { print } from '../streams.ts'
import { openStore } from '../state.ts'
import { addCommand } from './define.ts'

/** A variable that was never set must not stand for every file. */
function filled(value: string): string {
  if (!value) throw new InvalidArgumentError('It is empty. To forget every file, give no path.')
  return value
}

export function addForget(program: Command): void {
  addCommand(program, 'forget', 'erase the stored text, anchors and history of files', [
    'hashline forget .env',
    'hashline forget',
  ])
    .argument('[path]', 'a file or folder, which need not exist (default: every file)', filled)
    .action(async (path: string | undefined) => {
      const store = openStore()
      try {
        const count = await store.forget(path)
        print(process.stdout, `Forgot ${count} file(s), with their history: their changes can no longer be reverted.`)
      } finally {
        store.close()
      }
    })
}
