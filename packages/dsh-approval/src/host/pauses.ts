import { EventEmitter, once } from 'node:events'
import { type Agent, type Context, type Execution, parentOf, rootOf, type UserMessage } from '@hashline/dsh-shared/host'
import type { PausedSubAgent } from '../protocol.ts'
import { plainName } from './call-facts.ts'
import { notice } from './messages.ts'
import { labelOf } from './sub-agents.ts'
import { pausedNotice } from './wording.ts'

interface Pause {
  /** The id of the person's next message, once they have sent it. */
  goAhead?: string
  /** The sub-agents that have been written to or started since. */
  exempt: WeakSet<Agent>
}

/**
 * Makes the calls in a conversation wait after a plain Reject. Those of its sub-agents wait until its agent has read
 * the person's next message, and has had one step in which to interrupt them.
 */
export class Pauses {
  readonly #ctx: Context
  /** By the conversation's own agent. */
  readonly #pauses = new WeakMap<Agent, Pause>()
  /** The id of the message that let a sub-agent go on. */
  readonly #letGoBy = new WeakMap<Agent, string>()
  readonly #running = new Set<Agent>()
  readonly #waiting = new Set<Execution>()
  readonly #changes = new EventEmitter().setMaxListeners(0)

  constructor(ctx: Context) {
    this.#ctx = ctx
    ctx.on(
      'tools/execute',
      async (exec, next) => {
        // The step would never end.
        if (exec.agent && exec.name === 'wait_agent') this.#endIfAnswered(exec.agent)
        await this.wait(exec)
        return next()
      },
      { prepend: true },
    )
    ctx.on(
      'agent/pre-step',
      ({ agent, step, messages }, next) => {
        if (step > 1) this.#endIfAnswered(agent, messages)
        return next()
      },
      { prepend: true },
    )
    ctx.on('agent/turn-stopping', async ({ agent }) => this.#endIfAnswered(agent))
    ctx.on('agent/status', ({ agent, status }) => {
      if (status === 'running') this.#running.add(agent)
      else this.#running.delete(agent)
    })
    ctx.on('agent/created', ({ agent }) => {
      const pause = this.#pauseOver(agent)
      if (pause?.goAhead) pause.exempt.add(agent)
    })
    ctx.on('agent/inbox/inserted', ({ agent, message }) => this.#letGoIfAddressed(agent, message))
  }

  begin(root: Agent): void {
    this.#pauses.set(root, { exempt: new WeakSet() })
  }

  endOnceAnswered(root: Agent, goAhead: UserMessage): void {
    this.#pauses.get(root)!.goAhead = goAhead.id
    const paused = this.listIn(root)
    if (paused.length) root.inbox.append('next-step', notice(root.session, pausedNotice(paused)))
  }

  isPaused(agent: Agent): boolean {
    const pause = this.#pauseOver(agent)
    if (!pause) return false
    if (this.#pauses.has(agent)) return pause.goAhead === undefined
    for (let each: Agent | undefined = agent; each; each = parentOf(this.#ctx, each)) {
      if (pause.exempt.has(each)) return false
    }
    return true
  }

  /** Resolves when the call may go on, or has been aborted. Rejects if a message has overtaken it. */
  async wait(exec: Execution): Promise<void> {
    const { agent, signal } = exec
    if (!agent) return
    this.#waiting.add(exec)
    while (this.isPaused(agent) && !signal?.aborted) await once(this.#changes, 'change', { signal }).catch(() => {})
    this.#waiting.delete(exec)
    if (this.isOvertaken(agent)) throw new Error('not run, because you have a new message. Read it first.')
  }

  /** Whether a sub-agent has yet to read the message that let it go on. */
  isOvertaken(agent: Agent): boolean {
    const id = this.#letGoBy.get(agent)
    return id !== undefined && agent.inbox.nextStep.some((message) => message.id === id)
  }

  /** The sub-agents of a conversation that were at work, and are paused. */
  listIn(root: Agent): PausedSubAgent[] {
    return this.#pausedUnder(root).map((agent) => ({
      id: agent.session.header.id,
      label: labelOf(agent),
      calls: [...this.#waiting].filter((exec) => exec.agent === agent).map(plainName),
    }))
  }

  stopAllIn(root: Agent): void {
    for (const agent of this.#pausedUnder(root)) agent.cancel({ kind: 'user' }, { keepInbox: true })
  }

  #pausedUnder(root: Agent): Agent[] {
    const isPausedUnder = (agent: Agent) => agent !== root && rootOf(this.#ctx, agent) === root && this.isPaused(agent)
    return [...this.#running].filter(isPausedUnder)
  }

  #pauseOver(agent: Agent): Pause | undefined {
    const root = rootOf(this.#ctx, agent)
    return root && this.#pauses.get(root)
  }

  #endIfAnswered(agent: Agent, unread: readonly UserMessage[] = []): void {
    const goAhead = this.#pauses.get(agent)?.goAhead
    if (!goAhead) return
    const { nextStep, nextTurn } = agent.inbox
    if ([...unread, ...nextStep, ...nextTurn].some(({ id }) => id === goAhead)) return
    this.#pauses.delete(agent)
    this.#changes.emit('change')
  }

  /** A sub-agent that the person writes to goes on alone. So does one that an agent writes to after the person has. */
  #letGoIfAddressed(agent: Agent, message: UserMessage): void {
    const pause = this.#pauseOver(agent)
    const { rpcId, form } = message.source
    const isAddressed = rpcId !== undefined || (pause?.goAhead !== undefined && form === 'relay')
    if (!pause || !isAddressed || this.#pauses.has(agent) || !this.isPaused(agent)) return
    pause.exempt.add(agent)
    if (agent.status !== 'running') return
    // Queued, it would be read only after all the rest of the sub-agent's turn.
    agent.inbox.remove(message.id)
    agent.inbox.append('next-step', message)
    this.#letGoBy.set(agent, message.id)
    this.#changes.emit('change')
  }
}
