import { type Anchor, lineHasher } from '../anchors/anchor.ts'
import { encodeUtf8 } from '../text/bytes.ts'
import type { Replayable } from './journal.ts'

/** Each row's anchor, and the salt and hash of the text that it was shown with. */
export type Glimpse = [anchor: Anchor, salt: number, hash: number]

/** More rows than a context window holds, and few enough to leave cheap anchors for the next file. */
const MAX_ROWS = 80_000

/**
 * The rows that one agent was last shown, in any file. It tells pasted rows from content and keeps
 * the agent's files from sharing anchors. Whether a line is fresh never rests on it.
 */
export class AgentMemory implements Replayable<Glimpse[]> {
  readonly #rows = new Map<Anchor, Glimpse>()

  has(anchor: Anchor): boolean {
    return this.#rows.has(anchor)
  }

  wasShown(anchor: Anchor, text: string): boolean {
    const glimpse = this.#rows.get(anchor)
    return glimpse !== undefined && lineHasher(glimpse[1])(encodeUtf8(text)) === glimpse[2]
  }

  apply(glimpses: Glimpse[]): void {
    for (const glimpse of glimpses) {
      this.#rows.delete(glimpse[0])
      this.#rows.set(glimpse[0], glimpse)
    }
    if (this.#rows.size <= MAX_ROWS) return
    for (const oldest of this.#rows.keys()) {
      this.#rows.delete(oldest)
      if (this.#rows.size === MAX_ROWS) break
    }
  }

  checkpoint(): Glimpse[] {
    return [...this.#rows.values()]
  }
}
