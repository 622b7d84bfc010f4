import { type Change, firstIndex, type Hunk, mapLine } from '../text/change.ts'
import type { Text } from '../text/text.ts'
import { doubtfulLines } from './doubts.ts'
import { type LineKinds, lineKinds } from './line-kinds.ts'
import { Pairing, UNPAIRED } from './pairing.ts'
import { patchesFor } from './patches.ts'
import { findUniqueLines, pinInOrder } from './pins.ts'
import { reindentedLines } from './reindented.ts'

const MAX_CANDIDATES = 12

/** Its hunks cover every line that changed, and every line whose identity is in doubt. */
export interface Rematch extends Change {
  /** The nearest new lines that an old line inside a hunk could be. */
  candidatesFor: (oldLine: number) => number[]
}

/**
 * Works out which lines survived a change that was made elsewhere, in O(n log n).
 * A refusal costs one retry and a wrong match corrupts a file, so a line in doubt did not survive.
 */
export function rematch(before: Text, after: Text): Rematch {
  const [oldText, newText] = [before.flatten(), after.flatten()]
  // An empty file's one row stands for no line, so it is no blank line's twin.
  if (before.isEmpty !== after.isEmpty) {
    const hunks = [{ start: 0, end: before.lineCount, newStart: 0, newEnd: after.lineCount }]
    return { patches: patchesFor(oldText, newText, hunks), hunks, candidatesFor: () => [] }
  }
  const kinds = lineKinds(oldText, newText)
  const uniqueness = findUniqueLines(kinds)
  const pairing = new Pairing(before.lineCount, after.lineCount)
  pinInOrder(uniqueness.partners, pairing)
  for (const gap of pairing.gaps()) {
    if (!pairRewrittenInPlace(kinds, gap, pairing)) pairEnds(kinds, gap, pairing)
  }
  const doubts = [...doubtfulLines({ ...uniqueness, kinds, pairing }), ...reindentedLines(oldText, newText, pairing)]
  for (const line of doubts) pairing.unpair(line)

  const hunks = pairing.gaps()
  let unpaired: Map<number, number[]> | undefined
  return {
    patches: patchesFor(oldText, newText, hunks),
    hunks,
    candidatesFor(oldLine) {
      unpaired ??= unpairedLinesByKind(kinds, pairing)
      const twins = unpaired.get(kinds.before[oldLine]!) ?? []
      const place = mapLine(hunks, oldLine)
      const nearest = firstIndex(twins.length, (index) => twins[index]! >= place)
      const first = Math.max(0, Math.min(nearest - MAX_CANDIDATES / 2, twins.length - MAX_CANDIDATES))
      return twins.slice(first, first + MAX_CANDIDATES)
    },
  }
}

/** If the gap kept its length and only gained text that it did not have, no line in it shifted. */
function pairRewrittenInPlace({ before, after }: LineKinds, gap: Hunk, pairing: Pairing): boolean {
  const { start, end, newStart, newEnd } = gap
  const shift = newStart - start
  if (newEnd - end !== shift) return false
  let gained: Set<number> | undefined
  for (let line = start; line < end; line++) {
    if (before[line] !== after[line + shift]) (gained ??= new Set()).add(after[line + shift]!)
  }
  if (gained && before.subarray(start, end).some((kind) => gained.has(kind))) return false
  for (let line = start; line < end; line++) {
    if (before[line] === after[line + shift]) pairing.pair(line, line + shift)
  }
  return true
}

/** Pairs the gap's common prefix and suffix, but not where they overlap: those lines could have slid. */
function pairEnds({ before, after }: LineKinds, { start, end, newStart, newEnd }: Hunk, pairing: Pairing): void {
  const shorter = Math.min(end - start, newEnd - newStart)
  let prefix = 0
  let suffix = 0
  while (prefix < shorter && before[start + prefix] === after[newStart + prefix]) prefix++
  while (suffix < shorter && before[end - 1 - suffix] === after[newEnd - 1 - suffix]) suffix++
  for (let i = 0; i < Math.min(prefix, shorter - suffix); i++) pairing.pair(start + i, newStart + i)
  for (let i = 1; i <= Math.min(suffix, shorter - prefix); i++) pairing.pair(end - i, newEnd - i)
}

function unpairedLinesByKind({ after }: LineKinds, pairing: Pairing): Map<number, number[]> {
  const lines = new Map<number, number[]>()
  after.forEach((kind, line) => {
    // Kinds are numbered by first line, so one past the old lines has no old twin.
    if (pairing.oldLineOf[line] !== UNPAIRED || kind >= pairing.newLineOf.length) return
    const twins = lines.get(kind)
    if (twins) twins.push(line)
    else lines.set(kind, [line])
  })
  return lines
}
