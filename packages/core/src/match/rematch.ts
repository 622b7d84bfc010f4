import { lineInCode, Reading } from '../structure/reading.ts'
import { commonPrefixLength, commonSuffixLength, type Patch, patchBetween } from '../text/bytes.ts'
import { type TextChange, firstIndex, type Hunk } from '../text/change.ts'
import type { FlatText, Text } from '../text/text.ts'
import { type LineMatch, matchLines, type Version } from './match-lines.ts'
import { UNPAIRED } from './pairing.ts'

/** Matching takes some 80 bytes a line, so a change that spans more lines than this is matched one window at a time. */
const WINDOW_LINES = 2 ** 19
/** Past this many hunks, the rest of such a change counts as changed. */
const MAX_HUNKS = 50_000

export type Rematch = TextChange & Pick<LineMatch, 'candidatesFor'>

/**
 * Works out which lines survived a change that was made elsewhere, in O(n log n) time and bounded memory.
 * `path` tells the language.
 */
export function rematch(before: Text, after: Text, path = '', windowLines = WINDOW_LINES): Rematch {
  // The unchanged lines beside a change, and those at the end of a window, are there as evidence.
  const margin = windowLines / 128
  const region = changedRegion(before, after, margin)
  region.start = region.newStart = lineInCode(path, before, region.start)
  const { end, newEnd } = region
  function windowOf(text: Text, start: number, last: number): Version {
    const span = { start, end: Math.min(last, start + windowLines) }
    return { text: text.flatten(span.start, span.end), reading: Reading.of(path, text, span) }
  }
  let hunks: Hunk[] = []
  let patches: Patch[] = []

  // An empty file's one row stands for no line, so it is no blank line's twin.
  while (before.isEmpty === after.isEmpty && hunks.length < MAX_HUNKS) {
    const { start, newStart } = region
    const [older, newer] = [windowOf(before, start, end), windowOf(after, newStart, newEnd)]
    const match = matchLines(older, newer)
    const isLast = Math.max(end - start, newEnd - newStart) <= windowLines
    const cut = isLast ? windowLines : lastPin(match, windowLines - margin)
    if (!cut) break
    const found = match.hunks.filter((hunk) => hunk.end <= cut)
    patches = patches.concat(patchesFor(upTo(older.text, cut), upTo(newer.text, match.pinOf(cut)), found))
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

/** What is left without the lines that both texts start or end with, but for `margin` and those that fit either end. */
function changedRegion(before: Text, after: Text, margin: number): Hunk {
  const [oldBytes, newBytes] = [before.bytes(), after.bytes()]
  const prefix = commonPrefixLength(oldBytes, newBytes)
  const suffix = commonSuffixLength(oldBytes, newBytes, Math.min(before.size, after.size))
  const linesUpTo = (text: Text, offset: number) => firstIndex(text.lineCount, (line) => text.start(line) > offset)
  const head = Math.min(...[before, after].map((text) => linesUpTo(text, prefix) - 1))
  const tail = Math.min(...[before, after].map((text) => text.lineCount - linesUpTo(text, text.size - suffix)))
  const spare = Math.max(0, head + tail - Math.min(before.lineCount, after.lineCount)) + margin
  const start = Math.max(0, head - spare)
  const skipped = Math.max(0, tail - spare)
  return { start, end: before.lineCount - skipped, newStart: start, newEnd: after.lineCount - skipped }
}

/** Hunks that are closer share a patch, which keeps the patches few. */
const MIN_LINES_BETWEEN = 64

/** The bytes that differ, so that scattered changes cost the store their own size. Line endings may differ anywhere. */
function patchesFor(before: FlatText, after: FlatText, hunks: readonly Hunk[]): Patch[] {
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
