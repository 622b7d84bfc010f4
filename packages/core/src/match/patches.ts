import { type Patch, patchBetween } from '../text/bytes.ts'
import type { Hunk } from '../text/change.ts'
import type { FlatText } from '../text/text.ts'

/** Hunks that are closer share a patch, which keeps the patches few. */
const MIN_LINES_BETWEEN = 64

/** The bytes that differ, so that scattered changes cost the store their own size. Line endings may differ anywhere. */
export function patchesFor(before: FlatText, after: FlatText, hunks: readonly Hunk[]): Patch[] {
  const cuts = hunks
    .filter(({ start }, index) => start - (hunks[index - 1]?.end ?? 0) >= MIN_LINES_BETWEEN)
    .map(({ start, newStart }) => [before.starts[start - 1]!, after.starts[newStart - 1]!] as const)
  return [[0, 0] as const, ...cuts]
    .map(([start, newStart], index) => {
      const [end, newEnd] = cuts[index] ?? []
      return patchBetween(
        before.bytes.subarray(start, end),
        after.bytes.subarray(newStart, newEnd),
        before.offset + start,
      )
    })
    .filter(({ start, end, insert }) => start < end || insert.length > 0)
}
