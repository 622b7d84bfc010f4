// Keeps reverts and agents out of each other's way.

import { isWithin } from '@hashline/core'
import { type Agent, type Context, rootOf, type Session } from '@hashline/dsh-shared/host'
import { historyRoot } from '@hashline/history'
import { BUSY } from '../protocol.ts'
import type { State } from './state.ts'

export class Activity {
  readonly #ctx: Context
  readonly #state: State
  /** Each agent that is in a turn, with the folders that it has worked in. */
  readonly #working = new Map<Agent, Set<string>>()
  readonly #roots = new WeakMap<Agent, Session>()
  #reverts: Promise<unknown> = Promise.resolve()

  constructor(ctx: Context, state: State) {
    this.#ctx = ctx
    this.#state = state
    ctx.on('agent/status', ({ agent, status }) => {
      if (status === 'idle') this.#working.delete(agent)
      else this.worksIn(agent, agent.session.header.cwd ?? process.cwd())
    })
  }

  /** Resolves when no revert is being written. */
  get quiet(): Promise<unknown> {
    return this.#reverts
  }

  worksIn(agent: Agent, folder: string): void {
    this.conversationOf(agent)
    this.#working.set(agent, (this.#working.get(agent) ?? new Set<string>()).add(folder))
  }

  /** The session that the person talks to. It is remembered, since a sub-agent can outlive the one that started it. */
  conversationOf(agent: Agent): Session {
    const session = rootOf(this.#ctx, agent)?.session ?? this.#roots.get(agent) ?? agent.session
    this.#roots.set(agent, session)
    return session
  }

  isWorking(conversation: string): boolean {
    return this.#agents().some(([agent]) => this.conversationOf(agent).header.id === conversation)
  }

  /** Runs a revert of these files once the earlier ones are done, or refuses if an agent works where they are. */
  whenIdle<Value>(paths: readonly string[], folder: string, revert: () => Promise<Value>): Promise<Value> {
    const result = this.#reverts.then(async () => {
      const elsewhere = (await this.#state.history.running(folder)).filter(({ pid }) => pid !== process.pid)
      const roots = this.#agents().flatMap(([, folders]) => [...folders].map(historyRoot))
      const isInTheWay = (root: string) =>
        isWithin(root, folder) || [folder, ...paths].some((path) => isWithin(path, root))
      if (elsewhere.length || roots.some(isInTheWay)) throw new Error(BUSY)
      return revert()
    })
    this.#reverts = result.catch(() => {})
    return result
  }

  #agents(): [Agent, Set<string>][] {
    for (const agent of this.#working.keys()) {
      const isLoaded = this.#ctx.get('agents')?.get(agent.session.header.id) !== undefined
      if (!isLoaded || agent.status === 'idle') this.#working.delete(agent)
    }
    return [...this.#working]
  }
}
