import {
  type Agent,
  type Context,
  doWithout,
  hasInbox,
  type InboxList,
  optional,
  rootOf,
  type UserMessage,
} from '@hashline/dsh-shared/host'
import { holdMarker, isFromPerson, isHoldMarker, isOutgoing } from './messages.ts'
import { wakeForMissedMessages } from './missed-messages.ts'
import type { Pauses } from './pauses.ts'

interface Hold {
  /** The ids of the messages that waited when the person said stop, and of those among them that wait for a turn. */
  earlier: Set<string>
  queued: Set<string>
  /** The person's next message, if it came while a turn had the marker and the news out of the inbox. */
  goAhead?: UserMessage
  stopKeeping(): void
}

/**
 * Keeps a conversation's agent still after a plain Reject, until the person writes. Whatever would wake it waits in its
 * inbox, beside a marker. DSH stores the inbox, so the marker brings the hold back after a restart.
 */
export class Holds {
  readonly #ctx: Context
  readonly #pauses: Pauses
  readonly #holds = new WeakMap<Agent, Hold>()

  constructor(ctx: Context, pauses: Pauses) {
    this.#ctx = ctx
    this.#pauses = pauses
    ctx.on('agent/created', ({ agent }) => {
      if (hasInbox(agent) && agent.inbox.nextStep.some(isHoldMarker)) this.#hold(agent)
    })

    // No plugin can keep a turn from opening, so it is ended before its first step.
    ctx.on(
      'agent/pre-step',
      async ({ agent, messages, signal }, next) => {
        const hold = this.#holds.get(agent)
        if (!hold) return next()
        for (const message of messages.toReversed()) agent.inbox.prepend(listOf(message, hold), message)
        if (hold.goAhead) this.#end(agent, hold, hold.goAhead)
        wakeForMissedMessages(agent, signal, () => !this.#holds.has(agent))
        return { kind: 'reject' }
      },
      { prepend: true },
    )

    ctx.on('agent/inbox/inserted', ({ agent, message }) => {
      const hold = this.#holds.get(agent)
      if (!hold || hold.earlier.has(message.id) || !isGoAhead(message)) return
      if (agent.status === 'running' && !agent.inbox.nextStep.some(isHoldMarker)) hold.goAhead ??= message
      else this.#end(agent, hold, message)
    })
  }

  begin(agent: Agent): void {
    const root = rootOf(this.#ctx, agent)
    if (!root) return
    if (!hasInbox(root))
      return doWithout(this.#ctx, 'keep news from waking a stopped agent', 'its inbox has an unknown shape')
    if (this.#holds.has(root)) return this.#pauses.begin(root)
    this.#hold(root)
    root.inbox.prepend('next-step', holdMarker(root.session))
  }

  #hold(root: Agent): void {
    const { nextStep, nextTurn } = root.inbox
    const hold: Hold = {
      earlier: idsOf([...nextStep, ...nextTurn]),
      queued: idsOf(nextTurn.filter(isFromPerson)),
      stopKeeping: keepThroughShutdown(this.#ctx, root, (message) => listOf(message, hold)),
    }
    this.#holds.set(root, hold)
    this.#pauses.begin(root)
  }

  /** News that came meanwhile joins the turn of the person's message, and what they had queued follows it. */
  #end(root: Agent, hold: Hold, goAhead: UserMessage): void {
    const { inbox } = root
    this.#holds.delete(root)
    hold.stopKeeping()
    for (const { id } of inbox.nextStep.filter(isHoldMarker)) inbox.remove(id)
    for (const message of inbox.nextTurn.filter(({ id }) => id !== goAhead.id)) {
      inbox.remove(message.id)
      inbox.append(isFromPerson(message) ? 'next-turn' : 'next-step', message)
    }
    this.#pauses.endOnceAnswered(root, goAhead)
  }
}

/**
 * DSH empties an inbox when it shuts down. That is told from the person's removal of a message by the marker, which is
 * the first to go and which no page shows. Returns the way to stop.
 */
function keepThroughShutdown(ctx: Context, agent: Agent, listFor: (message: UserMessage) => InboxList): () => void {
  let isEmptying = false
  // On the agent's own context, which outlives this plugin at shutdown.
  return agent.ctx.on('agent/inbox/discarded', ({ agent: owner, message }) => {
    if (owner !== agent) return
    if (isHoldMarker(message)) {
      isEmptying = true
      queueMicrotask(() => (isEmptying = false))
    }
    if (!isEmptying || isOutgoing(message)) return
    optional(ctx, 'keep waiting messages through a shutdown', () => agent.inbox.append(listFor(message), message))
  })
}

const idsOf = (messages: readonly UserMessage[]) => new Set(messages.map(({ id }) => id))

const listOf = ({ id }: UserMessage, { queued }: Hold): InboxList => (queued.has(id) ? 'next-turn' : 'next-step')

/** The stop disarmed any goal, so a new round means that the person resumed it. */
const isGoAhead = (message: UserMessage) => isFromPerson(message) || message.source.kind === 'goal'
