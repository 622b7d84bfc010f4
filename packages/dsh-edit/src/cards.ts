import { type EditResult, type GrepResult, type ReadResult, type Tool, withoutSuffix } from '@hashline/core'
import type { ReviewFile, ReviewHunk } from '@hashline/core/diff'
import type { FoundFile } from '@hashline/dsh-shared/client'
import { type CallArguments, pathsNamedIn } from './call-log.ts'
import type { LeftOut } from './left-out.ts'

// How the web UI shows our calls. Presenters also run on old logs, so they use only their arguments.

/** The form of DSH's own diff cards. */
export interface HostDiff {
  path: string
  oldText: string | null
  newText: string
}

/** What a result leaves in the session's log for its row. */
export interface Card {
  /** Of an edit. Its counts are whole even where its hunks are cut. */
  files?: ReviewFile[]
  /** How many more files an edit changed. */
  moreFiles?: number
  /** What the person unticked: how many hunks, and the first of them. */
  leftOut?: { count: number; hunks: LeftOut[] }
  warnings?: string[]
  /** A search for files alone has no rows, and `counts` instead. */
  found?: { files: FoundFile[]; hasMore: boolean; counts?: number[] }
  /** Of a read: its files, which a folder is not among. */
  opened?: string[]
  /** What the first release logged for an edit. */
  diffs?: HostDiff[]
}

export const CARD_SCHEMA = { type: 'object', additionalProperties: true }

/** A card is kept in the log and sent to the browser, so a huge one is cut. */
const MAX_CARD_CHARACTERS = 200_000
/** Only the move of a folder has more. */
const MAX_CARD_FILES = 500
const MAX_LEFT_OUT = 20
const MAX_LINE_CHARACTERS = 2000
/** What a line costs besides its text. */
const LINE_OVERHEAD = 10

export function cardOf(result: ReadResult | GrepResult | (EditResult & { leftOut?: LeftOut[] })): Card {
  if ('matches' in result) {
    const counts = result.counts && { counts: result.counts.map(({ count }) => count) }
    return { found: { files: foundFiles(result), hasMore: result.hasMore, ...counts } }
  }
  if (!('files' in result)) {
    const { touched = [], failures = [] } = result
    return { opened: [...new Set(touched.map(({ path }) => path))], warnings: failures.map(({ message }) => message) }
  }
  const changed = eachOnce(result.files)
  const [files, moreFiles] = [cutToFit(changed.slice(0, MAX_CARD_FILES)), changed.length - MAX_CARD_FILES]
  const { warnings, leftOut = [] } = result
  return {
    files,
    warnings: warnings.map(({ message }) => message),
    ...(moreFiles > 0 && { moreFiles }),
    ...(leftOut.length > 0 && { leftOut: { count: leftOut.length, hunks: leftOut.slice(0, MAX_LEFT_OUT) } }),
  }
}

/** A file that is edited and moved comes twice, so that a person can allow either alone. */
function eachOnce(files: readonly ReviewFile[]): ReviewFile[] {
  const moves = new Map(files.map((file) => [file.oldPath, file]))
  const edited = new Set(files.filter(({ sides }) => !sides).map(({ path }) => path))
  return files.flatMap((file) => {
    const move = !file.sides && moves.get(file.path)
    if (move) return { ...move, added: file.added, removed: file.removed, hunks: file.hunks }
    return file.oldPath && edited.has(file.oldPath) ? [] : file
  })
}

function foundFiles({ rows, matches }: GrepResult): FoundFile[] {
  const matched = new Set(matches.map(({ path, line }) => `${line}:${path}`))
  return Array.from(
    Map.groupBy(rows, ({ path }) => path),
    ([path, own]) => ({
      path,
      rows: own.map(({ line, text }) => ({ line, text: clip(text), isMatch: matched.has(`${line}:${path}`) })),
    }),
  )
}

/** The small files go first, so that they stay whole and the large ones share what is left. */
function cutToFit(files: readonly ReviewFile[]): ReviewFile[] {
  const cut = [...files]
  const bySize = [...files.entries()].sort(([, a], [, b]) => a.added + a.removed - b.added - b.removed)
  let left = MAX_CARD_CHARACTERS
  for (const [done, [index, { path, oldPath, status, sides, added, removed, hunks }]] of bySize.entries()) {
    const share = left / (files.length - done)
    const { taken, cost } = takeHunks(added + removed ? hunks : [], share)
    // DSH fails a call whose result has a field that is undefined.
    const whole = JSON.parse(JSON.stringify({ oldPath, sides })) as object
    cut[index] = { path, status, added, removed, hunks: taken, ...whole }
    left -= cost
  }
  return cut
}

function takeHunks(hunks: readonly ReviewHunk[], limit: number): { taken: ReviewHunk[]; cost: number } {
  let cost = 0
  function take(lines: readonly string[], until: number): string[] {
    const kept: string[] = []
    for (const line of lines) {
      if (cost >= until) break
      kept.push(clip(line))
      cost += kept.at(-1)!.length + LINE_OVERHEAD
    }
    return kept
  }
  const taken: ReviewHunk[] = []
  for (const hunk of hunks) {
    if (cost >= limit) break
    const above = take(hunk.above, Infinity)
    const removed = take(hunk.removed, hunk.added.length ? (cost + limit) / 2 : limit)
    const added = take(hunk.added, limit)
    // Anything after a cut would be drawn with the wrong line numbers.
    const isWhole = removed.length === hunk.removed.length && added.length === hunk.added.length
    taken.push({ line: hunk.line, above, removed, added, below: isWhole ? take(hunk.below, Infinity) : [] })
    if (!isWhole) break
  }
  return { taken, cost }
}

function clip(line: string): string {
  const rest = line.length - MAX_LINE_CHARACTERS
  return rest > 0 ? `${line.slice(0, MAX_LINE_CHARACTERS).toWellFormed()}… [${rest} more characters]` : line
}

/** An edit has no `locations`, which early hosts would list as produced, whatever then came of the call. */
export function callCard(args: unknown, kind: Tool['kind']): object | undefined {
  const named = pathsNamedIn((args ?? {}) as CallArguments)
  if (!named.length || kind === 'search') return undefined
  if (kind === 'edit') return { card: 'generic', title: `Edit ${named.join(', ')}`, kind }
  const locations = named.map((one) => ({ path: withoutSuffix(one) }))
  return { card: 'generic', title: `Read ${named.join(', ')}`, kind, locations }
}

/** For the parts of DSH that draw a call without our row. */
export function resultCard({ isError, meta }: { isError: boolean; meta?: unknown }): object | undefined {
  const { files = [], diffs = files.flatMap(hostDiffsOf) } = (meta ?? {}) as Card
  if (isError || !diffs[0]) return undefined
  return { card: 'diff', title: `Edit ${files.length > 1 ? `${files.length} files` : diffs[0].path}`, diffs }
}

function hostDiffsOf({ path, hunks, added, removed }: ReviewFile): HostDiff[] {
  const join = (lines: string[]) => lines.map((line) => `${line}\n`).join('')
  const diffs = hunks.map((hunk) => ({ path, oldText: join(hunk.removed) || null, newText: join(hunk.added) }))
  const cut = hunks.reduce((left, hunk) => left - hunk.added.length - hunk.removed.length, added + removed)
  return cut ? [...diffs, { path, oldText: null, newText: `… [${cut} more changed lines]\n` }] : diffs
}
