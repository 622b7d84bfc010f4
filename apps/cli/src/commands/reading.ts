import type { GrepArgs, ReadArgs } from '@hashline/core'
import type { Command } from 'commander'
import { runTool } from '../run.ts'
import { addTool, optionsOf, wholeNumber } from './define.ts'

export function addRead(program: Command): void {
  const command = addTool(program, 'read', 'show a file as anchor│text rows', [
    'hashline read src/app.ts --offset 200 --limit 50',
  ])
    .argument('<path>')
    .option('--offset <line>', 'the first line, from 1', wholeNumber)
    .option('--limit <lines>', 'how many lines, if they fit in one page', wholeNumber)
    .option('--raw', 'line numbers instead of anchors')
    .action((path: string) => {
      const [common, own] = optionsOf<Omit<ReadArgs, 'path'>>(command)
      return runTool(common, (editor, call) => editor.read({ path, ...own }, call))
    })
}

export function addGrep(program: Command): void {
  const command = addTool(program, 'grep', 'search files; the matches can be edited with no read', [
    "hashline grep 'fetch\\(' src --glob '*.ts' --context 2",
  ])
    .argument('<pattern>', 'a ripgrep regular expression')
    .argument('[path]', 'a file or folder')
    .option('-g, --glob <glob>', 'only files that match')
    .option('-F, --literal', 'the pattern is plain text')
    .option('-i, --ignore-case', 'match either case')
    .option('-C, --context <lines>', 'lines to show around each match, at most 50', wholeNumber)
    .option('--limit <matches>', 'how many matches, at most 2000 (default: 100)', wholeNumber)
    .action((pattern: string, path: string | undefined) => {
      const [common, { ignoreCase, ...own }] = optionsOf<Partial<GrepArgs> & { ignoreCase?: boolean }>(command)
      return runTool(common, (editor, call) => editor.grep({ ...own, pattern, path, ignore_case: ignoreCase }, call))
    })
}
