import type { Warning } from '../errors.ts'
import type { Hunk, Span } from '../text/change.ts'
import { assertWithinSizeLimit } from '../text/load.ts'
import type { Text } from '../text/text.ts'
import { knownLines } from './guard.ts'
import { applyInline, comparePoints, type InlineEdit, type Point } from './inline.ts'
import { combineRefusals, Refusal } from './refusal.ts'
import { type Edit, resolveEdit } from './resolve.ts'
import { type Splice, spliceLines } from './splice.ts'
import type { Plan, View } from './view.ts'

interface Placed {
  index: number
  edit: Splice | InlineEdit
  lines: Span
  from: Point
  to: Point
}

export const CONVERT_ADVICE = 'Convert it to UTF-8 first, for example with iconv.'

/** Plans edits that are all addressed against the file as it is. One refusal lists every edit that fails. */
export function planEdits(view: View, edits: readonly Edit[]): Plan {
  const warnings: Warning[] = []
  const failures = new Map<number, Refusal>()
  const placed: Placed[] = []
  for (const [index, edit] of edits.entries()) {
    try {
      placed.push(place(index, resolveEdit(view, edit, warnings)))
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      failures.set(index, error)
    }
  }
  placed.sort(inFileOrder)
  for (const [index, refusal] of overlaps(placed)) failures.set(index, refusal)
  if (failures.size) throw edits.length === 1 ? failures.get(0) : combineRefusals(failures, edits.length)

  const { change, after } = spliceLines(view.text, toSplices(view.text, placed))
  if (after.isEmpty && !view.text.isEmpty) {
    throw new Refusal('E_WOULD_EMPTY', 'This would leave the file empty.', 'If you mean that, use write.')
  }
  assertWithinSizeLimit(after.size, `After this edit ${view.name} would be`)
  if (!change.hunks.every((hunk) => isAsciiChange(view.text, after, hunk)) && !view.text.isUtf8) {
    const cause = 'The file is not valid UTF-8, so only ASCII lines can be changed, to ASCII text.'
    throw new Refusal('E_NOT_UTF8', cause, CONVERT_ADVICE)
  }
  return { change, after, known: knownLines(view, change.hunks), warnings }
}

const isInline = (edit: Splice | InlineEdit): edit is InlineEdit => 'from' in edit

function place(index: number, edit: Splice | InlineEdit): Placed {
  if (isInline(edit)) return { index, edit, lines: edit.lines, from: edit.from, to: edit.to }
  return { index, edit, lines: edit, from: { line: edit.start, column: 0 }, to: { line: edit.end, column: 0 } }
}

/** Of insertions at one place, those after the line above come first, then in the order sent. */
function inFileOrder(a: Placed, b: Placed): number {
  const addressedLine = ({ edit }: Placed) => (isInline(edit) ? 0 : edit.addressed.start)
  return comparePoints(a.from, b.from) || comparePoints(a.to, b.to) || addressedLine(a) - addressedLine(b)
}

/** Edits may share a line only if both change a part of it, and different parts. */
function* overlaps(sorted: readonly Placed[]): Generator<[number, Refusal]> {
  const refusal = ({ index }: Placed) =>
    new Refusal('E_BAD_OP', `It overlaps edits[${index}].`, 'Merge edits that overlap into one.')
  for (const [position, a] of sorted.entries()) {
    for (const b of sorted.slice(position + 1)) {
      if (b.lines.start >= a.lines.end) break
      if (isInline(a.edit) && isInline(b.edit) && comparePoints(a.to, b.from) <= 0) continue
      yield [a.index, refusal(b)]
      yield [b.index, refusal(a)]
    }
  }
}

function toSplices(text: Text, sorted: readonly Placed[]): Splice[] {
  const groups: { lines: Span; edits: Placed['edit'][] }[] = []
  for (const { lines, edit } of sorted) {
    const group = groups.at(-1)
    if (group && lines.start < group.lines.end) {
      group.lines.end = Math.max(group.lines.end, lines.end)
      group.edits.push(edit)
    } else groups.push({ lines: { start: lines.start, end: lines.end }, edits: [edit] })
  }
  return groups.map(({ lines, edits }) => {
    const first = edits[0]!
    return isInline(first) ? { ...lines, addressed: lines, ...applyInline(text, lines, edits.filter(isInline)) } : first
  })
}

/** Whole ASCII lines mean the same in the encodings that a file that is not UTF-8 may have. */
function isAsciiChange(before: Text, after: Text, { start, end, newStart, newEnd }: Hunk): boolean {
  const isAscii = (text: Text, from: number, to: number) =>
    text.bytes(text.start(from), text.start(to)).every((byte) => byte < 0x80)
  return isAscii(before, start, end) && isAscii(after, newStart, newEnd)
}
