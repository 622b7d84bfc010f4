import { randomUUID } from 'node:crypto'
import { setImmediate } from 'node:timers/promises'
import type { Agent, ApprovalRequest, Execution, Outcome, Question } from '@hashline/dsh-shared/host'
import type { AskIdentity, Fate, Note, Preview } from '../protocol.ts'
import { unlessAborted } from './abort.ts'
import type { CallPreview } from './preview/preview.ts'
import { StagedNotes } from './staged-notes.ts'

/** The call behind a request for approval, as far as it is known. */
export interface Asker {
  /** For a sub-agent's call, this need not be the agent in whose conversation the request is shown. */
  agent: Agent
  exec?: Execution
  question?: Question
  /** The sandbox mode, if this is the tool's own request to escalate. */
  mode?: string
  /** Review mode applies to the call, so nothing lets it run unseen. */
  isReviewed?: boolean
}

/** A request for approval that the person has in front of them. */
export interface Ask extends Asker {
  id: string
  request: ApprovalRequest
  preview?: Promise<CallPreview>
  /** The preview, once a panel has been sent it. */
  shown?: CallPreview
  notes: StagedNotes
  /** As any tab last lodged them. */
  unticked: string[]
}

export interface Answer {
  outcome: Outcome
  /** The note that came with this very decision. */
  note?: Note
  shown?: Preview
}

interface Ending {
  outcome: Outcome
  noteId?: string
}

const MAX_REMEMBERED_ENDINGS = 1000

export class Asks {
  readonly #open = new Map<string, Ask>()
  readonly #endings = new Map<string, Ending>()

  /** Holds the ask open for the panel until DSH has an outcome. */
  async put(request: ApprovalRequest, asker: Asker, answer: () => Promise<Outcome>): Promise<Answer> {
    const ask: Ask = { ...asker, id: randomUUID(), request, notes: new StagedNotes(), unticked: [] }
    this.#open.set(ask.id, ask)
    try {
      const answered = answer().then((outcome) => settle(ask, outcome))
      const { outcome, noteId, note } = await unlessAborted(answered, request.signal, { outcome: 'cancelled' })
      this.#remember(ask.id, { outcome, noteId })
      return { outcome, note, shown: ask.shown }
    } finally {
      this.#open.delete(ask.id)
    }
  }

  /** Vouches for the note, if one is named, and tells what became of the ask. */
  async conclude(id: string, noteId: string | undefined): Promise<Fate> {
    if (noteId !== undefined && this.#open.get(id)?.notes.confirm(noteId)) await setImmediate()
    if (this.#open.has(id)) return 'waiting'
    const ending = this.#endings.get(id)
    if (!ending) return 'unknown'
    if (ending.outcome === 'cancelled' || ending.outcome === 'unavailable') return 'withdrawn'
    return noteId !== undefined && noteId === ending.noteId ? 'delivered' : 'answered'
  }

  get(id: string): Ask | undefined {
    return this.#open.get(id)
  }

  find({ sessionId, toolName, callId, reason }: AskIdentity): Ask | undefined {
    return this.#open
      .values()
      .find(
        ({ request }) =>
          request.agent.session.header.id === sessionId &&
          request.toolName === toolName &&
          request.callId === callId &&
          request.reason === reason,
      )
  }

  #remember(id: string, ending: Ending): void {
    this.#endings.set(id, ending)
    const [oldest] = this.#endings.keys()
    if (this.#endings.size > MAX_REMEMBERED_ENDINGS) this.#endings.delete(oldest!)
  }
}

/** Finds the note of an outcome, and holds an allowed call to what was shown and ticked. */
async function settle(ask: Ask, outcome: Outcome): Promise<Ending & { note?: Note }> {
  const sent = await ask.notes.sentWith(outcome)
  const changes = outcome === 'allowed-once' ? ask.shown?.changes : undefined
  const isHeld = !changes || (await changes.allow((sent.note ?? ask).unticked).catch(() => false))
  return isHeld ? { outcome, ...sent } : { outcome: 'cancelled' }
}
