// DSH 0.1.5-rc.2 (fac0bd0). Follows packages/client/connection/src/rpc-host.ts (routes under /api),
// packages/core/system-prompt/src/index.ts (section orders) and packages/client/ui-tool (no presenters).
// The browser's side of it is in client.ts.

import type { IncomingMessage, ServerResponse } from 'node:http'
import { buffer } from 'node:stream/consumers'
import type { Connection, Context, HostTool, HostTools } from '@hashline/dsh-shared/host'
import type { Layer } from './layer.ts'

type Route = Parameters<NonNullable<Connection['fetch']>['register']>[0]

interface WebServer {
  register(route: {
    kind: 'exact'
    path: string
    handler: (request: IncomingMessage, response: ServerResponse) => Promise<void>
  }): () => Promise<void>
}

export function serve(ctx: Context, { path, methods, fetch }: Omit<Route, 'requestBody'>): void {
  async function handler(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = '', url, headers } = incoming
    const origin = `http://${headers.host}`
    if ((headers.origin ?? origin) !== origin) return void response.writeHead(403).end()
    if (!methods.includes(method)) return void response.writeHead(404).end()
    const reply = await fetch(new Request(`${origin}${url}`, { method, body: await buffer(incoming) }))
    response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text())
  }
  const webServer = ctx.get('webServer' as never) as unknown as WebServer
  ctx.effect(() => webServer.register({ kind: 'exact', path, handler }))
}

export const v015: Layer = {
  services: {
    systemPrompt: () => ({ getSectionOrder: (name: string) => ({ TOOL_EDIT: 1300 })[name] }),
    tools: (tools: HostTools) => ({
      register: ({ presentCall: _call, presentResult: _result, ...tool }: HostTool<unknown>) => tools.register(tool),
    }),
    connection: (_connection, ctx) => ({
      fetch: { register: (route: Route) => serve(ctx, route) },
      rpc: {
        handle() {
          throw new Error('cannot get property "webServer" without inject')
        },
      },
    }),
  },
}
