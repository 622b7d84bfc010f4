import { type Call, toolNamesOf } from '../../call.ts'
import { abridge, HashlineError } from '../../errors.ts'
import type { Match } from '../../ports.ts'
import { definitionsOf } from '../../present/blocks.ts'
import { type Budget, isOverdrawn, spend } from '../../present/budget.ts'
import { BARE, type Hit, layOutHits } from '../../present/hits.ts'
import { printSheet } from '../../present/sheet.ts'
import type { Row } from '../../row.ts'
import { decodeUtf8, encodeUtf8 } from '../../text/bytes.ts'
import type { Text } from '../../text/text.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import type { FoundFile } from './find.ts'

export interface ListingOptions {
  pattern: string
  context?: number
  block?: boolean
}

/** What a result says of one file. */
export interface Entry {
  text: string
  rows: Row[]
  /** The 1-based lines of the matches that are shown. */
  lines: number[]
  /** How many matches are shown or explained. */
  covered: number
}

/** A host need only report this much of a line. */
const COMPARED_CHARACTERS = 60

/** As much of a file's matches as fits. The first file of a result drops their surroundings sooner than show none. */
export async function listFile(
  workspace: Workspace,
  call: Call,
  found: FoundFile,
  { pattern, context = 0, block }: ListingOptions,
  { budget, isFirst }: { budget: Budget; isFirst: boolean },
): Promise<Entry | undefined> {
  const { path, matches } = found
  try {
    return await workspace.withFile(path, call, (file) => {
      const { text } = file.state
      const hits = matches.filter((match) => isCurrent(text, match)).map((match) => hitOf(text, match, pattern))
      const missed = matches.length - hits.length
      const heading = `${path} (${text.lineCount} line${text.lineCount === 1 ? '' : 's'})`
      const advice = `Use ${toolNamesOf(call).read}.`
      const notes = missed ? [`[${missed} match(es) are not on the lines that the search named. ${advice}]`] : []
      const room = spend(budget, [heading, ...notes, ''])
      const definitions = block ? definitionsOf(path, text) : []
      let { sheet, count } = layOutHits(text, hits, { context, definitions }, room)
      if (!count && isFirst) ({ sheet, count } = layOutHits(text, hits, BARE, room))
      if (isOverdrawn(room) || (hits.length && !count)) return undefined
      const rows = file.show(sheet)
      const lines = hits.slice(0, count).map(({ line }) => line + 1)
      return { text: printSheet([heading, ...sheet, ...notes], rows), rows, lines, covered: count + missed }
    })
  } catch (error) {
    if (!(error instanceof HashlineError)) throw error
    return noteOn(found, `${path}\n[${found.count} match(es) cannot be shown: ${abridge(error.message, 400)}]`, budget)
  }
}

/** An entry that stands for all of a file's matches, and shows none. */
export const noteOn = ({ count }: FoundFile, text: string, budget: Budget): Entry | undefined =>
  isOverdrawn(spend(budget, [text, ''])) ? undefined : { text, rows: [], lines: [], covered: count }

/** The file may have changed between the search and the load. */
function isCurrent(text: Text, match: Match): boolean {
  if (match.line > text.lineCount) return false
  // Bytes that are not UTF-8 read differently once the file's encoding is known.
  if (match.text === undefined || match.text.includes('\uFFFD')) return true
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
