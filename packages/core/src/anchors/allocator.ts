import {
  type Anchor,
  ANCHOR_COUNT,
  CHEAP_ANCHOR_COUNT,
  LETTER_ANCHOR_COUNT,
  letterAnchor,
  looksLikeCode,
} from './anchor.ts'
import type { Placement } from './table-data.ts'
import type { AnchorTable } from './table.ts'

/** Some anchors, numbered from 0. */
interface Space {
  size: number
  anchorAt: (slot: number) => Anchor
  /** How many misses in a row say that it has too few anchors left that are apart from the others. */
  patience: number
}

const CHEAP: Space = { size: CHEAP_ANCHOR_COUNT, anchorAt: letterAnchor, patience: 128 }
const ALL_LETTERS: Space = { size: LETTER_ANCHOR_COUNT, anchorAt: letterAnchor, patience: 256 }
const ALL: Space = { size: ANCHOR_COUNT, anchorAt: (slot) => slot, patience: 4096 }

/** The power of two that holds every space. */
const CYCLE = 2 ** 18

/**
 * Picks a distinct anchor for each line hash, and stops early if none is left. It never picks one that `table` has issued.
 * While there is room, none is one to `avoid`, looks like code, or is one slip from a live or `restorable` anchor:
 * one that an undo would bring back. Being apart is given up first, at about 3,400 live anchors, then `avoid`, and
 * looking like code last.
 */
export function allocateAnchors(
  hashes: readonly number[],
  table: AnchorTable,
  avoid: { has(anchor: Anchor): boolean },
  restorable: readonly Placement[] = [],
): Anchor[] {
  const anchors: Anchor[] = []
  if (!hashes.length) return anchors
  const picked = new Set<Anchor>()
  const slips = table.copySlipIndex()

  // Lines whose own slot is not free share one walk, so a run of identical lines is linear. Any odd increment
  // visits every slot, and one that differs between calls keeps a page from retracing those before it.
  const increment = (hashes[0]! + 2 * table.unusedCount) | 1
  let cursor = 0
  function nextSlot(size: number): number {
    do cursor = (Math.imul(cursor, 1664525) + increment) & (CYCLE - 1)
    while (cursor >= size)
    return cursor
  }

  function pick(spaces: Space[], isFree: (anchor: Anchor) => boolean, mustBeApart: boolean): void {
    for (const { size, anchorAt, patience } of spaces) {
      for (let misses = 0; anchors.length < hashes.length && misses <= (mustBeApart ? patience : size); misses++) {
        const anchor = anchorAt(misses ? nextSlot(size) : hashes[anchors.length]! % size)
        if ((mustBeApart && !slips.isApart(anchor)) || table.has(anchor) || picked.has(anchor) || !isFree(anchor))
          continue
        picked.add(anchor)
        slips.add(anchor)
        anchors.push(anchor)
        misses = -1
      }
    }
  }

  const isPlain = (anchor: Anchor) => !looksLikeCode(anchor)
  const isOwn = (anchor: Anchor) => !avoid.has(anchor) && isPlain(anchor)
  if (restorable.length) {
    for (const [, anchor] of restorable) slips.add(anchor)
    pick([CHEAP, ALL_LETTERS, ALL], isOwn, true)
    for (const [, anchor] of restorable) slips.delete(anchor)
  }
  pick([CHEAP, ALL_LETTERS, ALL], isOwn, true)
  for (const isFree of [isOwn, isPlain, () => true]) pick([CHEAP, ALL], isFree, false)
  return anchors
}
