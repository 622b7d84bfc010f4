import type { Definition } from '../structure/definition.ts'
import { definitionsIn } from '../structure/find.ts'
import { Reading } from '../structure/reading.ts'
import { type DiffHunk, diffLines, type FileDiff, fileDiff } from '../text/line-diff.ts'
import { type ByteChange, byteChanges, splitText } from './review-bytes.ts'
import { findSpacingHunks } from './review-spacing.ts'

const CONTEXT_LINES = 3
const MAX_QUOTED_LENGTH = 200
/** These bound the work of comparing two texts, and of reading their structure. */
const MAX_DIFFERING_LINES = 2000
const MAX_OUTLINED_LINES = 100_000

export interface ReviewHunk extends DiffHunk {
  /** Only the hunks of a proposal or a stored change have these. */
  id?: string
  group?: string
  /** The neighbouring lines of the file before the change. */
  above: string[]
  below: string[]
  /** The first line of the definition that the hunk lies in. */
  definition?: string
  /** If `above` starts inside a comment or string, the line on which that began. */
  opening?: string
  /** It changes only white space that means nothing in the file's language. */
  isOnlySpacing?: boolean
}

/** What a file is on one side of a change, apart from its lines. */
export interface ReviewSide {
  /** Default: `file`. */
  type?: 'file' | 'link' | 'folder'
  /** Permission bits. */
  mode?: number
  /** In bytes. */
  size?: number
  /** Where a link leads. */
  target?: string
  /** Why its lines cannot be shown. `binary` is whatever is not UTF-8 text. */
  unshown?: 'binary' | 'tooLarge'
}

/** A change to one file, with what a person needs to judge it. */
export interface ReviewFile extends FileDiff {
  status: 'modified' | 'created' | 'deleted' | 'renamed'
  hunks: ReviewHunk[]
  /** Of a file that is renamed. */
  oldPath?: string
  sides?: { before?: ReviewSide; after?: ReviewSide }
  /** Of the file before the change. */
  lineCount?: number
  byteChanges?: ByteChange[]
}

interface Versions extends Pick<ReviewFile, 'path' | 'oldPath' | 'sides'> {
  /** Whole texts, with BOM and line endings. Null where there is no file. */
  before: string | null
  after: string | null
  /** Without them, the two texts are compared. */
  hunks?: readonly DiffHunk[]
}

export function reviewFile({ path, oldPath, sides, before, after, hunks: given }: Versions): ReviewFile {
  const [old, result] = [splitText(before ?? ''), splitText(after ?? '')]
  const changed = given ?? compareLines(old.lines, result.lines)
  const isOutlined = old.lines.length <= MAX_OUTLINED_LINES
  const reading = Reading.ofLines(path, isOutlined ? old.lines : [])
  const definitions = definitionsIn(reading)
  const spacing = findSpacingHunks(path, old.lines, result.lines, isOutlined ? changed : [])
  const quote = (line: number) => old.lines[line]!.trim().slice(0, MAX_QUOTED_LENGTH)
  const hunks = changed.map((hunk): ReviewHunk => {
    const start = hunk.line - 1
    const end = start + hunk.removed.length
    const first = Math.max(0, start - CONTEXT_LINES)
    const head = enclosing(definitions, start, end)?.head
    const opened = reading.openedAt(first)
    return {
      ...hunk,
      above: old.lines.slice(first, start),
      below: old.lines.slice(end, end + CONTEXT_LINES),
      definition: head === undefined ? undefined : quote(head),
      opening: opened < first ? quote(opened) : undefined,
      isOnlySpacing: spacing.has(hunk) || undefined,
    }
  })
  const isRenamed = oldPath !== undefined && oldPath !== path
  return {
    ...fileDiff(path, hunks),
    hunks,
    status: before === null ? 'created' : after === null ? 'deleted' : isRenamed ? 'renamed' : 'modified',
    ...(isRenamed && { oldPath }),
    ...(sides && { sides }),
    lineCount: old.lines.length,
    byteChanges: after === null ? [] : byteChanges(old, result, hunks),
  }
}

export const compareLines = (before: readonly string[], after: readonly string[]): DiffHunk[] =>
  diffLines(before, after, () => MAX_DIFFERING_LINES).flatMap(splitAtKeptLines)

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
