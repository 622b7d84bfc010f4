import {
  type AskDetails,
  CHANNEL,
  type Decision,
  type Endpoint,
  type Note,
  type Replies,
  type Reply,
  type Requests,
} from '../protocol.ts'
import type { PendingAsk } from './adapter.ts'
import type { Connection } from './dsh.ts'

const TIMEOUT_MS = 10_000

/** Where the host half may be listening, which depends on DSH's version. */
const ROUTES = [
  { channel: `/${CHANNEL}`, prefix: '' },
  { channel: '/api', prefix: `${CHANNEL}/` },
]

/** The host half heard the request and said no, so asking again would not help. */
export class Refusal extends Error {}

export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

/** The plugin's host half. */
export class Host {
  readonly #connection: Connection
  #routes = ROUTES

  constructor(connection: Connection) {
    this.#connection = connection
  }

  async call<Name extends Endpoint>(name: Name, request: Requests[Name]): Promise<Replies[Name]> {
    const reply = (await this.#post(name, request)) as Reply<Replies[Name]>
    if ('refusal' in reply) throw new Refusal(reply.refusal)
    return reply.value
  }

  async #post(name: string, request: unknown): Promise<unknown> {
    const failures: unknown[] = []
    for (const route of this.#routes) {
      try {
        const signal = AbortSignal.timeout(TIMEOUT_MS)
        const result = await this.#connection.rpc.call(route.channel, route.prefix + name, request, signal)
        if (!result.ok) throw new Error(`DSH refused the request to ${name}`)
        this.#routes = [route]
        return result.value
      } catch (error) {
        failures.push(error)
      }
    }
    throw failures[0]
  }
}

/** One pending request, as the host half knows it. */
export interface HostLink {
  host: Host
  details: AskDetails
  /** Resolves to the id of the note, which has yet to be confirmed. If it throws, the note has no effect. */
  send(ask: PendingAsk, decision: Decision, note: Note): Promise<string>
}

export async function linkToHost(host: Host, { identity }: PendingAsk): Promise<HostLink> {
  const details = await host.call('describe', identity)
  return {
    host,
    details,
    async send(ask, decision, note) {
      const { noteId } = await host.call('stage', { askId: details.askId, decision, ...note })
      await ask.answer(decision)
      return noteId
    },
  }
}
