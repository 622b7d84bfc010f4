import { type Anchor, BASE, caseless, SPELLING_COUNT } from './anchor.ts'

const PAIRS = BASE ** 2

/**
 * Tells in a few steps whether any of `slipsOf(anchor)` is among some anchors. Two anchors are one slip apart if they
 * agree in two places or in all but case, so it counts the anchors that have each pair and each caseless spelling.
 */
export class SlipIndex {
  readonly #counts: Uint8Array

  constructor(counts = new Uint8Array(3 * PAIRS + SPELLING_COUNT)) {
    this.#counts = counts
  }

  copy(): SlipIndex {
    return new SlipIndex(this.#counts.slice())
  }

  isApart(anchor: Anchor): boolean {
    const counts = this.#counts
    return !(counts[head(anchor)] || counts[tail(anchor)] || counts[ends(anchor)] || counts[spelling(anchor)])
  }

  add(anchor: Anchor, count = 1): void {
    const counts = this.#counts
    counts[head(anchor)]! += count
    counts[tail(anchor)]! += count
    counts[ends(anchor)]! += count
    counts[spelling(anchor)]! += count
  }

  delete(anchor: Anchor): void {
    this.add(anchor, -1)
  }
}

const head = (anchor: Anchor) => (anchor / BASE) | 0
const tail = (anchor: Anchor) => PAIRS + (anchor % PAIRS)
const ends = (anchor: Anchor) => 2 * PAIRS + ((anchor / PAIRS) | 0) * BASE + (anchor % BASE)
const spelling = (anchor: Anchor) => 3 * PAIRS + caseless(anchor)
