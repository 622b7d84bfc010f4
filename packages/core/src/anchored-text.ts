import { formatAnchor, parseAnchor, SEPARATOR } from './anchors/anchor.ts'
import { HashlineError, type Warning } from './errors.ts'
import { describeFiles } from './plan/describe.ts'
import type { Edit } from './plan/edit.ts'
import { regexFinder } from './plan/forms/regex.ts'
import { ANCHORS_SPENT, lineItem } from './present/sheet.ts'
import { randomUint32 } from './state/journal.ts'
import { decodeUtf8, encodeUtf8 } from './text/bytes.ts'
import { linesOf } from './text/change.ts'
import { type FileDiff, joinDiffs } from './text/line-diff.ts'
import { Text } from './text/text.ts'
import { argumentParser } from './tools/arguments.ts'
import { findersOf, planOn } from './tools/edit.ts'
import { editTool } from './tools/edit-arguments.ts'
import { openDetached } from './workspace/detached.ts'
import type { OpenFile } from './workspace/open-file.ts'
import { anchorWritten } from './workspace/showing.ts'
import { wordRefusal } from './writing/refuse.ts'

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
  readonly after: AnchoredText
  /** The text once the plan is applied. */
  readonly content: string
  readonly diff: FileDiff
  readonly warnings: readonly Warning[]
}

const NAME = 'the text'

function open({ content, rows, retired, salt }: AnchoredText): OpenFile {
  return openDetached(NAME, Text.of(encodeUtf8(content)), salt, {
    live: rows.map(({ anchor }, line) => [line, parseAnchor(anchor)]),
    retired: retired.map((anchor) => [parseAnchor(anchor), { line: -1, slack: 0 }]),
  })
}

/** Gives every line that lacks one an anchor, and counts all as seen. */
function showAll(file: OpenFile): AnchoredText {
  const { text, state } = file
  const items = linesOf({ start: 0, end: text.lineCount }).map((line) => lineItem(text, line, { maxBytes: Infinity }))
  const rows = anchorWritten(file, items, () => true).map(({ anchor, text: line }) => ({ anchor, text: line }))
  if (rows.length < items.length) throw new HashlineError('E_FILE_TOO_LARGE', `${ANCHORS_SPENT}.`)
  const retired = Array.from(state.anchors.retired.keys(), formatAnchor)
  return { content: decodeUtf8(text.bytes()), rows, retired, salt: state.salt }
}

export function anchorText(content: string, salt = randomUint32()): AnchoredText {
  if (!content.isWellFormed()) throw new HashlineError('E_NOT_UTF8', 'The text holds half of a surrogate pair.')
  return showAll(open({ content, rows: [], retired: [], salt }))
}

export const renderText = ({ rows }: AnchoredText): string =>
  rows.map(({ anchor, text }) => anchor + SEPARATOR + text).join('\n')

/** Takes the edits of `hashline_edit` that name no path, and throws the same refusals, without rows. */
export function planText(before: AnchoredText, edits: readonly Edit[]): TextPlan {
  const args = argumentParser(editTool)({ path: NAME, edits })
  if (args.edits.some((one) => one.path ?? (one.move_to ?? one.copy_to)?.path ?? one.rename_to ?? one.delete)) {
    throw new HashlineError('E_BAD_SHAPE', 'An edit of a text takes no "path", "rename_to" or "delete".')
  }
  const file = open(before)
  showAll(file)
  const files = new Map([[NAME, file]])
  const plan = () => planOn(files, args, { finders: findersOf(args.edits, regexFinder) })
  try {
    const { files: plans, warnings } = plan()
    const diff = joinDiffs(describeFiles(plans), NAME)
    for (const { change, after } of plans) file.log({ type: 'edited', id: NAME, agent: NAME, change }, after)
    const after = showAll(file)
    return { before, after, content: after.content, diff: { ...diff, path: '' }, warnings }
  } catch (error) {
    throw wordRefusal(error, files, file.call, plan)
  }
}

export const applyPlan = (plan: TextPlan): AnchoredText => plan.after
