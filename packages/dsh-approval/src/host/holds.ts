import {
  type Agent,
  type Context,
  doWithout,
  type Execution,
  hasInbox,
  rootOf,
  type UserMessage,
} from '@hashline/dsh-shared/host'
import { unlessAborted } from './abort.ts'
import { isOutgoing } from './messages.ts'

interface HeldConversation {
  /** The ids of the messages that waited when the person said stop, and of those among them that wait for a turn. */
  earlier: Set<string>
  queued: Set<string>
  ended: PromiseWithResolvers<void>
}

/**
 * Keeps a conversation still after a plain Reject, until the person writes. Whatever would wake its agent waits in the
 * inbox, and the calls of its sub-agents wait too.
 */
export class Holds {
  readonly #ctx: Context
  readonly #holds = new WeakMap<Agent, HeldConversation>()

  constructor(ctx: Context) {
    this.#ctx = ctx
    this.#enforce()
  }

  begin(agent: Agent): void {
    const root = rootOf(this.#ctx, agent)
    if (!root || this.#holds.has(root)) return
    if (!hasInbox(root))
      return doWithout(this.#ctx, 'keep news from waking a stopped agent', 'its inbox has an unknown shape')
    const { nextStep, nextTurn } = root.inbox
    this.#holds.set(root, {
      earlier: idsOf([...nextStep, ...nextTurn]),
      queued: idsOf(nextTurn.filter(isFromPerson)),
      ended: Promise.withResolvers(),
    })
  }

  isHeld(agent: Agent): boolean {
    return this.#holdOf(agent) !== undefined
  }

  /** Resolves when the call may go on, or has been aborted. */
  async pause({ agent, signal }: Execution): Promise<void> {
    const hold = agent && this.#holdOf(agent)
    if (hold) await unlessAborted(hold.ended.promise, signal, undefined)
  }

  #enforce(): void {
    const ctx = this.#ctx
    ctx.on(
      'tools/execute',
      async (exec, next) => {
        await this.pause(exec)
        return next()
      },
      { prepend: true },
    )

    // No plugin can keep a turn from opening, so it is ended before its first step.
    ctx.on(
      'agent/pre-step',
      async ({ agent, messages }, next) => {
        const hold = this.#holds.get(agent)
        if (!hold) return next()
        for (const message of messages.toReversed()) {
          agent.inbox.prepend(hold.queued.has(message.id) ? 'next-turn' : 'next-step', message)
        }
        return { kind: 'reject' }
      },
      { prepend: true },
    )

    ctx.on('agent/inbox/inserted', ({ agent, message }) => {
      const root = rootOf(ctx, agent)
      const hold = root && this.#holds.get(root)
      if (!hold || hold.earlier.has(message.id) || !isGoAhead(message, agent === root)) return
      this.#holds.delete(root)
      if (agent === root) putFirst(root, message)
      hold.ended.resolve()
    })
  }

  #holdOf(agent: Agent): HeldConversation | undefined {
    const root = rootOf(this.#ctx, agent)
    return root && this.#holds.get(root)
  }
}

const idsOf = (messages: readonly UserMessage[]) => new Set(messages.map(({ id }) => id))

export const isFromPerson = (message: UserMessage): boolean => message.source.kind === 'user' && !isOutgoing(message)

function isGoAhead(message: UserMessage, isToRoot: boolean): boolean {
  // A sub-agent's task comes as a user's message too, but not from a page.
  if (!isToRoot) return message.source.rpcId !== undefined
  // The stop disarmed any goal, so a new round means that the person resumed it.
  return isFromPerson(message) || message.source.kind === 'goal'
}

/** News that came meanwhile joins the message's turn, and what the person had queued follows it. */
function putFirst({ inbox }: Agent, first: UserMessage): void {
  for (const message of inbox.nextTurn.filter(({ id }) => id !== first.id)) {
    inbox.remove(message.id)
    inbox.append(isFromPerson(message) ? 'next-turn' : 'next-step', message)
  }
}
