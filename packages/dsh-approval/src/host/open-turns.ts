import type { Agent, Context, StepDecision } from '@hashline/dsh-shared/host'
import { unlessAborted } from './abort.ts'
import { isWakeUp, wakeUp } from './messages.ts'
import { wakeForMissedMessages } from './missed-messages.ts'

interface TurnTask {
  start(turn: AbortSignal | undefined): Promise<void>
  giveUp(): void
  hasWoken?: boolean
}

interface OpenTurn {
  waiting: Set<TurnTask>
  running: Set<Promise<void>>
  /** The stretches in progress that can be made to last, each with the signal that ends it early. */
  stretches: Set<{ signal: AbortSignal | undefined }>
}

/**
 * DSH asks the person only within a turn, and never for a sub-agent. So a sub-agent's edit is asked about within a turn
 * of the conversation's own agent, which lasts until the answer. If that agent is idle, it gets a turn with no step.
 */
export class OpenTurns {
  readonly #turns = new WeakMap<Agent, OpenTurn>()

  constructor(ctx: Context) {
    ctx.on('tools/execute', ({ agent, signal }, next) => (agent ? this.#lasting(agent, signal, next) : next()), {
      prepend: true,
    })
    ctx.on('agent/turn-stopping', ({ agent, signal }) => this.#lasting(agent, signal, async () => {}))
    ctx.on(
      'agent/pre-step',
      async ({ agent, messages, signal }, next) => {
        if (!messages.some(isWakeUp)) return next()
        // Decided before the wait, so that no other message is out of the inbox for as long as the person takes.
        const decision: StepDecision = messages.every(isWakeUp) ? { kind: 'enter', messages } : await next()
        if (decision.kind === 'reject') return this.#lasting(agent, signal, async () => decision)
        const others = decision.messages.filter((message) => !isWakeUp(message))
        if (!others.length) {
          wakeForMissedMessages(agent, signal)
          await this.#lasting(agent, signal, async () => {})
        }
        return { ...decision, messages: others }
      },
      { prepend: true },
    )
    // Not at once, since the agent is still winding its turn up.
    ctx.on('agent/status', ({ agent }) => queueMicrotask(() => this.#wakeIfNeeded(agent)))
  }

  /** Runs `work` within a turn of the agent. Resolves to undefined if the signal is aborted, or no turn can be had. */
  async within<Value>(
    agent: Agent,
    signal: AbortSignal | undefined,
    work: (turn: AbortSignal | undefined) => Promise<Value>,
  ): Promise<Value | undefined> {
    const turn = this.#turnOf(agent)
    const { promise, resolve, reject } = Promise.withResolvers<Value | undefined>()
    const job: TurnTask = {
      start: (turnSignal) => work(turnSignal).then(resolve, reject),
      giveUp: () => resolve(undefined),
    }
    turn.waiting.add(job)
    try {
      startJobs(turn)
      this.#wakeIfNeeded(agent)
      return await unlessAborted(promise, signal, undefined)
    } finally {
      turn.waiting.delete(job)
    }
  }

  async #lasting<Value>(agent: Agent, signal: AbortSignal | undefined, run: () => Promise<Value>): Promise<Value> {
    const turn = this.#turnOf(agent)
    const stretch = { signal }
    turn.stretches.add(stretch)
    startJobs(turn)
    try {
      return await run()
    } finally {
      while (turn.running.size) await Promise.all(turn.running)
      turn.stretches.delete(stretch)
    }
  }

  #wakeIfNeeded(agent: Agent): void {
    const waiting = this.#turns.get(agent)?.waiting
    if (agent.status !== 'idle' || !waiting) return
    for (const job of waiting) {
      // Something ended the turn that was opened for it, and would end the next one too.
      if (job.hasWoken && waiting.delete(job)) job.giveUp()
      job.hasWoken = true
    }
    if (waiting.size) agent.steer(wakeUp(agent.session))
  }

  #turnOf(agent: Agent): OpenTurn {
    const turn = this.#turns.get(agent) ?? { waiting: new Set(), running: new Set(), stretches: new Set() }
    this.#turns.set(agent, turn)
    return turn
  }
}

function startJobs({ waiting, running, stretches: [stretch] }: OpenTurn): void {
  if (!stretch || stretch.signal?.aborted) return
  for (const job of waiting) {
    waiting.delete(job)
    const run = job.start(stretch.signal).finally(() => running.delete(run))
    running.add(run)
  }
}
