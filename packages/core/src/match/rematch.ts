import { type Patch, patchBetween } from '../text/bytes.ts'
import type { Change, Hunk } from '../text/change.ts'
import type { FlatText, Text } from '../text/text.ts'
import { changedRegion } from './changed-region.ts'
import { type LineMatch, matchLines } from './match-lines.ts'
import { UNPAIRED } from './pairing.ts'
import { patchesFor } from './patches.ts'

/** Matching takes some 80 bytes a line, so a change that spans more lines than this is matched one window at a time. */
const WINDOW_LINES = 2 ** 19
/** Past this many hunks, the rest of such a change counts as changed. */
const MAX_HUNKS = 50_000

export type Rematch = Change & Pick<LineMatch, 'candidatesFor'>

/**
 * Works out which lines survived a change that was made elsewhere, in O(n log n) time and bounded memory.
 * `path` tells a Markdown heading from a comment.
 */
export function rematch(before: Text, after: Text, path = '', windowLines = WINDOW_LINES): Rematch {
  // The unchanged lines beside a change, and those at the end of a window, are there as evidence.
  const margin = windowLines / 128
  const region = changedRegion(before, after, margin)
  const { end, newEnd } = region
  let hunks: Hunk[] = []
  let patches: Patch[] = []

  // An empty file's one row stands for no line, so it is no blank line's twin.
  while (before.isEmpty === after.isEmpty && hunks.length < MAX_HUNKS) {
    const { start, newStart } = region
    const oldText = before.flatten(start, Math.min(end, start + windowLines))
    const newText = after.flatten(newStart, Math.min(newEnd, newStart + windowLines))
    const match = matchLines(oldText, newText, path)
    const isLast = Math.max(end - start, newEnd - newStart) <= windowLines
    const cut = isLast ? windowLines : lastPin(match, windowLines - margin)
    if (!cut) break
    const found = match.hunks.filter((hunk) => hunk.end <= cut)
    patches = patches.concat(patchesFor(upTo(oldText, cut), upTo(newText, match.pinOf(cut)), found))
    hunks = hunks.concat(found.map((hunk) => shifted(hunk, start, newStart)))

    if (isLast) {
      const last = hunks.at(-1)
      // What reaches so far into the margin, such as a changed scope, may go on past it.
      if (last && end < before.lineCount && last.end > end - margin / 2) {
        Object.assign(last, { end: before.lineCount, newEnd: after.lineCount })
      }
      return {
        patches,
        hunks,
        candidatesFor: (line) => match.candidatesFor(line - start).map((twin) => twin + newStart),
      }
    }
    region.start += cut
    region.newStart += match.pinOf(cut)
  }

  const [offset, newOffset] = region.start ? [before.start(region.start), after.start(region.newStart)] : [0, 0]
  patches.push(patchBetween(before.bytes(offset), after.bytes(newOffset), offset))
  hunks.push({ ...region, end: before.lineCount, newEnd: after.lineCount })
  return { patches, hunks, candidatesFor: () => [] }
}

/** The last old line that is pinned within `limit` on both sides, from which the next window can start; or 0. */
function lastPin({ pinOf }: LineMatch, limit: number): number {
  let line = limit
  while (line > 0 && (pinOf(line) === UNPAIRED || pinOf(line) > limit)) line--
  return line
}

/** Leaves the text whole if it has no such line. */
const upTo = (text: FlatText, line: number): FlatText => ({ ...text, bytes: text.bytes.subarray(0, text.starts[line]) })

const shifted = ({ start, end, newStart, newEnd }: Hunk, by: number, newBy: number): Hunk => ({
  start: start + by,
  end: end + by,
  newStart: newStart + newBy,
  newEnd: newEnd + newBy,
})
