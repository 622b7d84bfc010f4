import { type Agent, type Context, doWithout, type StorageDomain } from '@hashline/dsh-shared/host'
import * as z from 'zod/mini'
import type { ReviewSetting } from '../../protocol.ts'

const TABLE = 'review_mode'
/** Kept apart from the conversation, which later hosts refuse to load if it has a plugin's own events. */
const DOMAIN = { name: 'hashline_approval', version: 1, tables: { [TABLE]: { valueSchema: z.boolean() } } }

/** Which conversations are in review mode: the config's choice, unless the person has switched one. */
export class ReviewMode {
  readonly #ctx: Context
  readonly #byDefault: boolean
  readonly #switched = new Map<string, boolean>()
  /** By the ids of forks. */
  readonly #parents = new Map<string, string>()
  #domain: Promise<StorageDomain | undefined> | undefined

  constructor(ctx: Context, byDefault: boolean) {
    this.#ctx = ctx
    this.#byDefault = byDefault
    ctx.effect(() => async () => (await this.#domain)?.close())
    ctx.on('agent/created', ({ agent }) => {
      const { id, origin, parentSession } = agent.session.header
      if (origin === 'subagent' || parentSession === undefined) return
      this.#parents.set(id, parentSession)
      void this.#choiceOf(id)
    })
  }

  async stateOf(sessionId: string): Promise<ReviewSetting> {
    const isOn = (await this.#choiceOf(sessionId)) ?? this.#byDefault
    return { isOn, canAsk: this.#canAsk(this.#ctx.get('agents')?.get(sessionId)) }
  }

  async set(sessionId: string, isOn: boolean): Promise<void> {
    this.#switched.set(sessionId, isOn)
    await (await this.#table())?.put(sessionId, isOn).catch((error: unknown) => this.#cannotKeep(error))
  }

  /** A fork starts with its parent's choice, and keeps it when the parent's changes. */
  async #choiceOf(sessionId: string): Promise<boolean | undefined> {
    const table = await this.#table()
    const choiceAt = (id: string) => this.#switched.get(id) ?? (table?.get(id) as boolean | undefined)
    const parent = this.#parents.get(sessionId)
    this.#parents.delete(sessionId)
    const inherited = parent === undefined || choiceAt(sessionId) !== undefined ? undefined : choiceAt(parent)
    if (inherited !== undefined) await this.set(sessionId, inherited)
    return choiceAt(sessionId)
  }

  /** Under policy `never`, DSH would turn every request down without asking anyone. */
  #canAsk(agent: Agent | undefined): boolean {
    const approval = this.#ctx.get('approval')
    return ((agent && approval?.overrideOf?.(agent.session)) ?? approval?.config?.policy) !== 'never'
  }

  async #table() {
    this.#domain ??= this.#ctx
      .get('storageDomain')
      ?.open(DOMAIN)
      .catch((error: unknown) => this.#cannotKeep(error))
    return (await this.#domain)?.table(TABLE)
  }

  #cannotKeep(error: unknown): undefined {
    return doWithout(this.#ctx, 'keep the review switch through a restart', error)
  }
}
