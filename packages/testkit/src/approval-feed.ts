// The requests for approval that `dsh web` sends to its pages, and their answers, by the routes that a page uses.

import { once } from 'node:events'
import { isEarlyHost } from './host.ts'

export interface PendingApproval {
  identity: { sessionId: string; toolName: string; callId?: string; reason?: string }
  respond(outcome: 'allowed-once' | 'rejected'): Promise<unknown>
}

export interface ApprovalFeed {
  /** The oldest request of this conversation that has no answer. */
  pendingIn(sessionId: string): PendingApproval | undefined
  close(): void
}

interface Route {
  url: string
  cookie: string | undefined
  post(path: string, body: object): Promise<unknown>
  rpc(path: string, method: string, payload: object): Promise<unknown>
}

type Pending = Map<string, PendingApproval>
type Fields = Omit<PendingApproval['identity'], 'sessionId'>

interface EarlyFrame {
  rpcId: string
  payload: Fields & { type: string; sessionId: string; approvalId: string }
}

interface LaterFrame {
  value?: { type: string; clientId: string; event?: string; eventId: string; agentId: string; request: Fields }
}

export async function followApprovals(route: Route): Promise<ApprovalFeed> {
  const pending: Pending = new Map()
  const url = new URL(isEarlyHost ? '/api/events.mux' : '/api/remote.mux', route.url.replace('http', 'ws'))
  const socket = new WebSocket(url, { headers: route.cookie ? { cookie: route.cookie } : {} })
  const follow = isEarlyHost ? earlyFollower(route, pending) : laterFollower(route, pending)
  socket.addEventListener('message', ({ data }) => follow(JSON.parse(data as string) as EarlyFrame & LaterFrame))
  await once(socket, 'open')
  if (!isEarlyHost) {
    socket.send(JSON.stringify({ type: 'open', streamId: 'events', endpoint: '$events', payload: { args: {} } }))
    await once(socket, 'message')
  }
  return {
    pendingIn: (sessionId) => pending.values().find(({ identity }) => identity.sessionId === sessionId),
    close: () => socket.close(),
  }
}

function earlyFollower(route: Route, pending: Pending) {
  return ({ rpcId, payload: { type, sessionId, approvalId, toolName, callId, reason } }: EarlyFrame) => {
    if (type === 'approval/resolved') pending.delete(approvalId)
    if (type !== 'approval/requested') return
    pending.set(approvalId, {
      identity: { sessionId, toolName, callId, reason },
      respond(outcome) {
        pending.delete(approvalId)
        const result = { ok: true, value: { sessionId, approvalId, outcome } }
        return route.post('/api/respond', { type: 'client-response', rpcId, result })
      },
    })
  }
}

function laterFollower(route: Route, pending: Pending) {
  let clientId: string
  return ({ value: frame }: LaterFrame) => {
    if (frame?.type === 'ready') clientId = frame.clientId
    if (frame?.type === 'cancel') pending.delete(frame.eventId)
    if (frame?.event !== 'approval/request') return
    const { eventId, agentId, request } = frame
    pending.set(eventId, {
      identity: { sessionId: agentId, toolName: request.toolName, callId: request.callId, reason: request.reason },
      respond(value) {
        pending.delete(eventId)
        return route.rpc('/api', '$events/result', { args: { clientId, eventId, outcome: { kind: 'result', value } } })
      },
    })
  }
}
