import type { Reply } from '../host/endpoints.ts'
import type { Connection } from './dsh.ts'

/** The host half heard the request and said no, so asking again would not help. */
export class Refusal extends Error {}

export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

/** The endpoints of a plugin's host half, by their names in `Requests` and `Replies`. */
export class HostHalf<Requests, Replies extends Record<keyof Requests, unknown>> {
  readonly #connection: Connection
  readonly #timeoutMs: number
  /** Where it may be listening, which depends on DSH's version. */
  #routes: { channel: string; prefix: string }[]

  constructor(connection: Connection, channel: string, timeoutMs = 10_000) {
    this.#connection = connection
    this.#timeoutMs = timeoutMs
    this.#routes = [
      { channel: `/${channel}`, prefix: '' },
      { channel: '/api', prefix: `${channel}/` },
    ]
  }

  async call<Name extends keyof Requests & string>(name: Name, request: Requests[Name]): Promise<Replies[Name]> {
    const reply = (await this.#post(name, request)) as Reply<Replies[Name]>
    if ('refusal' in reply) throw new Refusal(reply.refusal)
    return reply.value
  }

  async #post(name: string, request: unknown): Promise<unknown> {
    const failures: unknown[] = []
    for (const route of this.#routes) {
      try {
        const signal = AbortSignal.timeout(this.#timeoutMs)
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
