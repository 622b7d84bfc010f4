import {
  type Agent,
  type Context,
  hasInbox,
  isFinalReply,
  logOf,
  optional,
  type UserMessage,
} from '@hashline/dsh-shared/host'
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
  /** The ids of those that are not worth a step of their own. */
  readonly #records = new Set<string>()

  constructor(ctx: Context, agent: Agent) {
    this.#agent = agent
    this.#ctx = ctx
    // On the agent's own context, which outlives this plugin at shutdown.
    agent.ctx.on('session/event', (session, event) => {
      if (session !== agent.session) return
      if (event.type === 'user/message') this.#undelivered.delete(event.data.id ?? '')
      // Before DSH looks in the inbox for a reason to go on. It takes no event while it announces one.
      if (isFinalReply(event)) queueMicrotask(() => this.#transcribe(this.#records))
    })
    agent.ctx.on('agent/inbox/discarded', ({ message }) => this.#queueIfUndelivered(message))
    agent.ctx.on('agent/status', (event) => event.agent === agent && this.#transcribeIfIdle())
    for (const message of leftWaiting(agent)) this.#undelivered.set(message.id, message)
    this.#transcribeIfIdle()
  }

  send(message: UserMessage): void {
    this.#undelivered.set(message.id, message)
    this.#transcribeIfIdle()
    this.#queueIfUndelivered(message)
  }

  /** The agent reads it in its next step, but takes none for its sake. */
  record(message: UserMessage): void {
    this.#undelivered.set(message.id, message)
    this.#records.add(message.id)
    this.#transcribeIfIdle()
    const latest = logOf(this.#agent.session).findLast(({ type }) => type.startsWith('step/'))
    if (latest?.type !== 'step/start') this.#transcribe(this.#records)
    this.#queueIfUndelivered(message)
  }

  /** Tried last, since the page shows a message twice for a moment when it goes from the inbox to the transcript. */
  #queueIfUndelivered(message: UserMessage): void {
    if (!this.#undelivered.has(message.id)) return
    try {
      this.#agent.inject(message)
    } catch {
      // Later hosts throw AGENT_CLOSED once they begin to shut down, and the turn's end may come too late to be stored.
      optional(this.#ctx, 'keep a comment through a shutdown', () => this.#agent.inbox.append('next-step', message))
    }
  }

  #transcribeIfIdle(): void {
    if (this.#agent.status === 'idle') this.#transcribe(this.#undelivered.keys())
  }

  #transcribe(ids: Iterable<string>): void {
    const { session, inbox } = this.#agent
    const messages = [...ids].flatMap((id) => this.#undelivered.get(id) ?? [])
    this.#records.clear()
    if (!messages.length) return
    optional(this.#ctx, 'write a comment to a stopped conversation', () => {
      if (!hasInbox(this.#agent)) throw new Error('its inbox has an unknown shape')
      for (const message of messages) {
        session.append('user/message', message, { surfaceOp: 'append' })
        this.#undelivered.delete(message.id)
        inbox.remove(message.id)
      }
    })
  }
}
