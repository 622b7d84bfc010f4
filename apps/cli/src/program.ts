import { Command, CommanderError, Option } from 'commander'
import manifest from '../package.json' with { type: 'json' }
import { listExamples } from './commands/define.ts'
import { addForget } from './commands/forget.ts'
import { addMcp } from './commands/mcp.ts'
import { addGrep, addRead } from './commands/reading.ts'
import { addEdit, addReplace, addUndo } from './commands/writing.ts'
import { ignoreClosedPipes, print } from './output.ts'
import { EXIT } from './run.ts'

const EXAMPLES = [
  'hashline read src/app.ts --outline',
  "hashline grep 'fetch\\(' src --block",
  "hashline replace src/app.ts Fej --text '  return 1'",
  `hashline edit src -e '[{"old":"getUser","text":"findUser","all":true,"word":true}]'`,
  'hashline undo src/app.ts',
]

const FOOTER = `
Exit status: 0 done, 1 refused and nothing written, 2 bad usage, 3 failed.
HASHLINE_STATE names the database that keeps anchors and undo steps between commands.`

function createProgram(): Command {
  const program = new Command('hashline')
    .description(
      'Edit files by 3-character line anchors. An edit lands on the lines that you saw, or nothing is written.',
    )
    .version(manifest.version)
    // Or a text such as '-V' would be taken for one of these.
    .enablePositionalOptions()
    .addOption(new Option('--json').hideHelp())
    .addOption(new Option('--session <name>').hideHelp())
    .addHelpText('after', `${listExamples(EXAMPLES)}\n${FOOTER}`)
    .exitOverride()
  for (const add of [addRead, addGrep, addReplace, addEdit, addUndo, addForget, addMcp]) add(program)
  return program
}

export async function main(): Promise<void> {
  ignoreClosedPipes()
  try {
    await createProgram().parseAsync()
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode && EXIT.usage
    else {
      print(process.stderr, `hashline: ${error instanceof Error ? error.message : String(error)}`)
      process.exitCode = EXIT.failed
    }
  }
}
