import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Outcome } from '@hashline/dsh-shared/host'
import type { Decision, Note } from '../protocol.ts'

/** How long a decision waits for a tab to say that it was the one to send it. */
const CONFIRMATION_MS = 5000
/**
 * Later hosts tell a tab that its answer is taken before they send it, so a confirmed one can still be lost.
 * A tab whose answer is only slow confirms it again.
 */
const CONFIRMATION_LASTS_MS = 500

interface Staged {
  noteId: string
  decision: Decision
  note: Note
}

/** The notes lodged for one ask. DSH's decision says nothing of who sent it, so a note counts only once confirmed. */
export class StagedNotes {
  readonly #staged: Staged[] = []
  #confirmed: Staged | undefined
  #confirmedAt = 0
  #onConfirmed: (() => void) | undefined

  stage(decision: Decision, note: Note): string {
    this.#confirmed = undefined
    const noteId = randomUUID()
    this.#staged.push({ noteId, decision, note })
    return noteId
  }

  /** False for a note that was never staged. */
  confirm(noteId: string): boolean {
    const staged = this.#staged.find((candidate) => candidate.noteId === noteId)
    if (!staged) return false
    this.#confirmed = staged
    this.#confirmedAt = performance.now()
    this.#onConfirmed?.()
    return true
  }

  /** The note that came with this outcome, if any did. */
  async sentWith(outcome: Outcome): Promise<{ noteId?: string; note?: Note }> {
    if (!this.#staged.some(({ decision }) => decision === outcome)) return {}
    if (performance.now() - this.#confirmedAt > CONFIRMATION_LASTS_MS) this.#confirmed = undefined
    if (!this.#confirmed) {
      const confirmation = new Promise<void>((resolve) => (this.#onConfirmed = resolve))
      await Promise.race([confirmation, sleep(CONFIRMATION_MS, undefined, { ref: false })])
    }
    return this.#confirmed?.decision === outcome ? this.#confirmed : {}
  }
}
