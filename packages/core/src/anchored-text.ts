import { allocateAnchors } from './anchors/allocator.ts'
import { formatAnchor, lineHasher, parseAnchor, SEPARATOR } from './anchors/anchor.ts'
import { AnchorTable, type Placement } from './anchors/table.ts'
import { planEdits } from './plan/plan-edit.ts'
import { Refusal } from './plan/refusal.ts'
import type { Edit } from './plan/resolve.ts'
import { HashlineError, type Warning } from './errors.ts'
import { describeDiff } from './present/diff.ts'
import { ANCHORS_SPENT } from './present/sheet.ts'
import { randomUint32 } from './state/journal.ts'
import { SEEN, Seen } from './state/seen.ts'
import { decodeUtf8, encodeUtf8 } from './text/bytes.ts'
import type { Hunk } from './text/change.ts'
import type { FileDiff } from './text/line-diff.ts'
import { Text } from './text/text.ts'
import { argumentParser } from './tools/arguments.ts'
import { editTool } from './tools/edit.ts'

// The pure functions, for a caller that holds the only copy of a text: no file, no store, and every line counts as seen.

/** Plain data, so it can be kept as JSON. */
export interface AnchoredText {
  readonly content: string
  readonly rows: readonly { anchor: string; text: string }[]
  /** Anchors of lines that were edited away. They are refused, and not issued again. */
  readonly retired: readonly string[]
  readonly salt: number
}

export interface TextPlan {
  readonly before: AnchoredText
  /** The text once the plan is applied. */
  readonly content: string
  readonly diff: FileDiff
  readonly warnings: readonly Warning[]
  readonly hunks: readonly Hunk[]
}

const NAME = 'the text'
const textOf = (content: string) => Text.of(encodeUtf8(content))

function tableOf({ rows, retired }: AnchoredText): AnchorTable {
  return new AnchorTable(rows.length, {
    live: rows.map(({ anchor }, line) => [line, parseAnchor(anchor)]),
    retired: retired.map((anchor) => [parseAnchor(anchor), { line: -1, slack: 0 }]),
  })
}

/** Gives every line that lacks one an anchor. */
function complete(content: string, text: Text, table: AnchorTable, salt: number): AnchoredText {
  const lines = text.lines(0, text.lineCount)
  const bare = [...lines.keys()].filter((line) => table.anchorAt(line) === undefined)
  if (bare.length > table.unusedCount) throw new HashlineError('E_FILE_TOO_LARGE', `${ANCHORS_SPENT}.`)
  const hash = lineHasher(salt)
  const fresh = allocateAnchors(
    bare.map((line) => hash(text.lineBytes(line))),
    table,
    new Set(),
  )
  table.place(fresh.map((anchor, index): Placement => [bare[index]!, anchor]))
  const rows = lines.map((line, index) => ({ anchor: formatAnchor(table.anchorAt(index)!), text: line }))
  return { content, rows, retired: Array.from(table.retired.keys(), formatAnchor), salt }
}

export function anchorText(content: string, salt = randomUint32()): AnchoredText {
  if (!content.isWellFormed()) throw new HashlineError('E_NOT_UTF8', 'The text holds half of a surrogate pair.')
  const text = textOf(content)
  return complete(content, text, new AnchorTable(text.lineCount), salt)
}

export const renderText = ({ rows }: AnchoredText): string =>
  rows.map(({ anchor, text }) => anchor + SEPARATOR + text).join('\n')

/** Takes the edits of `hashline_edit`, and throws the same refusals, without rows. */
export function planText(before: AnchoredText, edits: readonly Edit[]): TextPlan {
  const text = textOf(before.content)
  const anchors = tableOf(before)
  const shown = new Map(before.rows.map((row) => [parseAnchor(row.anchor), row.text]))
  const seen = new Seen({ settled: Array.from(shown.keys(), (anchor) => [anchor, SEEN]), recent: [] })
  const memory = {
    has: (anchor: number) => shown.has(anchor),
    wasShown: (anchor: number, line: string) => shown.get(anchor) === line,
  }
  try {
    const view = { name: NAME, text, anchors, seen, memory, step: undefined }
    const { after, change, warnings } = planEdits(view, argumentParser(editTool)({ path: NAME, edits }).edits)
    const diff = describeDiff('', text, after, change.hunks)
    return { before, content: decodeUtf8(after.bytes()), diff, warnings, hunks: change.hunks }
  } catch (error) {
    throw error instanceof Refusal ? new HashlineError(error.code, error.message) : error
  }
}

export function applyPlan({ before, content, hunks }: TextPlan): AnchoredText {
  const table = tableOf(before)
  table.follow(hunks)
  return complete(content, textOf(content), table, before.salt)
}
