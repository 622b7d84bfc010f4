import type { Row } from '@hashline/core'
import type { Context, Execution, Session, SessionEvent } from '@hashline/dsh-shared/host'

/** A result of ours that the model has not been sent yet. */
interface Pending {
  rows: readonly Row[]
  /** The result as the session's log now holds it. */
  text: string
  retract: (rows: readonly Row[]) => Promise<void>
}

interface SessionState {
  step?: string
  pending: Map<string, Pending>
  retractions: Promise<unknown>
}

/** Follows what the model really gets, and when. The pruner, a hook or an abort can cut a result on its way. */
export class Delivery {
  readonly #sessions = new WeakMap<Session, SessionState>()

  constructor(ctx: Context) {
    ctx.on('session/event', (session, event) => this.#follow(this.#stateOf(session), event))
  }

  /** Names the step in which the model wrote this call, once all that it was not sent is taken back. */
  async stepOf({ agent, parent }: Execution): Promise<string | undefined> {
    if (!agent) return undefined
    const state = this.#stateOf(agent.session)
    await state.retractions
    // A program inside `run_code` has each result before it makes its next call.
    return parent ? undefined : state.step
  }

  expect({ agent, parent, callId }: Execution, rows: readonly Row[], retract: Pending['retract']): void {
    const state = agent && !parent ? this.#stateOf(agent.session) : undefined
    if (!state?.step || !rows.length) return
    // The log cannot tell apart results that share an id, so only rows in the last of them will count.
    const earlier = state.pending.get(callId)?.rows ?? []
    state.pending.set(callId, { rows: [...earlier, ...rows], text: '', retract })
  }

  #stateOf(session: Session): SessionState {
    const state = this.#sessions.get(session) ?? { pending: new Map(), retractions: Promise.resolve() }
    this.#sessions.set(session, state)
    return state
  }

  #follow(state: SessionState, { type, data }: SessionEvent): void {
    if (type === 'step/start') state.step = String(Math.random())
    if (type === 'step/end') state.step = undefined
    if (type === 'assistant/message') settle(state)
    if (type !== 'tool/result') return
    const message = data.message as { source?: { callId?: string }; content?: { content?: { text?: string }[] }[] }
    const pending = state.pending.get(message?.source?.callId ?? '')
    const blocks = message?.content?.flatMap((result) => result.content ?? []) ?? []
    if (pending) pending.text = blocks.map(({ text = '' }) => text).join('\n')
  }
}

/** The model has answered, so the results are as it got them. */
function settle(state: SessionState): void {
  const results = [...state.pending.values()]
  state.pending.clear()
  const lines = results.flatMap(({ text }) => text.split('\n'))
  const delivered = new Set(lines.map((line) => line.replace(/^[ +]/, '')))
  const retractions = results.map(({ rows, retract }) =>
    retract(rows.filter(({ anchor, text }) => !delivered.has(`${anchor}│${text}`))),
  )
  state.retractions = Promise.allSettled([state.retractions, ...retractions]).then(() => undefined)
}
