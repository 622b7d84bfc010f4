import * as z from 'zod/mini'
import { type Call, spellParameter, type ToolNames, toolNamesOf } from '../call.ts'
import { abridge } from '../errors.ts'
import { DEFAULT_SEARCH_HITS, MAX_SEARCH_CONTEXT, MAX_SEARCH_HITS } from '../limits.ts'
import type { Tally } from '../ports.ts'
import { rowBudget, takeFitting } from '../present/budget.ts'
import type { Workspace } from '../workspace/workspace.ts'
import type { ToolResult } from '../results.ts'
import { findDecoding, type MatchingFile } from './search/find.ts'
import { listFiles, withheldNote } from './search/listing.ts'
import { describeGaps, explainNoMatch } from './search/notes.ts'
import { escapeRegex, toPattern } from './search/pattern.ts'
import { scopeOf } from './search/scope.ts'
import { count, filled, flag, path, string, type ToolDefinition } from './tool.ts'

const schema = z.strictObject({
  pattern: filled().check(z.maxLength(10_000, 'must be at most 10,000 characters'), z.describe('ripgrep regex')),
  path: z.optional(path().check(z.maxLength(1000, 'must be at most 1,000 characters'))),
  glob: z.optional(string().check(z.maxLength(1000, 'must be at most 1,000 characters'))),
  block: flag().check(z.describe('Show the definition round each match')),
  files: flag().check(z.describe('Only paths and counts')),
  literal: flag(),
  ignore_case: flag(),
  context: count(0, MAX_SEARCH_CONTEXT).check(z.describe(`Lines each side, at most ${MAX_SEARCH_CONTEXT}`)),
  limit: count(1, MAX_SEARCH_HITS).check(
    z.describe(`Matches, default ${DEFAULT_SEARCH_HITS}, at most ${MAX_SEARCH_HITS}`),
  ),
})

export type GrepArgs = z.infer<typeof schema>

export interface GrepResult extends ToolResult {
  /** The rows that matched, as against those shown round them. */
  matches: { path: string; line: number }[]
  /** For a search with `files`: each file that is named, and how many of its lines match. */
  counts?: Tally[]
  /** Whether the limit or the size of a result left matches out. */
  hasMore: boolean
}

export const grepTool: ToolDefinition<GrepArgs> = {
  name: 'hashline_grep',
  title: 'Search files',
  kind: 'search',
  description:
    'Search files, except git-ignored ones. Matches are `anchor│text` rows that can be edited with no read. ' +
    'To see or change a function, search with block: true.',
  schema,
  tidy: (args) => (Array.isArray(args.glob) ? { ...args, glob: args.glob.join() } : args),
}

export async function grep(workspace: Workspace, args: GrepArgs, call: Call): Promise<GrepResult> {
  const { limit = DEFAULT_SEARCH_HITS } = args
  const scope = await scopeOf(call, args.path ?? '.', args.glob)
  const pattern = toPattern(args.literal ? escapeRegex(args.pattern) : args.pattern, args.ignore_case)
  const { files, gaps } = await findDecoding(workspace, call, pattern, scope, {
    limit,
    perFile: args.files ? 1 : undefined,
  })
  const notes = describeGaps(gaps, scope)
  if (!files.length) {
    const isEmpty = gaps.some(({ gap }) => gap === 'empty')
    if (!isEmpty) notes.push(...(await explainNoMatch(call, scope, args)))
    const verdict = isEmpty ? [] : [notes.length ? 'Nothing was found in the text that was searched.' : 'No matches.']
    return { text: [...verdict, ...notes].join('\n'), rows: [], warnings: [], matches: [], hasMore: false }
  }
  if (args.files) return listCounts(call, files, args, notes)

  const { entries, isFull } = await listFiles(workspace, call, files, args, rowBudget(call, ...notes))
  const covered = new Map(entries.map((entry) => [entry.file, entry.covered]))
  const rest = files
    .map((file) => ({ path: file.path, count: file.count - (covered.get(file) ?? 0) }))
    .filter((file) => file.count > 0)
  const matches = entries.flatMap(({ file, lines }) => lines.map((line) => ({ path: file.path, line })))
  const fileCount = entries.filter(({ lines }) => lines.length).length
  const more = describeRest(rest, args, { isFull, ...pattern }, toolNamesOf(call))
  const summary = `[${matches.length} match(es) shown in ${fileCount} file(s).${more}]`
  return {
    text: [...entries.map(({ text }) => text), [...notes, summary].join('\n')].join('\n\n'),
    rows: entries.flatMap(({ rows }) => rows),
    warnings: [],
    matches,
    hasMore: rest.length > 0,
  }
}

/** Here `limit` counts files. No line is shown, so none is opened or counts as seen. */
async function listCounts(call: Call, files: MatchingFile[], args: GrepArgs, notes: string[]): Promise<GrepResult> {
  const wanted = files.filter(({ matches }) => matches.length)
  const withheld = await call.fs.withhold?.(wanted.map(({ path }) => path))
  const printed = wanted.map(({ path, count }) =>
    withheld?.has(path) ? withheldNote(path, withheld.get(path)!) : `${path}: ${count}`,
  )
  const { taken, isAll } = takeFitting(printed, rowBudget(call, ...notes))
  const counts = wanted
    .slice(0, taken.length)
    .flatMap(({ path, count }) => (withheld?.has(path) ? [] : { path, count }))
  const named = new Set(wanted.slice(0, taken.length))
  const rest = files.filter((file) => !named.has(file))
  const more = describeRest(rest, { limit: args.limit }, { isFull: !isAll, multiline: false }, toolNamesOf(call))
  const text = [...taken, ...notes, `[${totalOf(counts)} match(es) in ${counts.length} file(s).${more}]`].join('\n')
  return { text, rows: [], warnings: [], matches: [], counts, hasMore: rest.length > 0 }
}

const totalOf = (tallies: readonly Tally[]) => tallies.reduce((sum, { count }) => sum + count, 0)

/** Advises only what would show more. */
function describeRest(
  rest: readonly Tally[],
  args: Partial<GrepArgs>,
  { isFull, multiline }: { isFull: boolean; multiline: boolean },
  tools: ToolNames,
): string {
  if (!rest[0]) return ''
  const where = `${multiline ? 'at least ' : ''}${totalOf(rest)} in ${rest.length} file(s), from ${abridge(rest[0].path)} on`
  const spell = (name: string) => spellParameter(tools, name)
  const surroundings = (['block', 'context'] as const)
    .filter((name) => args[name])
    .map(spell)
    .join(' and ')
  const raise = args.limit === MAX_SEARCH_HITS ? '' : `raise ${spell('limit')}`
  const other = isFull ? surroundings && `drop ${surroundings}` : raise
  return ` There are more${isFull ? ' than fit' : ''}: ${where}. Narrow the search${other && `, or ${other}`}.`
}
