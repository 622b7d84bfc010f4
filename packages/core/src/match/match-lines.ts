import type { Reading } from '../structure/reading.ts'
import { firstIndex, type Hunk, mapLine } from '../text/change.ts'
import type { FlatText } from '../text/text.ts'
import { doubtfulLines, reindentedLines } from './doubts.ts'
import { assignTextIds, findUniqueLines, Pairing, pinInOrder, type TextIds, UNPAIRED } from './pairing.ts'
import { compareScopes } from './scopes.ts'

const MAX_CANDIDATES = 12

/** The same lines of one side, as bytes and as their language reads them. */
export interface Version {
  text: FlatText
  reading: Reading
}

export interface LineMatch {
  /** They cover every line that changed, and every line whose identity is in doubt. */
  hunks: Hunk[]
  /** The new line of an old one that survived and is unique on both sides; `UNPAIRED` for any other. */
  pinOf: (oldLine: number) => number
  /** The nearest new lines that an old line inside a hunk could be. */
  candidatesFor: (oldLine: number) => number[]
}

/**
 * Pins the lines that are unique on both sides and in order, pairs what it can between the pins, and then unpairs each
 * line that changed scope or could be its twin. A refusal costs one retry and a wrong match corrupts a file, so a line
 * in doubt did not survive.
 */
export function matchLines(before: Version, after: Version): LineMatch {
  const ids = assignTextIds(before.text, after.text)
  const { uniqueMatches, wasUnique } = findUniqueLines(ids)
  const pairing = new Pairing(ids.before.length, ids.after.length)
  pinInOrder(uniqueMatches, pairing)
  for (const gap of pairing.gaps()) {
    if (!pairRewrittenInPlace(ids, gap, pairing)) pairEnds(ids, gap, pairing)
  }
  const { strays, isIntact } = compareScopes(before.reading, after.reading, pairing, uniqueMatches)
  const doubts = doubtfulLines({ ids, uniqueMatches, wasUnique, pairing, isIntact })
  for (const line of [...strays, ...doubts, ...reindentedLines(before.reading, after.reading, pairing)])
    pairing.unpair(line)

  const hunks = pairing.gaps()
  let unpaired: Map<number, number[]> | undefined
  return {
    hunks,
    pinOf: (oldLine) => (uniqueMatches[oldLine]! >= 0 ? pairing.newLineOf[oldLine]! : UNPAIRED),
    candidatesFor(oldLine) {
      unpaired ??= unpairedLinesById(ids, pairing)
      const twins = unpaired.get(ids.before[oldLine]!) ?? []
      const place = mapLine(hunks, oldLine)
      const nearest = firstIndex(twins.length, (index) => twins[index]! >= place)
      const first = Math.max(0, Math.min(nearest - MAX_CANDIDATES / 2, twins.length - MAX_CANDIDATES))
      return twins.slice(first, first + MAX_CANDIDATES)
    },
  }
}

/** If the gap kept its length and only gained text that it did not have, no line in it shifted. */
function pairRewrittenInPlace({ before, after }: TextIds, gap: Hunk, pairing: Pairing): boolean {
  const { start, end, newStart, newEnd } = gap
  const shift = newStart - start
  if (newEnd - end !== shift) return false
  let gained: Set<number> | undefined
  for (let line = start; line < end; line++) {
    if (before[line] !== after[line + shift]) (gained ??= new Set()).add(after[line + shift]!)
  }
  if (gained && before.subarray(start, end).some((id) => gained.has(id))) return false
  for (let line = start; line < end; line++) {
    if (before[line] === after[line + shift]) pairing.pair(line, line + shift)
  }
  return true
}

/** Pairs the gap's common prefix and suffix, but not where they overlap: those lines could have slid. */
function pairEnds({ before, after }: TextIds, { start, end, newStart, newEnd }: Hunk, pairing: Pairing): void {
  const shorter = Math.min(end - start, newEnd - newStart)
  let prefix = 0
  let suffix = 0
  while (prefix < shorter && before[start + prefix] === after[newStart + prefix]) prefix++
  while (suffix < shorter && before[end - 1 - suffix] === after[newEnd - 1 - suffix]) suffix++
  for (let i = 0; i < Math.min(prefix, shorter - suffix); i++) pairing.pair(start + i, newStart + i)
  for (let i = 1; i <= Math.min(suffix, shorter - prefix); i++) pairing.pair(end - i, newEnd - i)
}

function unpairedLinesById({ after }: TextIds, pairing: Pairing): Map<number, number[]> {
  const lines = new Map<number, number[]>()
  after.forEach((id, line) => {
    // An id past the old lines is of text that no old line had.
    if (pairing.oldLineOf[line] !== UNPAIRED || id >= pairing.newLineOf.length) return
    const twins = lines.get(id)
    if (twins) twins.push(line)
    else lines.set(id, [line])
  })
  return lines
}
