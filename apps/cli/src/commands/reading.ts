import type { GrepArgs, ReadArgs } from '@hashline/core'
import { type Command, Option } from 'commander'
import { runTool } from '../run.ts'
import { addTool, optionsOf, wholeNumber } from './define.ts'

type GrepOptions = Partial<GrepArgs> & Partial<Record<'ignoreCase' | 'n' | 'r', boolean>>

/** For an option that is given again. */
const addToList = (value: string, list?: string) => (list ? `${list},${value}` : value)

export function addRead(program: Command): void {
  const command = addTool(program, 'read', 'show files as anchor│text rows, or a folder as a tree', [
    'hashline read src/app.ts --outline',
    'hashline read src/app.ts --ranges 12-40,88',
    'hashline read src/app.ts --offset 200 --limit 50',
    'hashline read src/a.ts src/b.ts:12-40,88 src/c.ts:outline',
    'hashline read src',
  ])
    .argument('<path...>', 'each may end in :12-40,88 or :outline')
    .option('--outline', 'one row for each definition, with its lines; start here if the file may be long')
    .option('--ranges <list>', 'such as 12-40,88; a single number opens the block round that line', addToList)
    .option('--offset <line>', 'the first line, from 1', wholeNumber)
    .option('--limit <lines>', 'how many lines, if they fit in one page', wholeNumber)
    .option('--encoding <name>', 'if the file is not UTF-8, such as gbk; it then holds for that file')
    .option('--raw', 'line numbers instead of anchors')
    .action((paths: string[]) => {
      const [common, own] = optionsOf<ReadArgs>(command)
      return runTool(common, (editor, call) => editor.read({ paths, ...own }, call))
    })
}

export function addGrep(program: Command): void {
  const command = addTool(program, 'grep', 'search files; the matches can be edited with no read', [
    "hashline grep 'fetch\\(' src --glob '*.ts' --block",
    "hashline grep --literal --context 2 -- '--force'",
  ])
    .argument('<pattern>', 'a ripgrep regular expression')
    .argument('[path]', 'a file or folder')
    .option('-g, --glob <glob>', 'only files that match; repeatable', addToList)
    .option('--block', 'show the definition round each match')
    .option('-l, --files', 'only the files that match, with counts')
    .option('-F, --literal', 'the pattern is plain text')
    .option('-i, --ignore-case', 'match either case')
    .option('-C, --context <lines>', 'lines to show around each match, at most 50', wholeNumber)
    .option('--limit <matches>', 'how many matches, at most 2000 (default: 100)', wholeNumber)
    // Habits from grep, for what this does anyway.
    .addOption(new Option('-n').hideHelp())
    .addOption(new Option('-r').hideHelp())
    .action((pattern: string, path: string | undefined) => {
      const [common, { ignoreCase, n: _n, r: _r, ...own }] = optionsOf<GrepOptions>(command)
      return runTool(common, (editor, call) => editor.grep({ ...own, pattern, path, ignore_case: ignoreCase }, call))
    })
}
