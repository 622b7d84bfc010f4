import { formatAnchor, SEPARATOR } from '../anchors/anchor.ts'
import type { AnchorTable } from '../anchors/table.ts'
import { type Hunk, linesOf } from '../text/change.ts'
import { type FileDiff, fileDiff } from '../text/line-diff.ts'
import type { Text } from '../text/text.ts'
import { type Budget, shareOf, takeFitting } from './budget.ts'
import { type LineItem, lineItem, MAX_CONTEXT_BYTES, type Sheet } from './sheet.ts'

const MAX_UNFOLDED_REMOVED_LINES = 8

export function describeDiff(path: string, before: Text, after: Text, hunks: readonly Hunk[]): FileDiff {
  const described = hunks.map(({ start, end, newStart, newEnd }) => ({
    line: start + 1,
    removed: before.isEmpty ? [] : before.lines(start, end),
    added: after.isEmpty ? [] : after.lines(newStart, newEnd),
  }))
  return fileDiff(path, described)
}

/** Whether both remove and add the same text, wherever in the file it now is. */
export function isSameChange(a: FileDiff, b: FileDiff): boolean {
  const content = ({ hunks }: FileDiff) => JSON.stringify(hunks.map(({ removed, added }) => [removed, added]))
  return content(a) === content(b)
}

export const printPlainDiff = ({ hunks }: FileDiff): string =>
  hunks
    .flatMap(({ line, removed, added }) => [
      `line ${line}:`,
      ...removed.map((text) => `-${text}`),
      ...added.map((text) => `+${text}`),
    ])
    .join('\n')

/** Lays out the diff for the model. `anchors` must still be those of `before`. */
export function layOutDiff(
  before: Text,
  anchors: AnchorTable,
  after: Text,
  hunks: readonly Hunk[],
  budget: Budget,
): Sheet {
  // Items are made on demand, since few of a huge diff's are shown.
  const items: (() => LineItem | string)[] = []
  let next = 0
  const addRows = (start: number, end: number, sign: ' ' | '+') => {
    for (let line = Math.max(start, next); line < Math.min(end, after.lineCount); next = ++line) {
      items.push(() => lineItem(after, line, { sign, maxBytes: MAX_CONTEXT_BYTES }))
    }
  }
  for (const hunk of hunks) {
    if (items.length && hunk.newStart - 1 > next) items.push(() => '...')
    addRows(hunk.newStart - 1, hunk.newStart, ' ')
    for (const row of removedRows(before, anchors, hunk)) items.push(row)
    addRows(hunk.newStart, hunk.newEnd, '+')
    addRows(hunk.newEnd, hunk.newEnd + 1, ' ')
  }

  const made = (list: typeof items) => list.values().map((make) => make())
  const whole = takeFitting(made(items), budget)
  if (whole.isAll) return whole.taken
  // Both ends are kept, so that the next edit can address all of what was written.
  const head = takeFitting(whole.taken, shareOf(budget, 0.75)).taken
  const tail = takeFitting(made(items.toReversed()), shareOf(budget, 0.25)).taken.reverse()
  const hidden = items.length - head.length - tail.length
  return [...head, `[${hidden} rows of this diff are not shown. Use hashline_read to see them.]`, ...tail]
}

function removedRows(before: Text, anchors: AnchorTable, { start, end }: Hunk): (() => string)[] {
  if (before.isEmpty) return []
  if (end - start > MAX_UNFOLDED_REMOVED_LINES) return [() => `-[${end - start} lines removed]`]
  return linesOf({ start, end }).map((line) => () => {
    const anchor = anchors.anchorAt(line)
    const { text } = lineItem(before, line, { maxBytes: MAX_CONTEXT_BYTES })
    return `-${anchor === undefined ? '   ' : formatAnchor(anchor)}${SEPARATOR}${text}`
  })
}
