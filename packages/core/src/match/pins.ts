import { firstIndex } from '../text/change.ts'
import type { TextIds } from './text-ids.ts'
import { type Pairing, UNPAIRED } from './pairing.ts'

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
