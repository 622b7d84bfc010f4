import type { Reading } from '../structure/reading.ts'
import type { Hunk } from '../text/change.ts'
import { type Pairing, type TextIds, type Uniqueness, UNPAIRED } from './pairing.ts'
import type { ScopeVerdict } from './scopes.ts'

export interface Evidence extends Uniqueness, Pick<ScopeVerdict, 'isIntact'> {
  ids: TextIds
  pairing: Pairing
}

/** How many edited lines are plausible in a block of any size. */
const FEW_EDITS = 3

/** The old lines whose pairing has a second plausible reading. */
export function* doubtfulLines(evidence: Evidence): Generator<number> {
  for (const gap of evidence.pairing.gaps()) {
    yield* twinsOfAddedLines(evidence, gap)
    yield* twinsOfRemovedLines(evidence, gap)
  }
  yield* companionsOfMovedLines(evidence)
}

/**
 * What looks like an added block may be the edited original, and the lines beside it its clone.
 * So a line within the block's length of it is in doubt if its text is in the block. If the block
 * resembles those lines, so are the nearest that it lacks: they may be the ones that were edited.
 * Only a near copy casts doubt on an intact block, or each new test would cost its neighbours their anchors.
 */
function* twinsOfAddedLines(evidence: Evidence, gap: Hunk) {
  if (gap.newStart === gap.newEnd) return
  const { ids, uniqueMatches, isIntact } = evidence
  const { block, length, edits, isSimilar, isClone } = describeBlock(evidence, gap)
  for (const [first, step] of outwardFrom(gap)) {
    let missing = 0
    let pins = 0
    for (let line = first, left = length; left > 0 && line in ids.before; line += step, left--) {
      const isVouchedFor = (edits > FEW_EDITS || missing > FEW_EDITS) && isIntact(line)
      if (block.has(ids.before[line]!)) {
        if (!isVouchedFor) yield line
        continue
      }
      const isPin = uniqueMatches[line] !== UNPAIRED
      missing++
      if (isPin) pins++
      // Each missing line is one more edit that the original must have had.
      if (missing > edits + FEW_EDITS || (pins > FEW_EDITS && !isSimilar)) break
      if (!isVouchedFor && missing <= edits && (isPin ? isClone : isSimilar)) yield line
    }
  }
}

function describeBlock({ ids: { before, after }, wasUnique }: Evidence, { start, end, newStart, newEnd }: Hunk) {
  const added = after.subarray(newStart, newEnd)
  const block = new Set(added)
  const around = (lines: Int32Array, from: number, to: number) =>
    lines.subarray(Math.max(0, from - added.length), to + added.length)
  const nearby = new Set(around(before, start, end))
  const echoes = added.filter((id) => nearby.has(id))
  const novel = added.length - echoes.length
  return {
    block,
    /** Without the lines that could have slid, which are in the gap but were not added. */
    length: added.length - before.subarray(start, end).filter((id) => block.has(id)).length,
    /** Each edit leaves a line behind that was not there. Ids past the old lines are of text that is new to the file. */
    edits: Math.max(novel, around(after, newStart, newEnd).filter((id) => id >= before.length).length),
    isSimilar: echoes.length > 0 && novel <= Math.max(FEW_EDITS, echoes.length),
    /** Boilerplate is similar to its neighbours too, but it repeats no line that was unique. */
    isClone: echoes.length > novel && echoes.some(wasUnique),
  }
}

const outwardFrom = ({ start, end }: Hunk) =>
  [
    [start - 1, -1],
    [end, 1],
  ] as const

/** The survivor may be the twin from the removed block, unless a unique line stands between the two. */
function* twinsOfRemovedLines({ ids, uniqueMatches }: Evidence, gap: Hunk) {
  const { start, end } = gap
  const block = new Set(ids.before.subarray(start, end))
  for (const [first, step] of outwardFrom(gap)) {
    for (let line = first, left = end - start; left > 0 && uniqueMatches[line] === UNPAIRED; line += step, left--) {
      if (block.has(ids.before[line]!)) yield line
    }
  }
}

/** A unique line that moved may have taken along the repeated lines that surround it in both places. */
function* companionsOfMovedLines({ ids: { before, after }, uniqueMatches, pairing }: Evidence) {
  for (let moved = 0; moved < uniqueMatches.length; moved++) {
    const partner = uniqueMatches[moved]!
    if (partner === UNPAIRED || pairing.newLineOf[moved] !== UNPAIRED) continue
    const shift = partner - moved
    for (const step of [-1, 1]) {
      for (
        let line = moved + step;
        uniqueMatches[line] === UNPAIRED && before[line] === after[line + shift];
        line += step
      ) {
        yield line
        yield pairing.oldLineOf[line + shift]!
      }
    }
  }
}

/** How many lines may have been put around the block, or taken from around it. */
const WRAPPER_LINES = [0, 1, -1, 2, -2]

/**
 * Re-indenting a block gives some of its lines the exact text that others had, such as its closing
 * braces. Yields the old lines that are paired elsewhere but may just have been re-indented in place.
 */
export function* reindentedLines(before: Reading, after: Reading, pairing: Pairing): Generator<number> {
  function differsOnlyInIndent(line: number, newLine: number): boolean {
    if (line >= before.lineCount || newLine >= after.lineCount) return false
    const text = before.written(line)
    return text === after.written(newLine) && (!text || before.indentation(line) !== after.indentation(newLine))
  }

  // No line is walked twice for one wrapper size, which keeps this linear.
  const gaps = pairing.gaps()
  for (const wrapper of WRAPPER_LINES) {
    let line = 0
    for (const { start, newStart } of gaps) {
      if (start < line) continue
      const shift = newStart - start + wrapper
      let changed = 0
      for (line = start + Math.max(0, -wrapper); differsOnlyInIndent(line, line + shift); line++) {
        const partner = pairing.newLineOf[line]!
        // One such line could be chance, and blank ones say nothing.
        if (before.written(line)) changed++
        if (partner !== UNPAIRED && partner !== line + shift && changed > 1) yield line
      }
    }
  }
}
