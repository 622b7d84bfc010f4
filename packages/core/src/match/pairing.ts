import { commonLength } from '../text/bytes.ts'
import { firstIndex, type Hunk } from '../text/change.ts'
import type { FlatText } from '../text/text.ts'

export const UNPAIRED = -1

/** Which old line is which new line. Pairs never cross. */
export class Pairing {
  readonly newLineOf: Int32Array
  readonly oldLineOf: Int32Array

  constructor(oldCount: number, newCount: number) {
    this.newLineOf = new Int32Array(oldCount).fill(UNPAIRED)
    this.oldLineOf = new Int32Array(newCount).fill(UNPAIRED)
  }

  pair(oldLine: number, newLine: number): void {
    this.newLineOf[oldLine] = newLine
    this.oldLineOf[newLine] = oldLine
  }

  unpair(oldLine: number): void {
    const newLine = this.newLineOf[oldLine] ?? UNPAIRED
    if (newLine === UNPAIRED) return
    this.newLineOf[oldLine] = UNPAIRED
    this.oldLineOf[newLine] = UNPAIRED
  }

  /** The stretches between the pairs. */
  gaps(): Hunk[] {
    const gaps: Hunk[] = []
    let start = 0
    let newStart = 0
    for (let end = 0; end <= this.newLineOf.length; end++) {
      const newEnd = this.newLineOf[end] ?? this.oldLineOf.length
      if (newEnd === UNPAIRED) continue
      if (end > start || newEnd > newStart) gaps.push({ start, end, newStart, newEnd })
      start = end + 1
      newStart = newEnd + 1
    }
    return gaps
  }
}

const ABSENT = -1
const REPEATED = -2

export interface Uniqueness {
  /** For each old line that is unique on both sides, its new line; `UNPAIRED` for the others. */
  uniqueMatches: Int32Array
  /** Whether exactly one old line has this text. */
  wasUnique: (id: number) => boolean
}

export function findUniqueLines({ before, after }: TextIds): Uniqueness {
  const oldLines = onlyLineById(before, before.length)
  const uniqueMatches = onlyLineById(after, before.length)
  // The id of a unique old line is its own number.
  for (let line = 0; line < before.length; line++) {
    if (oldLines[line]! < 0 || uniqueMatches[line]! < 0) uniqueMatches[line] = UNPAIRED
  }
  return { uniqueMatches, wasUnique: (id) => (oldLines[id] ?? ABSENT) >= 0 }
}

/** Covers the ids that the old lines have. */
function onlyLineById(ids: Int32Array, oldCount: number): Int32Array {
  const lines = new Int32Array(oldCount).fill(ABSENT)
  for (let line = 0; line < ids.length; line++) {
    const id = ids[line]!
    if (id < oldCount) lines[id] = lines[id] === ABSENT ? line : REPEATED
  }
  return lines
}

/** Pairs the most unique lines that are still in order: a longest increasing subsequence. */
export function pinInOrder(uniqueMatches: Int32Array, pairing: Pairing): void {
  const chainEnds = new Int32Array(uniqueMatches.length)
  const previous = new Int32Array(uniqueMatches.length)
  let longest = 0
  let partner = UNPAIRED
  const endsLater = (index: number) => uniqueMatches[chainEnds[index]!]! > partner
  for (let line = 0; line < uniqueMatches.length; line++) {
    partner = uniqueMatches[line]!
    if (partner === UNPAIRED) continue
    // Most lines extend the longest chain.
    const length = longest > 0 && endsLater(longest - 1) ? firstIndex(longest, endsLater) : longest++
    previous[line] = length > 0 ? chainEnds[length - 1]! : UNPAIRED
    chainEnds[length] = line
  }
  for (let line = chainEnds[longest - 1] ?? UNPAIRED; line !== UNPAIRED; line = previous[line]!) {
    pairing.pair(line, uniqueMatches[line]!)
  }
}

/** Two versions of a file as one id a line. Lines have the same id only if their bytes are the same. */
export interface TextIds {
  before: Int32Array
  after: Int32Array
}

/** A text's id is the number of the first line that has it, counting the new lines on from the old. */
export function assignTextIds(oldText: FlatText, newText: FlatText): TextIds {
  const before = new Int32Array(oldText.starts.length)
  const after = new Int32Array(newText.starts.length)

  // An open-addressed table of each id, plus 1. A Map of strings would copy the file and cap its lines.
  const table = new Int32Array(2 ** Math.ceil(Math.log2((before.length + after.length) * 1.25)))
  const mask = table.length - 1
  function idOf(text: FlatText, line: number, ifNew: number): number {
    for (let slot = hashLine(text, line) & mask; ; slot = (slot + 1) & mask) {
      const id = table[slot]! - 1
      if (id < 0) return (table[slot] = ifNew + 1) - 1
      const isOld = id < before.length
      if (isSameLine(isOld ? oldText : newText, isOld ? id : id - before.length, text, line)) return id
    }
  }

  for (let line = 0; line < before.length; line++) before[line] = idOf(oldText, line, line)
  // Most new lines are the old line that follows the last one found, and need no hash.
  for (let line = 0, guess = 0; line < after.length; line++) {
    if (guess < before.length && isSameLine(oldText, guess, newText, line)) after[line] = before[guess++]!
    else guess = (after[line] = idOf(newText, line, before.length + line)) + 1
  }
  return { before, after }
}

function isSameLine(a: FlatText, lineOfA: number, b: FlatText, lineOfB: number): boolean {
  const startOfA = a.starts[lineOfA]!
  const startOfB = b.starts[lineOfB]!
  const length = a.ends[lineOfA]! - startOfA
  return length === b.ends[lineOfB]! - startOfB && commonLength(a.view, startOfA, b.view, startOfB, length) === length
}

/** Only a bucket is needed here, and xxhashjs is too slow for whole files. */
function hashLine({ view, starts, ends }: FlatText, line: number): number {
  const end = ends[line]!
  let at = starts[line]!
  let hash = end - at
  for (; at + 4 <= end; at += 4) hash = mix(hash, view.getInt32(at, true))
  for (; at < end; at++) hash = mix(hash, view.getUint8(at))
  return hash
}

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1)
  return product ^ (product >>> 15)
}
