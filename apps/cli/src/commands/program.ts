import { Command, CommanderError, Option } from 'commander'
import manifest from '../../package.json' with { type: 'json' }
import { messageOf, print } from '../streams.ts'
import { EXIT } from '../run.ts'
import { listExamples } from './define.ts'
import { addForget } from './forget.ts'
import { addHook, addLog, addRevert, addRun, addShow } from './history.ts'
import { addMcp } from './mcp.ts'
import { addGrep, addRead } from './reading.ts'
import { addEdit, addReplace, addUndo } from './writing.ts'

const EXAMPLES = [
  'hashline read src/app.ts --outline',
  "hashline grep 'fetch\\(' src --block",
  "hashline replace src/app.ts Fej --text '  return 1'",
  `hashline edit src -e '[{"old":"getUser","text":"findUser","all":true,"word":true}]'`,
  'hashline undo src/app.ts',
  'hashline run -- npx prettier --write .',
  'hashline revert',
]

const FOOTER = `
Exit status: 0 done, 1 refused and nothing written, 2 bad usage, 3 failed.
HASHLINE_STATE names the database that keeps anchors and history between commands.`

function createProgram(): Command {
  const program = new Command('hashline')
    .description(
      'Edit files by 3-character line anchors: an edit lands on the lines that you saw, or nothing is written. ' +
        'Record what any command or agent changed, and take back just that.',
    )
    .version(manifest.version)
    // Or a text such as '-V' would be taken for one of these.
    .enablePositionalOptions()
    .addOption(new Option('--json').hideHelp())
    .addOption(new Option('--session <name>').hideHelp())
    .addHelpText('after', `${listExamples(EXAMPLES)}\n${FOOTER}`)
    .exitOverride()
  const tools = [addRead, addGrep, addReplace, addEdit, addUndo]
  for (const add of [...tools, addRun, addLog, addShow, addRevert, addHook, addForget, addMcp]) add(program)
  return program
}

export async function runCommand(): Promise<void> {
  try {
    await createProgram().parseAsync()
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode && EXIT.usage
    else {
      print(process.stderr, `hashline: ${messageOf(error)}`)
      process.exitCode = EXIT.failed
    }
  }
}
