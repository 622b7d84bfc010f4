import type { Agent, ApprovalRequest, Context, Outcome, Session } from '@hashline/dsh-shared/host'
import { hasWords } from '../protocol.ts'
import type { Asker, Asks } from './asks.ts'
import { trackCalls } from './calls.ts'
import { callFingerprint, editFingerprint } from './fingerprint.ts'
import { Grant } from './grant.ts'
import { enforceHalts } from './halts.ts'
import { Outbox } from './outbox.ts'
import { previewCall } from './preview/preview.ts'
import { commentMessage, grantNotice } from './wording.ts'

interface AgentState {
  outbox: Outbox
  grant?: Grant
  /** Fingerprints of the calls that the person rejected, which no grant covers. */
  rejected: Set<string>
  /** Settles when the latest request has its outcome. */
  queue: Promise<unknown>
}

/** The turn is over, or the person has acted since they gave the grant. */
const GRANT_ENDING_EVENTS = ['turn/end', 'command/run', 'sandbox/mode', 'approval/policy']

/** Turns each decision, and the note staged with it, into what the agent does next. */
export function handleApprovals(ctx: Context, asks: Asks): void {
  const states = new WeakMap<Session, AgentState>()
  const halts = enforceHalts(ctx)
  const askerOf = trackCalls(ctx, (exec) => exec.agent && states.get(exec.agent.session)?.grant?.callStarted(exec))

  ctx.on(
    'approval/request',
    (request, next) => {
      // One at a time, so that a rejection also withdraws the requests of calls that run in parallel.
      const state = stateOf(request.agent)
      const outcome = state.queue.then(() => decide(state, request, next))
      state.queue = outcome.catch(() => {})
      return outcome
    },
    // DSH's web answerer does not delegate.
    { prepend: true },
  )

  ctx.on('session/event', (session, { type }) => {
    const state = states.get(session)
    if (type === 'step/end') state?.grant?.stepEnded()
    if (state && GRANT_ENDING_EVENTS.includes(type)) state.grant = undefined
  })

  ctx.on('agent/inbox/inserted', ({ agent, message }) => {
    const state = states.get(agent.session)
    if (state && message.source.kind === 'user' && !state.outbox.holds(message)) state.grant = undefined
  })

  function stateOf(agent: Agent): AgentState {
    let state = states.get(agent.session)
    if (!state) {
      state = { outbox: new Outbox(agent), rejected: new Set(), queue: Promise.resolve() }
      states.set(agent.session, state)
    }
    return state
  }

  async function decide(state: AgentState, request: ApprovalRequest, next: () => Promise<Outcome>): Promise<Outcome> {
    const { agent, toolName, signal } = request
    const asker = askerOf(request)
    const print = asker.exec && (await callFingerprint(ctx, asker.exec).catch(() => undefined))
    const isGranted = print !== undefined && (await isCoveredByGrant(state, asker, print))
    if (signal?.aborted || halts.isHalted(agent)) return 'cancelled'
    if (isGranted) return useGrant(state, toolName, asker)

    const { outcome, note, shown } = await asks.put(request, asker, next)
    const isCommented = note !== undefined && hasWords(note)
    if (outcome === 'rejected') {
      halts.begin(request, asker.exec, { stopsTurn: !isCommented })
      for (const known of [print, shown && editFingerprint(shown)]) if (known) state.rejected.add(known)
    }
    if (isCommented) {
      state.outbox.send(commentMessage(toolName, outcome, note))
      // Without a fingerprint, a repeat of this call could not be told from an adjusted one.
      state.grant = note.grantNext && asker.mode && print ? new Grant(toolName, asker.mode) : undefined
    }
    return outcome
  }

  async function isCoveredByGrant(state: AgentState, asker: Asker, print: string): Promise<boolean> {
    const { grant, rejected } = state
    if (!asker.exec || !grant?.covers(asker) || rejected.has(print)) return false
    const edit = editFingerprint(await previewCall(ctx, asker.exec, asker.mode))
    // The person may have written while the preview was being made.
    return state.grant === grant && !(edit && rejected.has(edit))
  }
}

function useGrant(state: AgentState, toolName: string, { mode }: Asker): Outcome {
  state.grant = undefined
  state.outbox.send(grantNotice(toolName, mode))
  return 'allowed-once'
}
