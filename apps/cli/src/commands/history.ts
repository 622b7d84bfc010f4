// These load their work only when they run, so that the five tools start no slower for them.
import { type Command, Option } from 'commander'
import type { LogOptions } from '../history/log.ts'
import type { RevertFlags } from '../history/revert.ts'
import { EXIT, refuse } from '../run.ts'
import { addCommand, addPath, wholeNumber } from './define.ts'

const IDS = [
  '[id...]',
  "changes or whole turns, from 'hashline log' (default: the last turn that still stands)",
] as const

export function addRun(program: Command): void {
  addCommand(program, 'run', 'run a command, and record what it changes', [
    'hashline run -- npx prettier --write .',
    `hashline run -- sh -c 'sed -i s/old/new/ *.txt; rm *.bak'`,
  ])
    .usage('-- <command...>')
    .argument('<command...>', 'a program and its arguments; its input, output and exit status are its own')
    .passThroughOptions()
    .action(async (command: string[]) => (await import('../history/run.ts')).runRecorded(command))
}

export function addLog(program: Command): void {
  const command = addCommand(program, 'log', "list this folder's changes, newest first", ['hashline log -n 5'])
    .option('-n, --limit <changes>', 'how many (default: 20, or all as JSON)', wholeNumber)
    .option('--json', 'print a list of { id, turn?, time, author, label, files }')
    .action(async () => (await import('../history/log.ts')).printLog(command.optsWithGlobals<LogOptions>()))
}

export function addShow(program: Command): void {
  addCommand(program, 'show', "print changes as a diff that 'git apply' takes", [
    'hashline show',
    'hashline show 3f9a > change.patch',
  ])
    .argument(...IDS)
    .action(async (ids: string[]) => (await import('../history/log.ts')).printPatch(ids).catch(refuse))
}

export function addRevert(program: Command): void {
  addCommand(program, 'revert', 'take back changes or whole turns and nothing else, as one new change', [
    'hashline revert',
    'hashline revert 3f9a 81c2 --dry-run',
    'hashline revert 3f9a --path src/app.ts',
  ])
    .argument(...IDS)
    .option('--path <path>', 'only this file or folder; repeatable', addPath)
    .option('--dry-run', 'show what would change, and write nothing')
    .option('--skip-conflicts', 'where later work touches the same lines, leave them and revert the rest')
    .addOption(new Option('--overwrite', 'revert those lines too; this can be taken back').conflicts('skipConflicts'))
    .action(async (ids: string[], options: RevertFlags) => {
      const { revert } = await import('../history/revert.ts')
      if (!(await revert(ids, options).catch(refuse))) process.exitCode ??= EXIT.refused
    })
}

export function addHook(program: Command): void {
  addCommand(program, 'hook', "record an agent's calls by turn, from its hook events on stdin", [
    `{ "type": "command", "command": "hashline hook || exit 1" }`,
  ]).action(async () => (await import('../hook/hook.ts')).runHook())
}
