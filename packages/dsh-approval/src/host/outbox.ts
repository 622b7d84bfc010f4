import { randomUUID } from 'node:crypto'
import type { Agent, UserMessage } from '@hashline/dsh-shared/host'

/**
 * Gets the person's words into one agent's transcript. DSH drops a waiting message when it shuts down,
 * or when a turn is stopped just as the message is picked up; such a message is put back.
 */
export class Outbox {
  readonly #agent: Agent
  readonly #undelivered = new Set<string>()
  readonly #pickedUp: UserMessage[] = []

  constructor(agent: Agent) {
    this.#agent = agent
    // On the agent's own context, which outlives this plugin at shutdown.
    agent.ctx.on('session/event', (session, { type }) => {
      if (session !== agent.session || type !== 'step/start') return
      for (const { id } of this.#pickedUp.splice(0)) this.#undelivered.delete(id)
    })
    agent.ctx.on('agent/inbox/discarded', (event) => {
      if (event.agent === agent) this.#putBack(event.message)
    })
    agent.ctx.on('agent/inbox/claimed', ({ message }) => {
      if (this.holds(message)) this.#pickedUp.push(message)
    })
    agent.ctx.on('agent/status', (event) => {
      if (event.agent !== agent || event.status !== 'idle') return
      for (const message of this.#pickedUp.splice(0)) this.#putBack(message)
    })
  }

  send(text: string): void {
    const id = randomUUID()
    this.#undelivered.add(id)
    // Later versions of DSH refuse to load a conversation whose user messages have any other source.
    this.#agent.inject({ id, role: 'user', content: [{ type: 'text', text }], source: { kind: 'user' } })
  }

  holds(message: UserMessage): boolean {
    return this.#undelivered.has(message.id)
  }

  #putBack(message: UserMessage): void {
    if (this.holds(message)) this.#agent.inject(message)
  }
}
