import { type ApprovalRequest, type Context, joinQuestions, type Outcome, rootOf } from '@hashline/dsh-shared/host'
import type { Asker } from './asks.ts'
import { OpenTurns } from './open-turns.ts'
import { labelOf } from './sub-agents.ts'
import { askedBy } from './wording.ts'

/** Puts a request to the person in the conversation that they talk in, whichever of its agents it is about. */
export class Relay {
  readonly #ctx: Context
  readonly #turns: OpenTurns
  /** Each of these requests has a signal of its own. */
  readonly #askers = new WeakMap<AbortSignal, Asker>()

  constructor(ctx: Context) {
    this.#ctx = ctx
    this.#turns = new OpenTurns(ctx)
  }

  /** Undefined for a request that did not come from here. */
  askerOf({ signal }: ApprovalRequest): Asker | undefined {
    return signal && this.#askers.get(signal)
  }

  async ask(request: ApprovalRequest, asker: Asker): Promise<Outcome> {
    const { agent } = request
    const [approval, root] = [this.#ctx.get('approval'), rootOf(this.#ctx, agent)]
    if (!approval || !root) return 'unavailable'
    const { reason, displayReason } = joinQuestions([request, root === agent ? undefined : askedBy(labelOf(agent))])
    const ask = (turn?: AbortSignal) => {
      const signal = AbortSignal.any([request.signal, turn].filter((source) => source !== undefined))
      this.#askers.set(signal, asker)
      return approval.request({ ...request, agent: root, reason, displayReason, signal })
    }
    return root === agent ? ask() : ((await this.#turns.within(root, request.signal, ask)) ?? 'cancelled')
  }
}
