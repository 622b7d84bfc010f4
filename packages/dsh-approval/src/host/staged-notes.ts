import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Outcome } from '@hashline/dsh-shared/host'
import type { Decision, Note } from '../protocol.ts'

/** How long a decision waits for a tab to say that it was the one to send it. */
const CONFIRMATION_MS = 5000

interface Staged {
  noteId: string
  decision: Decision
  note: Note
}

/** The notes lodged for one ask. DSH's decision says nothing of who sent it, so a note counts only once confirmed. */
export class StagedNotes {
  readonly #staged: Staged[] = []
  readonly #confirmed = Promise.withResolvers<Staged>()

  stage(decision: Decision, note: Note): string {
    const noteId = randomUUID()
    this.#staged.push({ noteId, decision, note })
    return noteId
  }

  /** False for a note that was never staged. */
  confirm(noteId: string): boolean {
    const staged = this.#staged.find((candidate) => candidate.noteId === noteId)
    if (staged) this.#confirmed.resolve(staged)
    return staged !== undefined
  }

  /** The note that came with this outcome, if any did. */
  async sentWith(outcome: Outcome): Promise<{ noteId?: string; note?: Note }> {
    if (!this.#staged.some(({ decision }) => decision === outcome)) return {}
    const confirmed = await Promise.race([this.#confirmed.promise, sleep(CONFIRMATION_MS, undefined, { ref: false })])
    return confirmed?.decision === outcome ? confirmed : {}
  }
}
