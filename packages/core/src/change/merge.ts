// Comparing and merging files as bytes, whatever their encoding and line endings. A line ends at LF and includes it.
import { diffArrays } from 'diff'
import { assignTextIds, findUniqueLines, Pairing, pinInOrder, type TextIds } from '../match/pairing.ts'
import { concat, equalsJoined, type Patch, patchBetween, patchPieces, viewOf } from '../text/bytes.ts'
import { firstIndex, type Hunk, invertHunks, mapLine, shiftOver, type Span } from '../text/change.ts'
import type { FlatText } from '../text/text.ts'

const LF = 0x0a
/** Past this many differing lines between two that are unique, all that lies between is one hunk. It bounds the work. */
const MAX_DIFFERING_LINES = 1000
/** Overwriting drops others' hunks in rounds. Past this many, it drops them all. */
const MAX_OVERWRITE_ROUNDS = 16

/** The two sides of a change to one file. */
export interface Revision {
  before: Uint8Array
  after: Uint8Array
  hunks: readonly Hunk[]
}

export interface Rebased {
  bytes: Uint8Array
  /** The hunks that were left out, because they meet others' work or could go in more than one place. */
  clashes: Hunk[]
  /** About where a hunk's lines are in the current text. */
  locate(hunk: Hunk): Span
}

export const isBinary = (bytes: Uint8Array): boolean => bytes.includes(0)

const isEqual = (a: Uint8Array, b: Uint8Array) => equalsJoined([a], b)
const patched = (bytes: Uint8Array, patches: readonly Patch[]) => concat(patchPieces([bytes], patches).pieces)

export class ByteLines implements FlatText {
  readonly offset = 0
  readonly bytes: Uint8Array
  readonly view: DataView
  readonly starts: Uint32Array
  readonly ends: Uint32Array
  readonly #offsets: Uint32Array

  constructor(bytes: Uint8Array) {
    const offsets = [0]
    for (let offset = 0; offset < bytes.length;) offsets.push((offset = bytes.indexOf(LF, offset) + 1 || bytes.length))
    this.#offsets = new Uint32Array(offsets)
    this.bytes = bytes
    this.view = viewOf(bytes)
    this.starts = this.#offsets.subarray(0, -1)
    this.ends = this.#offsets.subarray(1)
  }

  get count(): number {
    return this.starts.length
  }

  offsetOf(line: number): number {
    return this.#offsets[line]!
  }

  slice(start: number, end = start + 1): Uint8Array {
    return this.bytes.subarray(this.#offsets[start], this.#offsets[end])
  }
}

/** The hunks of a `FileChange`. */
export function diffBytes(before: Uint8Array, after: Uint8Array): Hunk[] {
  if (isBinary(before) || isBinary(after)) return []
  return align(assignTextIds(new ByteLines(before), new ByteLines(after)), 'down')
}

/** What turns `before` into `after`, for a delta. */
export function patchesOf({ before, after, hunks }: Revision): Patch[] {
  if (!hunks.length) return [patchBetween(before, after, 0)]
  const [old, now] = [new ByteLines(before), new ByteLines(after)]
  return hunks.map(({ start, end, newStart, newEnd }) =>
    patchBetween(old.slice(start, end), now.slice(newStart, newEnd), old.offsetOf(start)),
  )
}

/** Pairs the unique lines, and then the rest. Among repeated lines, a hunk lies as far `up` or `down` as it can. */
function align(ids: TextIds, lean: 'up' | 'down'): Hunk[] {
  const pairing = new Pairing(ids.before.length, ids.after.length)
  pinInOrder(findUniqueLines(ids).uniqueMatches, pairing)
  for (const { start, end, newStart, newEnd } of pairing.gaps()) {
    if (start === end || newStart === newEnd) continue
    const [old, now] = [ids.before.subarray(start, end), ids.after.subarray(newStart, newEnd)]
    // A line that the other side lacks can have no partner, and most changed lines are such.
    function linesIn(own: Int32Array, other: Int32Array): number[] {
      const shared = new Set(other)
      const lines = [...own.keys()].filter((line) => shared.has(own[line]!))
      return lean === 'down' ? lines : lines.reverse()
    }
    const [oldLines, newLines] = [linesIn(old, now), linesIn(now, old)]
    const [oldIds, newIds] = [oldLines.map((line) => old[line]!), newLines.map((line) => now[line]!)]
    for (const [from, to] of commonItems(oldIds, newIds))
      pairing.pair(start + oldLines[from]!, newStart + newLines[to]!)
  }
  return joinSliding(pairing.gaps(), ids, lean)
}

/** The indexes of a longest common subsequence, or if that is too much work, of the common ends. */
function* commonItems(a: number[], b: number[]): Iterable<[number, number]> {
  const parts = diffArrays(a, b, { maxEditLength: MAX_DIFFERING_LINES })
  let [from, to] = [0, 0]
  if (!parts) {
    for (; from < a.length && a[from] === b[from]; from++) yield [from, from]
    for (let i = a.length - 1, j = b.length - 1; Math.min(i, j) >= from && a[i] === b[j];) yield [i--, j--]
    return
  }
  for (const { added, removed, count } of parts) {
    if (added) to += count
    else if (removed) from += count
    else for (let left = count; left > 0; left--) yield [from++, to++]
  }
}

/** Slides each hunk that only adds or only removes, and joins it to a neighbour that it can reach, as git does. */
function joinSliding(hunks: Hunk[], { before, after }: TextIds, lean: 'up' | 'down'): Hunk[] {
  function slide(list: Hunk[], step: 1 | -1): Hunk[] {
    const joined: Hunk[] = []
    const ordered = step > 0 ? list : list.toReversed()
    for (let index = 0; index < ordered.length; index++) {
      let { start, end, newStart, newEnd } = ordered[index]!
      for (;;) {
        const next = ordered[index + 1]
        if (next && (step > 0 ? next.start === end : next.end === start)) {
          if (step > 0) ({ end, newEnd } = next)
          else ({ start, newStart } = next)
          index++
          continue
        }
        const [ids, first, last] = start === end ? [after, newStart, newEnd] : [before, start, end]
        const isPure = start === end || newStart === newEnd
        if (!isPure || (step > 0 ? ids[first] !== ids[last] : ids[first - 1] !== ids[last - 1])) break
        ;[start, end, newStart, newEnd] = [start + step, end + step, newStart + step, newEnd + step]
      }
      joined.push({ start, end, newStart, newEnd })
    }
    return step > 0 ? joined : joined.reverse()
  }
  return lean === 'down' ? slide(slide(hunks, -1), 1) : slide(slide(hunks, 1), -1)
}

/** Lines `start` up to `end` of the old text give way to these bytes. */
interface Splice extends Span {
  added: Uint8Array
}

/**
 * Makes a change, or the part of it that `hunks` lists, in a text that others have changed since `before`.
 * A hunk that they have made already is not made twice.
 */
export function rebase({ before, after, hunks }: Revision, current: Uint8Array): Rebased {
  const [old, wanted, now] = [new ByteLines(before), new ByteLines(after), new ByteLines(current)]
  const isUnchanged = isEqual(before, current)
  if (!isUnchanged && (isBinary(before) || isBinary(current))) {
    return { bytes: current, clashes: [...hunks], locate: () => ({ start: 0, end: now.count }) }
  }
  // Among repeated lines there is more than one account of what each side did. All must lead to the same text.
  const ids = isUnchanged ? undefined : assignTextIds(old, now)
  const accounts = ids ? [align(ids, 'down'), align(ids, 'up')] : [[]]
  const patches: Patch[] = []
  const clashes: Hunk[] = []
  for (const [index, hunk] of hunks.entries()) {
    const own = { start: hunk.start, end: hunk.end, added: wanted.slice(hunk.newStart, hunk.newEnd) }
    const room = { start: hunks[index - 1]?.end ?? 0, end: hunks[index + 1]?.start ?? old.count }
    const outcomes = [own, ...(ids ? slidEnds(own, old, room) : [])].flatMap((replacement) =>
      accounts.map((theirs) => place(replacement, theirs, now)),
    )
    if (outcomes.includes('made')) continue
    const [patch, ...others] = outcomes.filter((outcome) => typeof outcome === 'object')
    const isSure = patch && !outcomes.includes('clash') && others.every((other) => haveOneResult(patch, other, current))
    if (isSure && patch.start >= (patches.at(-1)?.end ?? 0)) patches.push(patch)
    else clashes.push(hunk)
  }
  const locate = ({ start, end }: Hunk) => ({ start: mapLine(accounts[0]!, start), end: mapLine(accounts[0]!, end) })
  return { bytes: patched(current, patches), clashes, locate }
}

/** As `rebase`, but others' work gives way wherever it clashes. The rest of it stays. */
export function overwrite(revision: Revision, current: Uint8Array): Uint8Array {
  for (let round = 0; round < MAX_OVERWRITE_ROUNDS && !isBinary(current); round++) {
    const { bytes, clashes } = rebase(revision, current)
    if (!clashes.length) return bytes
    const theirs = diffBytes(revision.before, current)
    const dropped = new Set(clashes.flatMap((clash) => hunksInTheWay(theirs, clash)))
    const hunks = invertHunks(theirs.filter((hunk) => dropped.has(hunk)))
    current = patched(current, patchesOf({ before: current, after: revision.before, hunks }))
  }
  return rebase(revision, revision.before).bytes
}

/** Those that change a span, or else the nearest. */
function hunksInTheWay(theirs: readonly Hunk[], span: Span): Hunk[] {
  const meeting = touching(theirs, span).filter((hunk) => shiftOver([hunk], span) === undefined)
  const distanceOf = ({ start, end }: Hunk) => Math.max(start - span.end, span.start - end)
  return meeting.length ? meeting : theirs.toSorted((a, b) => distanceOf(a) - distanceOf(b)).slice(0, 1)
}

function touching(hunks: readonly Hunk[], { start, end }: Span): Hunk[] {
  return hunks.slice(
    firstIndex(hunks.length, (index) => hunks[index]!.end >= start),
    firstIndex(hunks.length, (index) => hunks[index]!.start > end),
  )
}

/** The same insertion or removal, as far up and as far down as repeated lines let it go. */
function slidEnds({ start, end, added }: Splice, old: ByteLines, room: Span): Splice[] {
  if (start < end && added.length) return []
  const moved = new ByteLines(added.length ? added : old.slice(start, end))
  const lineAt = (index: number) => moved.slice(((index % moved.count) + moved.count) % moved.count)
  let [up, down] = [0, 0]
  while (start - up > room.start && isEqual(old.slice(start - up - 1), lineAt(-up - 1))) up++
  while (end + down < room.end && isEqual(old.slice(end + down), lineAt(down))) down++
  return [-up, down].filter(Boolean).map((shift) => ({
    start: start + shift,
    end: end + shift,
    added: added.length ? concat(Array.from(moved.starts, (_, line) => lineAt(line + shift))) : added,
  }))
}

/** `split` is a clash only with lines that they added, which another account may put clear of it. */
function place(own: Splice, theirs: readonly Hunk[], now: ByteLines): Patch | 'made' | 'split' | 'clash' {
  const { start, end, added } = own
  const near = touching(theirs, own)
  const addedBy = (hunk: Hunk) => now.slice(hunk.newStart, hunk.newEnd)
  if (near.some((hunk) => hunk.start === start && hunk.end === end && isEqual(addedBy(hunk), added))) return 'made'
  const shift = shiftOver(theirs, own)
  if (shift === undefined) {
    return near.every((hunk) => hunk.start === hunk.end || shiftOver([hunk], own) !== undefined) ? 'split' : 'clash'
  }
  const patch = { start: now.offsetOf(start + shift), end: now.offsetOf(end + shift), insert: added }
  if (!added.length) return patch
  // A line with no ending must stay the last, or it would be joined to the next.
  const joinsLines =
    (patch.start > 0 && now.bytes[patch.start - 1] !== LF) || (added.at(-1) !== LF && patch.end < now.bytes.length)
  // They may have put the same lines back by hand, as part of a change next to this one.
  const isRepeated = near.some((hunk) => {
    const lines = addedBy(hunk)
    return isEqual(hunk.start >= end ? lines.subarray(0, added.length) : lines.subarray(-added.length), added)
  })
  return joinsLines || isRepeated ? 'clash' : patch
}

function haveOneResult(a: Patch, b: Patch, bytes: Uint8Array): boolean {
  const [from, to] = [Math.min(a.start, b.start), Math.max(a.end, b.end)]
  const piecesOf = ({ start, end, insert }: Patch) => [bytes.subarray(from, start), insert, bytes.subarray(end, to)]
  return equalsJoined(piecesOf(a), concat(piecesOf(b)))
}
