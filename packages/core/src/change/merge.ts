import { concat, equalsJoined } from '../text/bytes.ts'
import { type Hunk, shiftOver } from '../text/change.ts'
import { diffLines } from '../text/line-diff.ts'

// Comparing and merging files as bytes, whatever their encoding and line endings. A line ends at LF and includes it.

const LF = 0x0a
/** Past this many differing lines, all between the common ends is one hunk. It bounds the work. */
const MAX_DIFFERING_LINES = 4000

/** The two sides of a change to one file. */
export interface Revision {
  before: Uint8Array
  after: Uint8Array
  hunks: readonly Hunk[]
}

export const isBinary = (bytes: Uint8Array): boolean => bytes.includes(0)

/** The offset of each line, and then the length. */
function lineStarts(bytes: Uint8Array): number[] {
  const starts = [0]
  while (starts.at(-1)! < bytes.length) starts.push(bytes.indexOf(LF, starts.at(-1)) + 1 || bytes.length)
  return starts
}

/** The hunks of a `FileChange`. */
export function diffBytes(before: Uint8Array, after: Uint8Array): Hunk[] {
  if (isBinary(before) || isBinary(after)) return []
  // Latin-1 gives each byte a character of its own.
  const linesOf = (bytes: Uint8Array) => new TextDecoder('latin1').decode(bytes).match(/[^\n]*\n|[^\n]+/g) ?? []
  let shift = 0
  return diffLines(linesOf(before), linesOf(after), () => MAX_DIFFERING_LINES).map(({ line, removed, added }) => {
    const [start, newStart] = [line - 1, line - 1 + shift]
    shift += added.length - removed.length
    return { start, end: start + removed.length, newStart, newEnd: newStart + added.length }
  })
}

/**
 * Makes a change, or the part of it that `hunks` lists, in a text that others have changed since `before`.
 * A hunk that meets their work is left out, and returned among the `clashes`.
 */
export function rebase(
  { before, after, hunks }: Revision,
  current: Uint8Array,
): { bytes: Uint8Array; clashes: Hunk[] } {
  const theirs = diffBytes(before, current)
  if (!theirs.length && !equalsJoined([before], current)) return { bytes: current, clashes: [...hunks] }
  const [starts, newStarts] = [lineStarts(current), lineStarts(after)]
  const parts: Uint8Array[] = []
  const clashes: Hunk[] = []
  let offset = 0
  for (const hunk of hunks) {
    const shift = shiftOver(theirs, hunk)
    const added = after.subarray(newStarts[hunk.newStart], newStarts[hunk.newEnd])
    const [start, end] = [starts[hunk.start + shift!]!, starts[hunk.end + shift!]!]
    // A line with no ending must stay the last, or it would be joined to the next.
    const joinsLines =
      added.length && (added.at(-1) === LF ? start > 0 && current[start - 1] !== LF : end < current.length)
    if (shift === undefined || joinsLines) clashes.push(hunk)
    else {
      parts.push(current.subarray(offset, start), added)
      offset = end
    }
  }
  return { bytes: concat([...parts, current.subarray(offset)]), clashes }
}
