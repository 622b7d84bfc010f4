import { type Anchor, ANCHOR_COUNT } from '../anchors/anchor.ts'
import { lineHasher } from '../anchors/line-hasher.ts'
import { encodeUtf8 } from '../text/bytes.ts'
import type { EventCodec } from './codec.ts'
import type { Replayable } from './journal.ts'

/** Three 32-bit words for each row: its anchor, and the salt and hash of the text that it was shown with. */
export type ShownRows = Uint8Array

const ROW_WORDS = 3
/** More rows than a context window holds, and few enough to leave cheap anchors for the next file. */
const KEPT_ROWS = 80_000
const MAX_ROWS = 88_000

export const shownRowsCodec: EventCodec<ShownRows> = { swapBytes: (rows, swap) => swap(rows) }

export const packShownRows = (words: readonly number[]): ShownRows => new Uint8Array(new Uint32Array(words).buffer)

/**
 * The rows that one agent was last shown, in any file. It tells pasted rows from content and keeps
 * the agent's files from sharing anchors. Whether a line is fresh never rests on it.
 * It is packed, because each run of the command loads all of it.
 */
export class AgentMemory implements Replayable<ShownRows> {
  /** Oldest first. */
  #words = new Uint32Array()
  #length = 0
  /** For each anchor, the index just past it in its latest row, or 0. */
  readonly #places = new Uint32Array(ANCHOR_COUNT)

  has(anchor: Anchor): boolean {
    return this.#places[anchor] !== 0
  }

  wasShown(anchor: Anchor, text: string): boolean {
    const place = this.#places[anchor]!
    return place !== 0 && lineHasher(this.#words[place]!)(encodeUtf8(text)) === this.#words[place + 1]
  }

  apply(shownRows: ShownRows): void {
    const start = this.#length
    this.#length += shownRows.length / Uint32Array.BYTES_PER_ELEMENT
    if (this.#length > this.#words.length) {
      const grown = new Uint32Array(Math.ceil(this.#length * 1.5))
      grown.set(this.#words)
      this.#words = grown
    }
    new Uint8Array(this.#words.buffer).set(shownRows, start * Uint32Array.BYTES_PER_ELEMENT)
    this.#index(start)
    if (this.#length > MAX_ROWS * ROW_WORDS) this.#forgetOldest()
  }

  checkpoint(): ShownRows {
    return new Uint8Array(this.#words.slice(0, this.#length).buffer)
  }

  #index(start: number): void {
    for (let at = start; at < this.#length; at += ROW_WORDS) this.#places[this.#words[at]!] = at + 1
  }

  /** Rows whose anchor was shown again go too, so that one busy file does not push out the others. */
  #forgetOldest(): void {
    const words = this.#words
    const limit = this.#length - KEPT_ROWS * ROW_WORDS
    let first = this.#length
    for (let at = first - ROW_WORDS; at >= 0 && first > limit; at -= ROW_WORDS) {
      if (this.#places[words[at]!] !== at + 1) continue
      first -= ROW_WORDS
      for (let word = 0; word < ROW_WORDS; word++) words[first + word] = words[at + word]!
    }
    words.copyWithin(0, first, this.#length)
    this.#length -= first
    this.#places.fill(0)
    this.#index(0)
  }
}
