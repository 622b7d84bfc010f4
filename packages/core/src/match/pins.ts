import { firstIndex } from '../text/change.ts'
import type { LineKinds } from './line-kinds.ts'
import { type Pairing, UNPAIRED } from './pairing.ts'

const ABSENT = -1
const REPEATED = -2

export interface Uniqueness {
  /** For each old line that is unique on both sides, its new line; `UNPAIRED` for the others. */
  partners: Int32Array
  /** Whether exactly one old line is of this kind. */
  wasUnique: (kind: number) => boolean
}

export function findUniqueLines({ before, after }: LineKinds): Uniqueness {
  const oldLines = onlyLineByKind(before, before.length)
  const partners = onlyLineByKind(after, before.length)
  // The kind of a unique old line is its own number.
  for (let line = 0; line < before.length; line++) {
    if (oldLines[line]! < 0 || partners[line]! < 0) partners[line] = UNPAIRED
  }
  return { partners, wasUnique: (kind) => (oldLines[kind] ?? ABSENT) >= 0 }
}

/** Covers the kinds that the old lines have. */
function onlyLineByKind(kinds: Int32Array, oldCount: number): Int32Array {
  const lines = new Int32Array(oldCount).fill(ABSENT)
  for (let line = 0; line < kinds.length; line++) {
    const kind = kinds[line]!
    if (kind < oldCount) lines[kind] = lines[kind] === ABSENT ? line : REPEATED
  }
  return lines
}

/** Pairs the most unique lines that are still in order: a longest increasing subsequence. */
export function pinInOrder(partners: Int32Array, pairing: Pairing): void {
  const chainEnds = new Int32Array(partners.length)
  const previous = new Int32Array(partners.length)
  let longest = 0
  let partner = UNPAIRED
  const endsLater = (index: number) => partners[chainEnds[index]!]! > partner
  for (let line = 0; line < partners.length; line++) {
    partner = partners[line]!
    if (partner === UNPAIRED) continue
    // Most lines extend the longest chain.
    const length = longest > 0 && endsLater(longest - 1) ? firstIndex(longest, endsLater) : longest++
    previous[line] = length > 0 ? chainEnds[length - 1]! : UNPAIRED
    chainEnds[length] = line
  }
  for (let line = chainEnds[longest - 1] ?? UNPAIRED; line !== UNPAIRED; line = previous[line]!) {
    pairing.pair(line, partners[line]!)
  }
}
