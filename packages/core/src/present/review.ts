import { type Definition, findDefinitions } from '../structure/index.ts'
import { type DiffHunk, diffLines, type FileDiff, fileDiff } from '../text/line-diff.ts'
import { type ByteChange, byteChanges, splitText } from './review-bytes.ts'

const CONTEXT_LINES = 3
const MAX_DEFINITION_LENGTH = 200
/** These bound the work of comparing two texts, and of finding definitions. */
const MAX_DIFFERING_LINES = 2000
const MAX_OUTLINED_LINES = 100_000

export interface ReviewHunk extends DiffHunk {
  /** Only a proposal's hunks have these. */
  id?: string
  group?: string
  /** The neighbouring lines of the file before the change. */
  above: string[]
  below: string[]
  /** The first line of the definition that the hunk lies in. */
  definition?: string
}

/** A change to one file, with what a person needs to judge it. */
export interface ReviewFile extends FileDiff {
  status: 'modified' | 'created' | 'deleted'
  hunks: ReviewHunk[]
  /** Of the file before the change. */
  lineCount?: number
  byteChanges?: ByteChange[]
}

interface Versions {
  path: string
  /** Whole texts, with BOM and line endings. Null where there is no file. */
  before: string | null
  after: string | null
  /** Without them, the two texts are compared. */
  hunks?: readonly DiffHunk[]
}

export function reviewFile({ path, before, after, hunks: given }: Versions): ReviewFile {
  const [old, result] = [splitText(before ?? ''), splitText(after ?? '')]
  const changed = given ?? diffLines(old.lines, result.lines, () => MAX_DIFFERING_LINES).flatMap(splitAtKeptLines)
  const definitions = old.lines.length <= MAX_OUTLINED_LINES ? findDefinitions(path, old.lines) : []
  const hunks = changed.map((hunk) => {
    const start = hunk.line - 1
    const end = start + hunk.removed.length
    const above = old.lines.slice(Math.max(0, start - CONTEXT_LINES), start)
    const head = enclosing(definitions, start, end)?.head
    const definition = head === undefined ? undefined : old.lines[head]!.trim().slice(0, MAX_DEFINITION_LENGTH)
    return { ...hunk, above, below: old.lines.slice(end, end + CONTEXT_LINES), definition }
  })
  return {
    ...fileDiff(path, hunks),
    hunks,
    status: before === null ? 'created' : after === null ? 'deleted' : 'modified',
    lineCount: old.lines.length,
    byteChanges: after === null ? [] : byteChanges(old, result, hunks),
  }
}

/** New lines lie in a definition only if it goes on both above and below them. One that the hunk names needs no naming. */
function enclosing(definitions: readonly Definition[], start: number, end: number): Definition | undefined {
  const outer = definitions.find((found) => found.start <= Math.min(start, end - 1) && start < found.end)
  if (!outer || outer.kind === 'loose' || (start <= outer.head && outer.head < end)) return undefined
  return enclosing(outer.children, start, end) ?? outer
}

/** Past its bound the comparison gives one hunk, which after a rename is mostly lines that stay where they are. */
function splitAtKeptLines(hunk: DiffHunk): DiffHunk[] {
  if (hunk.removed.length !== hunk.added.length) return [hunk]
  const hunks: DiffHunk[] = []
  for (const [offset, text] of hunk.removed.entries()) {
    if (text === hunk.added[offset]) continue
    const line = hunk.line + offset
    let last = hunks.at(-1)
    if (!last || last.line + last.removed.length < line) hunks.push((last = { line, removed: [], added: [] }))
    last.removed.push(text)
    last.added.push(hunk.added[offset]!)
  }
  return hunks
}
