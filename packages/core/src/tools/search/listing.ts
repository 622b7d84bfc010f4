import { type Call, toolNamesOf } from '../../call.ts'
import { abridge, HashlineError } from '../../errors.ts'
import type { Match } from '../../ports.ts'
import { definitionsOf } from '../../structure/find.ts'
import { type Budget, isOverdrawn, spend } from '../../present/budget.ts'
import { BARE, type Hit, layOutHits } from '../../present/hits.ts'
import { fileHeading } from '../../present/page.ts'
import { printSheet } from '../../present/sheet.ts'
import type { Row } from '../../results.ts'
import { decodeUtf8, encodeUtf8 } from '../../text/bytes.ts'
import type { Text } from '../../text/text.ts'
import type { OpenFile } from '../../workspace/open-file.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import type { MatchingFile } from './find.ts'
import { visitFiles } from '../visit-files.ts'

export interface ListingOptions {
  pattern: string
  context?: number
  block?: boolean
}

/** What a result says of one file. */
export interface FileListing {
  file: MatchingFile
  text: string
  rows: Row[]
  /** The 1-based lines of the matches that are shown. */
  lines: number[]
  /** How many matches are shown or explained. */
  covered: number
}

/** A host need only report this much of a line. */
const COMPARED_CHARACTERS = 60

/** The entries of as many files as fit, and whether any match did not. */
export async function listFiles(
  workspace: Workspace,
  call: Call,
  files: readonly MatchingFile[],
  options: ListingOptions,
  budget: Budget,
): Promise<{ entries: FileListing[]; isFull: boolean }> {
  const byPath = new Map(files.filter(({ matches }) => matches.length).map((file) => [file.path, file]))
  const entries: FileListing[] = []
  let isFull = false
  function add(entry: FileListing | undefined): boolean {
    const left = entry && spend(budget, [entry.text, ''])
    isFull = !left || isOverdrawn(left) || entry.covered < entry.file.matches.length
    if (left && !isOverdrawn(left)) entries.push(entry)
    budget = left ?? budget
    return !isFull
  }

  for (const [path, reason] of (await call.fs.withhold?.([...byPath.keys()])) ?? []) {
    if (!isFull) add(noteOn(byPath.get(path)!, withheldNote(path, reason)))
    byPath.delete(path)
  }
  await visitFiles(workspace, call, isFull ? [] : [...byPath.keys()], (path, file) => {
    const found = byPath.get(path)!
    if (!(file instanceof HashlineError)) return add(entryOf(found, file, options, budget, !entries.length))
    return add(noteOn(found, `${path}\n[${found.count} match(es) cannot be shown: ${abridge(file.message, 400)}]`))
  })
  return { entries, isFull }
}

export const withheldNote = (path: string, reason: string): string => `[${path} was left out: ${abridge(reason, 400)}]`

/** An entry that stands for all of a file's matches, and shows none. */
const noteOn = (file: MatchingFile, text: string): FileListing => ({
  file,
  text,
  rows: [],
  lines: [],
  covered: file.count,
})

/** As many of a file's matches as fit. The first file of a result drops their surroundings sooner than show none. */
function entryOf(
  found: MatchingFile,
  file: OpenFile,
  { pattern, context = 0, block }: ListingOptions,
  budget: Budget,
  isFirst: boolean,
): FileListing | undefined {
  const { path, matches } = found
  const { text } = file
  const hits = matches.filter((match) => isCurrent(file, match)).map((match) => hitOf(text, match, pattern))
  const missed = matches.length - hits.length
  const heading = fileHeading(path, text)
  const tools = toolNamesOf(file.call)
  const advice = `Use ${tools.read}.`
  const notes = missed ? [`[${missed} match(es) are not on the lines that the search named. ${advice}]`] : []
  const room = { budget: spend(budget, [heading, ...notes, '']), tools }
  const definitions = block ? definitionsOf(path, text) : []
  let { sheet, count } = layOutHits(text, hits, { context, definitions }, room)
  if (!count && isFirst) ({ sheet, count } = layOutHits(text, hits, BARE, room))
  if (hits.length && !count) return undefined
  const rows = file.show(sheet).map((row) => ({ ...row, path }))
  const lines = hits.slice(0, count).map(({ line }) => line + 1)
  return { file: found, text: printSheet([heading, ...sheet, ...notes], rows), rows, lines, covered: count + missed }
}

/** The file may have changed between the search and the load. */
function isCurrent({ text, state }: OpenFile, match: Match): boolean {
  if (match.line > text.lineCount) return false
  // The search may have read the line as UTF-8.
  if (match.text === undefined || state.encoding) return true
  const start = decodeUtf8(text.lineBytes(match.line - 1).subarray(0, 4 * COMPARED_CHARACTERS))
  return start.slice(0, COMPARED_CHARACTERS) === match.text.slice(0, COMPARED_CHARACTERS)
}

/** Where a host gives no column, the pattern's longest word stands for the match. */
function hitOf(text: Text, { line, column }: Match, pattern: string): Hit {
  if (column !== undefined) return { line: line - 1, column }
  const [word = ''] = pattern.split(/\\.|[^\p{L}\p{N}_]/u).sort((a, b) => b.length - a.length)
  const whole = text.line(line - 1)
  return { line: line - 1, column: encodeUtf8(whole.slice(0, Math.max(0, whole.search(new RegExp(word, 'i'))))).length }
}
