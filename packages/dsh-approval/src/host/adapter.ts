// Where DSH versions differ on the host. Each choice goes by shape, never by version number.

import type { Agent, Connection } from '@hashline/dsh-shared/host'
import { CHANNEL } from '../protocol.ts'

export type Endpoints = Record<string, (payload: unknown) => Promise<unknown>>

/** Either way the routes sit behind DSH's own check of who is calling, and speak its RPC envelope. */
export function mountEndpoints(connection: Connection, endpoints: Endpoints): void {
  const byName = new Map(Object.entries(endpoints))
  const answer = async (name: string, payload: unknown) => ({
    ok: true,
    value: (await byName.get(name)?.(payload)) ?? { refusal: `there is no endpoint named ${name}` },
  })
  if (!connection.fetch) {
    connection.rpc.handle(`/${CHANNEL}`, answer, { authority: 'trusted-host' })
    return
  }
  for (const name of byName.keys()) {
    connection.fetch.register({
      path: `/api/${CHANNEL}/${name}`,
      methods: ['POST'],
      requestBody: 'buffered',
      async fetch(request) {
        const envelope = (await request.json().catch(() => null)) as { rpcId?: unknown; payload?: unknown } | null
        if (typeof envelope?.rpcId !== 'string') return new Response('expected a JSON RPC request', { status: 400 })
        const result = await answer(name, envelope.payload)
        return Response.json({ type: 'server-response', rpcId: envelope.rpcId, result })
      },
    })
  }
}

export const hasInbox = ({ inbox }: Partial<Agent>): boolean =>
  [inbox?.nextStep, inbox?.nextTurn].every(Array.isArray) && typeof inbox?.prepend === 'function'
