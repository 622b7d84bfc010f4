// What a plugin's page can ask of its host half.

import type * as z from 'zod/mini'
import type { Connection } from './context.ts'

/** A refusal is a value, since DSH's client throws on an error code that it does not know. */
export type Reply<Value> = { value: Value } | { refusal: string }

export type Endpoints = Record<string, (payload: unknown) => Promise<unknown>>

/** Either way the routes sit behind DSH's own check of who is calling, and speak its RPC envelope. */
export function mountEndpoints(connection: Connection, channel: string, endpoints: Endpoints): void {
  const byName = new Map(Object.entries(endpoints))
  const answer = async (name: string, payload: unknown) => ({
    ok: true,
    value: (await byName.get(name)?.(payload)) ?? { refusal: `there is no endpoint named ${name}` },
  })
  if (!connection.fetch) {
    connection.rpc.handle(`/${channel}`, answer, { authority: 'trusted-host' })
    return
  }
  for (const name of byName.keys()) {
    connection.fetch.register({
      path: `/api/${channel}/${name}`,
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

export function validated<Request, Value>(
  schema: z.ZodMiniType<Request>,
  handle: (request: Request) => Promise<Reply<Value>>,
) {
  return async (payload: unknown): Promise<Reply<Value>> => {
    const parsed = schema.safeParse(payload)
    if (parsed.success) return handle(parsed.data)
    const problems = parsed.error.issues.map((issue) => {
      if (issue.code === 'unrecognized_keys') return `unknown field ${issue.keys.join(', ')}`
      return issue.path.length ? `"${issue.path.join('.')}" ${issue.message}` : 'the request must be an object'
    })
    return { refusal: problems.join('; ') }
  }
}
