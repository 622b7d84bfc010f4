import { type Agent, type Context, hasInbox, optional, type UserMessage } from '@hashline/dsh-shared/host'
import { isOutgoing } from './messages.ts'

/** The messages that were still in an agent's inbox when DSH last ended, as after a crash. */
export const leftWaiting = (agent: Agent): UserMessage[] =>
  hasInbox(agent) ? agent.inbox.nextStep.filter(isOutgoing) : []

/**
 * Gets messages into one agent's transcript. The next step takes them from the inbox. If none comes, they are written
 * to the transcript directly, since DSH empties the inbox when it shuts down and shows it only while the agent is loaded.
 */
export class Outbox {
  readonly #agent: Agent
  readonly #ctx: Context
  readonly #undelivered = new Map<string, UserMessage>()

  constructor(ctx: Context, agent: Agent) {
    this.#agent = agent
    this.#ctx = ctx
    // On the agent's own context, which outlives this plugin at shutdown.
    agent.ctx.on('session/event', (session, { type, data }) => {
      if (session === agent.session && type === 'user/message') this.#undelivered.delete(data.id ?? '')
    })
    agent.ctx.on('agent/inbox/discarded', ({ message }) => {
      if (this.#undelivered.has(message.id)) this.#queue(message)
    })
    agent.ctx.on('agent/status', (event) => event.agent === agent && this.#transcribe())
    for (const message of leftWaiting(agent)) this.#undelivered.set(message.id, message)
    this.#transcribe()
  }

  /** For the agent's next step. */
  send(message: UserMessage): void {
    this.#undelivered.set(message.id, message)
    this.#queue(message)
    this.#transcribe()
  }

  /** For the record, once the agent's turn is over. It causes no further step. */
  record(message: UserMessage): void {
    this.#undelivered.set(message.id, message)
    this.#transcribe()
  }

  #queue(message: UserMessage): void {
    try {
      this.#agent.inject(message)
    } catch {
      // Later hosts throw AGENT_CLOSED once they begin to shut down, and the turn's end may come too late to be stored.
      optional(this.#ctx, 'keep a comment through a shutdown', () => this.#agent.inbox.append('next-step', message))
    }
  }

  #transcribe(): void {
    const { status, session, inbox } = this.#agent
    if (status !== 'idle' || !this.#undelivered.size) return
    optional(this.#ctx, 'write a comment to a stopped conversation', () => {
      if (!hasInbox(this.#agent)) throw new Error('its inbox has an unknown shape')
      for (const [id, message] of this.#undelivered) {
        session.append('user/message', message, { surfaceOp: 'append' })
        this.#undelivered.delete(id)
        inbox.remove(id)
      }
    })
  }
}
