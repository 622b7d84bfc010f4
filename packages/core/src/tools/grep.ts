import picomatch from 'picomatch/posix.js'
import * as z from 'zod/mini'
import type { Call } from '../call.ts'
import { abridge, HashlineError } from '../errors.ts'
import type { Row } from '../row.ts'
import { DEFAULT_SEARCH_HITS, MAX_ROW_BYTES, MAX_SEARCH_CONTEXT, MAX_SEARCH_HITS } from '../limits.ts'
import type { Match } from '../ports.ts'
import { layOutHits, sheetBytes } from '../present/hits.ts'
import { printSheet } from '../present/sheet.ts'
import type { Text } from '../text/text.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { count, filled, flag, path, string } from './fields.ts'
import type { ToolResult } from './results.ts'
import type { ArgsOf, ToolDefinition } from './tool.ts'

const schema = () =>
  z.strictObject({
    pattern: filled().check(z.maxLength(10_000, 'must be at most 10,000 characters'), z.describe('ripgrep regex')),
    path: z.optional(path()),
    glob: z.optional(
      string().check(z.refine((value) => /^!?[^!].{0,999}$/.test(value), 'must be one glob, such as *.ts')),
    ),
    literal: flag(),
    ignore_case: flag(),
    context: count(0, MAX_SEARCH_CONTEXT).check(z.describe('Lines around a match')),
    limit: count(1, MAX_SEARCH_HITS).check(z.describe(`Matches, default ${DEFAULT_SEARCH_HITS}`)),
  })

export type GrepArgs = ArgsOf<typeof schema>

export const grepTool: ToolDefinition<GrepArgs> = {
  name: 'hashline_grep',
  title: 'Search files',
  kind: 'search',
  description: 'Search files. Matches are `anchor│text` rows that can be edited with no read.',
  schema,
}

export async function grep(workspace: Workspace, args: GrepArgs, call: Call): Promise<ToolResult> {
  const found = await findMatches(args, call)
  const sections: string[] = []
  const rows: Row[] = []
  let { isCut } = found
  let budget = MAX_ROW_BYTES
  let shown = 0
  let files = 0

  for (const [path, matches] of found.byPath) {
    // Room for the path twice: as the heading, and in a note on what was left out.
    budget -= 2 * sheetBytes([path]) + 200
    if (budget <= 0) {
      isCut = true
      break
    }
    const section = await workspace
      .withFile(path, call, (file) => {
        const { text } = file.state
        const hits = matches.filter((match) => isCurrent(text, match)).map(({ line }) => line - 1)
        const { sheet, count } = layOutHits(text, hits, args.context ?? 0, budget)
        const fileRows = file.show(sheet)
        rows.push(...fileRows)
        shown += count
        files += count ? 1 : 0
        budget = count < hits.length ? 0 : budget - sheetBytes(sheet)
        isCut ||= count < hits.length
        const missed = matches.length - hits.length
        const note = missed
          ? [`[${missed} match(es) are not on the lines that the search named. Use hashline_read.]`]
          : []
        return printSheet([...sheet, ...note], fileRows)
      })
      .catch((error: unknown) => {
        if (!(error instanceof HashlineError)) throw error
        budget -= sheetBytes([error.message])
        return `[${matches.length} match(es) cannot be shown: ${abridge(error.message, 400)}]`
      })
    if (section) sections.push(`${path}\n${section}`)
  }

  const cut = isCut ? ' There are more: narrow the search, or raise limit.' : ''
  const summary = sections.length || isCut ? `[${shown} match(es) shown in ${files} file(s).${cut}]` : 'No matches.'
  return { text: [...sections, summary].join('\n\n'), rows, warnings: [] }
}

async function findMatches(args: GrepArgs, { fs }: Call): Promise<{ byPath: [string, Match[]][]; isCut: boolean }> {
  const { path = '.', limit = DEFAULT_SEARCH_HITS } = args
  if (!fs.search) throw new HashlineError('E_ACCESS', 'This host has no search. Use hashline_read.')
  const info = await (await fs.resolve(path)).stat()
  if (!info || info.type === 'other') {
    throw new HashlineError('E_NOT_FOUND', `${abridge(path)} is no file or directory. Check the path.`)
  }

  const isWanted = globFilter(args.glob, path)
  const matches: Match[] = []
  for await (const match of fs.search(toRegex(args), path.startsWith('-') ? `./${path}` : path)) {
    const tidy = { ...match, path: match.path.replace(/^\.[\\/]/, '') }
    if (isWanted(tidy.path) && matches.push(tidy) > limit) break
  }
  const byPath = [...Map.groupBy(matches.slice(0, limit), (match) => match.path)]
  return { byPath: byPath.sort(([a], [b]) => (a < b ? -1 : 1)), isCut: matches.length > limit }
}

/** The options go in the pattern, so that every host's ripgrep takes them. `R` lets `$` match before CRLF. */
function toRegex({ pattern, literal, ignore_case: ignoreCase }: GrepArgs): string {
  return `(?R${ignoreCase ? 'i' : ''})${literal ? pattern.replaceAll(/[\\.+*?()|[\]{}^$]/g, '\\$&') : pattern}`
}

/** Not left to ripgrep, where a glob overrides .gitignore. One with no slash is matched against file names. */
function globFilter(glob: string | undefined, root: string): (path: string) => boolean {
  if (glob === undefined) return () => true
  const isNegated = glob.startsWith('!')
  const positive = glob.slice(isNegated ? 1 : 0)
  const matches = picomatch(positive.includes('/') ? positive : `**/${positive}`, { dot: true, noextglob: true })
  const tidy = (path: string) => path.replaceAll('\\', '/').replace(/^(\.{0,2}\/)+/, '')
  const prefix = `${tidy(root).replace(/\/$/, '')}/`
  return (reported) => {
    const path = tidy(reported)
    return (matches(path) || (path.startsWith(prefix) && matches(path.slice(prefix.length)))) !== isNegated
  }
}

/** The file may have changed between the search and the load. */
function isCurrent(text: Text, match: Match): boolean {
  if (match.line > text.lineCount) return false
  const line = text.line(match.line - 1)
  return match.text === undefined ? line.includes('\uFFFD') : line === match.text
}
