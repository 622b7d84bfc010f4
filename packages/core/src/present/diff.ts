import { type Anchor, formatAnchor, SEPARATOR } from '../anchors/anchor.ts'
import { commonPrefixLength } from '../text/bytes.ts'
import { type Hunk, linesOf } from '../text/change.ts'
import type { Text } from '../text/text.ts'
import { type Budget, shareOf, takeFitting } from './budget.ts'
import { type LineItem, lineItem, MAX_CONTEXT_BYTES, type Sheet } from './sheet.ts'

/** What happened to one file. */
export interface Written {
  before: Text
  after: Text
  hunks: readonly Hunk[]
  /** The anchors that the removed lines had, by line. */
  retired: ReadonlyMap<number, Anchor>
}

const MAX_UNFOLDED_REMOVED_LINES = 8

/** The two kinds of changed row. A long one is clipped round where it first differs from its counterpart. */
export function changedRows(
  { before, after, retired }: Written,
  { start, end, newStart, newEnd }: Hunk,
  maxBytes: number,
) {
  const around = (index: number) =>
    start + index < end && newStart + index < newEnd
      ? commonPrefixLength(before.lineBytes(start + index), after.lineBytes(newStart + index))
      : 0
  return {
    added: (line: number): LineItem => lineItem(after, line, { sign: '+', maxBytes, around: around(line - newStart) }),
    removed: (line: number): string => {
      const anchor = retired.get(line)
      const { text } = lineItem(before, line, { maxBytes, around: around(line - start) })
      return `-${anchor === undefined ? '   ' : formatAnchor(anchor)}${SEPARATOR}${text}`
    },
  }
}

/** Lays out the whole diff for the model, with a line of context round each hunk. */
export function layOutDiff(written: Written, budget: Budget, readTool: string): Sheet {
  const { before, after, hunks } = written
  const maxBytes = Math.min(MAX_CONTEXT_BYTES, Math.max(200, budget.bytes / 4))
  // Items are made on demand, since few of a huge diff's are shown.
  const items: (() => LineItem | string)[] = []
  let next = 0
  const addRows = (
    start: number,
    end: number,
    make = (line: number) => lineItem(after, line, { sign: ' ', maxBytes }),
  ) => {
    for (let line = Math.max(start, next); line < Math.min(end, after.lineCount); next = ++line) {
      items.push(() => make(line))
    }
  }
  for (const hunk of hunks) {
    const { added, removed } = changedRows(written, hunk, maxBytes)
    const removedCount = before.isEmpty ? 0 : hunk.end - hunk.start
    if (items.length && hunk.newStart - 1 > next) items.push(() => '...')
    addRows(hunk.newStart - 1, hunk.newStart)
    if (removedCount > MAX_UNFOLDED_REMOVED_LINES) items.push(() => `-[${removedCount} lines removed]`)
    else if (removedCount) items.push(...linesOf(hunk).map((line) => () => removed(line)))
    addRows(hunk.newStart, hunk.newEnd, added)
    addRows(hunk.newEnd, hunk.newEnd + 1)
  }

  const made = (list: typeof items) => list.values().map((make) => make())
  const whole = takeFitting(made(items), budget)
  if (whole.isAll) return whole.taken
  // Both ends are kept, so that the next edit can address all of what was written.
  const head = takeFitting(whole.taken, shareOf(budget, 0.75)).taken
  const tail = takeFitting(made(items.toReversed()), shareOf(budget, 0.25)).taken.reverse()
  const hidden = items.length - head.length - tail.length
  return [...head, `[${hidden} rows of this diff are not shown. Use ${readTool} to see them.]`, ...tail]
}
