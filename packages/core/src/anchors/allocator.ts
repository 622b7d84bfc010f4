import { type Anchor, ANCHOR_COUNT, CHEAP_ANCHOR_COUNT, cheapAnchor } from './anchor.ts'

/** A bitmap over all anchors. */
export class AnchorSet {
  readonly #bits = new Uint8Array(ANCHOR_COUNT / 8)

  has(anchor: Anchor): boolean {
    return (this.#bits[anchor >>> 3]! & (1 << (anchor & 7))) !== 0
  }

  add(anchor: Anchor): void {
    this.#bits[anchor >>> 3]! |= 1 << (anchor & 7)
  }

  delete(anchor: Anchor): void {
    this.#bits[anchor >>> 3]! &= ~(1 << (anchor & 7))
  }
}

interface Lookup {
  has(anchor: Anchor): boolean
}

const SPACES = [
  { size: CHEAP_ANCHOR_COUNT, anchorAt: cheapAnchor },
  { size: ANCHOR_COUNT, anchorAt: (slot: number): Anchor => slot },
]

/**
 * Picks a distinct anchor for each line hash, and stops early if none is left.
 * It never picks one that is `taken`, and one to `avoid` only when it must.
 * `page` is any number that differs between a file's calls, so that none retraces the probes of those before it.
 */
export function allocateAnchors(hashes: readonly number[], taken: Lookup, avoid: Lookup, page = 0): Anchor[] {
  const anchors: Anchor[] = []
  const picked = new Set<Anchor>()
  const isUnused = (anchor: Anchor) => !taken.has(anchor) && !picked.has(anchor)

  for (const isFree of [(anchor: Anchor) => isUnused(anchor) && !avoid.has(anchor), isUnused]) {
    for (const { size, anchorAt } of SPACES) {
      // Identical lines share a probe sequence. Resuming it keeps a run of them linear.
      const lastSlots = new Map<number, number>()
      while (anchors.length < hashes.length) {
        const hash = hashes[anchors.length]!
        const slot = probe(lastSlots.get(hash) ?? hash % size, hash + page, size, (at) => isFree(anchorAt(at)))
        if (slot === undefined) break
        lastSlots.set(hash, slot)
        picked.add(anchorAt(slot))
        anchors.push(anchorAt(slot))
      }
    }
  }
  return anchors
}

function probe(first: number, seed: number, size: number, isFree: (slot: number) => boolean): number | undefined {
  if (isFree(first)) return first
  // A coprime stride visits every slot; one that depends on the hash keeps different lines from clustering.
  let stride = (Math.imul(seed, 0x9e3779b1) >>> 8) % size
  while (gcd(stride, size) !== 1) stride++
  for (let slot = (first + stride) % size; slot !== first; slot = (slot + stride) % size) {
    if (isFree(slot)) return slot
  }
  return undefined
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b))
