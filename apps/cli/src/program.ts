import { ignoreClosedPipes } from './streams.ts'

/**
 * An agent starts `hook` twice for each of its calls, and takes a usage error's exit status for a veto.
 * So it goes past the option parser, and past all that the other commands load.
 */
export async function main(): Promise<void> {
  ignoreClosedPipes()
  const [command, option] = process.argv.slice(2)
  if (command === 'hook' && option !== '--help' && option !== '-h') await (await import('./hook/hook.ts')).runHook()
  else await (await import('./commands/program.ts')).runCommand()
}
