import { type Command, InvalidArgumentError, Option } from 'commander'
import type { CommonOptions } from '../run.ts'

export const listExamples = (lines: string[]) => `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`

export const addCommand = (program: Command, name: string, description: string, examples: string[]): Command =>
  program.command(name).description(description).addHelpText('after', listExamples(examples))

/** A command that runs one of the five tools. */
export const addTool = (...definition: Parameters<typeof addCommand>): Command =>
  addCommand(...definition)
    .option('--json', 'print the result or refusal as JSON on stdout')
    .addOption(new Option('--session <name>', 'names the agent, for what it saw and may undo').env('HASHLINE_SESSION'))

export const noSyntaxCheck = () => new Option('--no-syntax-check', 'do not warn of the syntax errors that a file gains')

/** Parts a command's options into those that every tool has, which may also precede its name, and its own. */
export function optionsOf<Own extends object>(command: Command): [CommonOptions, Own] {
  const { json, session, dryRun, syntaxCheck, ...own } = command.optsWithGlobals<CommonOptions>()
  return [{ json, session, dryRun, syntaxCheck }, own as Own]
}

export function wholeNumber(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError('It must be a whole number.')
  return Number(value)
}

/** For an option that is given again. A variable that was never set must not stand for the whole folder. */
export function addPath(value: string, paths: string[] = []): string[] {
  if (!value) throw new InvalidArgumentError('It is empty.')
  return [...paths, value]
}
