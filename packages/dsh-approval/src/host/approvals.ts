import {
  type Agent,
  type ApprovalRequest,
  type Context,
  type Outcome,
  questionIn,
  rootOf,
  type Session,
  trackCalls,
  type UserMessage,
} from '@hashline/dsh-shared/host'
import { hasWords } from '../protocol.ts'
import type { Answer, Asker, Asks } from './asks.ts'
import { type CallFacts, factsOf } from './call-facts.ts'
import { Grant } from './grant.ts'
import { enforceHalts } from './halts.ts'
import type { Holds } from './holds.ts'
import { isFromPerson, notice, personsMessage } from './messages.ts'
import { leftWaiting, Outbox } from './outbox.ts'
import type { Pauses } from './pauses.ts'
import { Rejections } from './rejections.ts'
import type { Relay } from './relay.ts'
import type { Reviews } from './review/reviews.ts'
import { hasReadOnlyPage } from './sub-agents.ts'
import { commentMessage, grantLine, grantNotice, stopNotice, subAgentCall } from './wording.ts'

interface AgentState {
  outbox: Outbox
  grant?: Grant
  /** No grant covers these. Those of a sub-agent are kept with its conversation's agent. */
  rejections: Rejections
  /** Settles when the latest request has its outcome. */
  queue: Promise<unknown>
}

interface Parts {
  asks: Asks
  holds: Holds
  pauses: Pauses
  relay: Relay
  reviews: Reviews
}

/** The turn is over, or the person has acted since they gave the grant. */
const GRANT_ENDING_EVENTS = ['turn/end', 'command/run', 'sandbox/mode', 'approval/policy']

/** Turns each decision, and the note staged with it, into what the agent does next. */
export function handleApprovals(ctx: Context, { asks, holds, pauses, relay, reviews }: Parts): void {
  const states = new WeakMap<Session, AgentState>()
  const halts = enforceHalts(ctx)
  const callBehind = trackCalls(ctx, (exec) => exec.agent && states.get(exec.agent.session)?.grant?.callStarted(exec))

  ctx.on(
    'approval/request',
    (request, next) => {
      // One at a time, so that a rejection also withdraws the requests of calls that run in parallel.
      const state = stateOf(request.agent)
      const outcome = state.queue.then(() => decide(request, next))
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
    if (state && isFromPerson(message)) state.grant = undefined
  })

  ctx.on('agent/created', ({ agent }) => {
    if (leftWaiting(agent).length) stateOf(agent)
  })

  function stateOf(agent: Agent): AgentState {
    let state = states.get(agent.session)
    if (!state) {
      state = { outbox: new Outbox(ctx, agent), rejections: new Rejections(), queue: Promise.resolve() }
      states.set(agent.session, state)
    }
    return state
  }

  function askerOf(request: ApprovalRequest): Asker {
    const call = callBehind(request)
    const question = call && questionIn(call, request)
    return { agent: request.agent, exec: call?.exec, question, mode: question?.isJoined ? undefined : question?.mode }
  }

  const conversationOf = (agent: Agent) => stateOf(rootOf(ctx, agent) ?? agent)

  async function decide(sent: ApprovalRequest, next: () => Promise<Outcome>): Promise<Outcome> {
    const { request, asker, isAgreed } = await reviews.consider(sent, askerOf(sent))
    const { agent } = asker
    // Begun now, while the files are as the person will be shown them.
    const facts = asker.exec ? factsOf(ctx, asker.exec) : Promise.resolve({ name: request.toolName, files: [] })
    const isGranted = await isCoveredByGrant(asker, facts)
    const isStopped = halts.isHalted(agent) || pauses.isPaused(agent) || pauses.isOvertaken(agent)
    if (request.signal?.aborted || isStopped) return 'cancelled'
    if (isAgreed) return 'allowed-once'
    if (isGranted) return useGrant(asker, await facts)
    if (hasReadOnlyPage(request.agent)) return relay.ask(request, asker)

    const answer = await asks.put(request, asker, next)
    reviews.noteAnswer(request, asker, answer)
    actOn(answer, request, asker, await facts)
    return answer.outcome
  }

  function actOn({ outcome, note }: Answer, request: ApprovalRequest, asker: Asker, facts: CallFacts): void {
    const { agent } = asker
    const state = stateOf(agent)
    const conversation = conversationOf(agent)
    const isCommented = note !== undefined && hasWords(note)
    const tellConversation = (message: (call: string) => UserMessage) => {
      if (conversation !== state) conversation.outbox.record(message(subAgentCall(facts.name)))
    }

    if (outcome === 'rejected' || note?.unticked.length) conversation.rejections.add(facts)
    if (outcome === 'rejected') halts.begin(request, asker, { stopsTurn: !isCommented })
    if (isCommented) {
      const comment = (call: string) => personsMessage(commentMessage(call, outcome, note))
      state.outbox.send(comment(facts.name))
      tellConversation(comment)
      // Without a fingerprint, a repeat of this call could not be told from an adjusted one.
      const canGrant = note.grantNext && facts.fingerprint !== undefined && facts.files !== undefined
      state.grant = canGrant && asker.mode ? new Grant(request.toolName, asker.mode) : undefined
    } else if (outcome === 'rejected') {
      holds.begin(agent)
      tellConversation((call) => notice(agent.session, stopNotice(call)))
    }
  }

  async function isCoveredByGrant(asker: Asker, facts: Promise<CallFacts>): Promise<boolean> {
    const { agent } = asker
    const state = stateOf(agent)
    const { grant } = state
    if (asker.isReviewed || !grant?.covers(asker)) return false
    // The person may have written while the facts were being gathered.
    return !conversationOf(agent).rejections.mayRepeat(await facts) && state.grant === grant
  }

  function useGrant({ agent, mode }: Asker, { name }: CallFacts): Outcome {
    const state = stateOf(agent)
    state.grant = undefined
    state.outbox.send(notice(agent.session, grantNotice(name, mode), grantLine(name)))
    return 'allowed-once'
  }
}
