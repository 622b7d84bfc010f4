import { type Anchor, ANCHOR_COUNT } from './anchor.ts'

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
