// DSH 0.1.7-rc.2 (eb0a43c). Follows packages/llm/llm/src/message.ts (flat tool results) and
// packages/client/ui-approval/src/client/contract/slots.ts (`displayReason` reaches the browser).

import type { ApprovalRequest, Session, SessionEvent } from '@hashline/dsh-shared/host'
import type { Layer } from './layer.ts'
import { serve } from './v0.1.5.ts'

interface NestedResult {
  content: [{ toolCallId: string; isError?: boolean; content: object[] }]
}

export type SessionListener = (session: Session, event: SessionEvent) => void

/** Changes the message of each `tool/result` on its way to a listener. */
export const withResults =
  (change: (message: never) => unknown) =>
  (listener: SessionListener): SessionListener =>
  (session, event) => {
    if (event.type !== 'tool/result') return listener(session, event)
    return listener(session, { ...event, data: { ...event.data, message: change(event.data.message as never) } })
  }

function flatten(message: NestedResult): object {
  const [{ toolCallId, isError, content }] = message.content
  return { ...message, role: 'tool', toolCallId, isError, content }
}

export const v017: Layer = {
  listeners: { 'session/event': withResults(flatten) },

  // The installed host drops `displayReason` on the way to the browser, so client.ts fetches it from here.
  install(ctx) {
    const reasons = new Map<string | undefined, object | undefined>()
    ctx.on(
      'internal/dispatch',
      (_mode, name, [subject]) => {
        const request = subject as ApprovalRequest
        if (name === 'approval/request') reasons.set(request.callId, request.displayReason)
      },
      { global: true },
    )
    const fetch = async (request: Request) => Response.json(reasons.get(await request.text()) ?? null)
    ctx.inject(['webServer'], (scope) => serve(scope, { path: '/layer/display-reason', methods: ['POST'], fetch }))
  },
}
