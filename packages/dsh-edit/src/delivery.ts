import {
  type Call,
  type EditResult,
  type Editor,
  HashlineError,
  inheritedRows,
  type InheritedRows,
  type Row,
  type ToolResult,
} from '@hashline/core'
import {
  type Context,
  doWithout,
  type Execution,
  logOf,
  readToolResult,
  type Session,
  type SessionEvent,
} from '@hashline/dsh-shared/host'

/** A result of ours that the model has not been sent yet. */
interface Pending {
  rows: readonly Row[]
  /** The result as the session's log now holds it. Undefined if that is not known, and then no row is taken back. */
  text?: string
  retract: (rows: readonly Row[]) => Promise<void>
}

interface SessionState {
  step?: string
  pending: Map<string, Pending>
  retractions: Promise<unknown>
  /** Of a fork: its log when it was loaded, until the rows in that are needed. */
  earlierLog?: readonly SessionEvent[]
  inherited?: InheritedRows
}

/** Follows what the model really gets, and when. The pruner, a hook or an abort can cut a result on its way. */
export class Delivery {
  readonly #ctx: Context
  readonly #editor: Pick<Editor, 'retract'>
  readonly #sessions = new WeakMap<Session, SessionState>()

  constructor(ctx: Context, editor: Pick<Editor, 'retract'>) {
    this.#ctx = ctx
    this.#editor = editor
    ctx.on('session/event', (session, event) => this.#follow(this.#stateOf(session), event))
    ctx.on('agent/created', ({ agent: { session } }) => {
      const { isSeeded, seedLength } = session.header
      if (isSeeded ?? seedLength) this.#stateOf(session).earlierLog = [...logOf(session)]
    })
  }

  /** What the model had in front of it when it wrote this call, once all that it was not sent is taken back. */
  async sightOf({ agent, parent }: Execution): Promise<Pick<Call, 'step' | 'inherited'>> {
    if (!agent) return {}
    const state = this.#stateOf(agent.session)
    await state.retractions
    if (state.earlierLog) state.inherited = inheritedRows(resultsIn(state.earlierLog))
    state.earlierLog = undefined
    // A program inside `run_code` has each result before it makes its next call.
    return { step: parent ? undefined : state.step, inherited: state.inherited }
  }

  /** Follows the rows of a call's result or refusal on their way to the model. */
  async watch(exec: Execution, call: Call, running: Promise<ToolResult & Partial<EditResult>>): Promise<ToolResult> {
    try {
      const result = await running
      this.#expect(exec, call, result.printedRows ?? result.rows)
      return result
    } catch (error) {
      if (error instanceof HashlineError) this.#expect(exec, call, error.rows)
      throw error
    }
  }

  /** These rows never reached the model. The call may have been aborted since. */
  takeBack(rows: readonly Row[], { fs, agent, step }: Call): Promise<void> {
    return this.#editor.retract(rows, { fs, agent, step })
  }

  #expect({ agent, parent, callId }: Execution, call: Call, rows: readonly Row[]): void {
    const state = agent && !parent ? this.#stateOf(agent.session) : undefined
    if (!state?.step || !rows.length) return
    // The log cannot tell apart results that share an id, so only rows in the last of them will count.
    const earlier = state.pending.get(callId)?.rows ?? []
    state.pending.set(callId, { rows: [...earlier, ...rows], retract: (lost) => this.takeBack(lost, call) })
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
    if (type !== 'tool/result' || !state.pending.size) return
    const result = readToolResult(data?.message)
    if (!result) return doWithout(this.#ctx, 'tell which rows were cut from a result', 'its results have a new shape')
    const pending = state.pending.get(result.callId)
    if (pending) pending.text = result.text
  }
}

/** The pruner logs a result again, cut short, and then the model may have had only that. */
function resultsIn(log: readonly SessionEvent[]): string[] {
  const results = log.flatMap(({ type, data }) => (type === 'tool/result' && readToolResult(data.message)) || [])
  return [...new Map(results.map(({ callId, text }) => [callId, text])).values()]
}

/** The model has answered, so the results are as it got them. */
function settle(state: SessionState): void {
  const results = [...state.pending.values()].filter(({ text }) => text !== undefined)
  state.pending.clear()
  // Whatever stands before a row's anchor, such as a diff's sign or an outline's span.
  const delivered = new Set(results.flatMap(({ text }) => text?.match(/\w{3}│[^\n]*/g) ?? []))
  const retractions = results.map(({ rows, retract }) =>
    retract(rows.filter(({ anchor, text }) => !delivered.has(`${anchor}│${text}`))),
  )
  state.retractions = Promise.allSettled([state.retractions, ...retractions]).then(() => undefined)
}
