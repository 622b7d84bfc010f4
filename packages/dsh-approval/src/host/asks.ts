import { randomUUID } from 'node:crypto'
import type { ApprovalRequest, Execution, Outcome } from '@hashline/dsh-shared/host'
import type { AskIdentity, Note, Preview } from '../protocol.ts'

/** The call behind a request for approval, as far as it is known. */
export interface Asker {
  exec?: Execution
  /** The sandbox mode, if this is the tool's own request to escalate. */
  mode?: string
}

/** A request for approval that the person has in front of them. */
export interface Ask extends Asker {
  id: string
  request: ApprovalRequest
  preview?: Promise<Preview>
  /** The preview, once a panel has been sent it. */
  shown?: Preview
  notes: Partial<Record<Outcome, Note>>
}

export class Asks {
  readonly #open = new Map<string, Ask>()

  /** Holds the ask open for the panel until DSH has an outcome. Only a note staged for that outcome is returned. */
  async put(request: ApprovalRequest, asker: Asker, answer: () => Promise<Outcome>) {
    const ask: Ask = { ...asker, id: randomUUID(), request, notes: {} }
    this.#open.set(ask.id, ask)
    try {
      const outcome = await unlessAborted(answer(), request.signal)
      return { outcome, note: ask.notes[outcome], shown: ask.shown }
    } finally {
      this.#open.delete(ask.id)
    }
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
}

/** DSH gives up on an aborted request whether or not its answerer does. */
function unlessAborted(answer: Promise<Outcome>, signal: AbortSignal | undefined): Promise<Outcome> {
  const { promise: aborted, resolve } = Promise.withResolvers<Outcome>()
  const cancel = () => resolve('cancelled')
  signal?.addEventListener('abort', cancel)
  return Promise.race([answer, aborted]).finally(() => signal?.removeEventListener('abort', cancel))
}
