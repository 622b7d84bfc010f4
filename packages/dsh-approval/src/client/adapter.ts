// Where DSH versions differ in the browser. Each choice goes by shape, never by version number.

import type { AskIdentity, Decision } from '../protocol.ts'

export interface PendingAsk {
  /** Unique within this page. */
  key: string
  identity: AskIdentity
  /** The reason, by language. */
  displayReason?: Record<string, string>
  answer(decision: Decision): Promise<void>
}

type Fields = Omit<AskIdentity, 'sessionId'>

interface Interaction extends Partial<Fields> {
  kind: string
  key: string
  sessionId: string
  // Up to 0.1.1.
  payload?: Fields & { approvalId: string }
  respond?(result: object): Promise<{ accepted: boolean; reason?: string }>
  // From 0.1.2.
  displayReason?: Record<string, string>
  answer?(decision: Decision): Promise<void>
}

interface Owner {
  interactions?: Interaction[]
  pendingInteraction?: Interaction
}

/** Null for no approval, or one of a shape that is not known: DSH's own panel then takes it. */
export function selectAsk({ interactions, pendingInteraction }: Owner): PendingAsk | null {
  const found = (interactions ?? [pendingInteraction]).find((interaction) => interaction?.kind === 'approval')
  if (!found) return null
  const { key, sessionId, payload, displayReason } = found
  const { toolName, callId, reason } = payload ?? found
  if (typeof key !== 'string' || typeof sessionId !== 'string' || typeof toolName !== 'string') return null
  const ask = { key, identity: { sessionId, toolName, callId, reason }, displayReason }

  if (found.answer) return { ...ask, answer: found.answer.bind(found) }
  const respond = found.respond?.bind(found)
  if (!respond || !payload) return null
  return {
    ...ask,
    async answer(outcome) {
      const receipt = await respond({ ok: true, value: { sessionId, approvalId: payload.approvalId, outcome } })
      if (!receipt.accepted) throw new Error(`DSH refused the answer: ${receipt.reason}`)
    },
  }
}
