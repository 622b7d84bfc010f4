import type { Call } from '@hashline/core'
import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  type ClientCapabilities,
  type Implementation,
  type McpServer,
  type ServerContext,
} from '@modelcontextprotocol/server'
import { enclosingRun, turnId } from '../identity.ts'

/** The SDK checks these, and leaves them out of its type. */
interface Envelope {
  [CLIENT_CAPABILITIES_META_KEY]?: ClientCapabilities
  [CLIENT_INFO_META_KEY]?: Implementation
}

export interface ClientFacts {
  name: string
  isClaudeCode: boolean
  hasRoots: boolean
  /** From protocol 2026-07-28 on, a server sends no requests of its own. */
  takesRequests: boolean
}

/** The newer protocol describes the client in each request, and the older one in its handshake. */
export function describeClient({ server }: McpServer, { mcpReq: { envelope } }: ServerContext): ClientFacts {
  const { [CLIENT_CAPABILITIES_META_KEY]: capabilities, [CLIENT_INFO_META_KEY]: info = server.getClientVersion() } =
    (envelope ?? {}) as Envelope
  return {
    name: info?.name ?? 'unnamed',
    isClaudeCode: info?.name === 'claude-code',
    hasRoots: (capabilities ?? server.getClientCapabilities())?.roots !== undefined,
    takesRequests: !capabilities,
  }
}

export interface RequestFacts extends Pick<Call, 'turn' | 'callId'> {
  /** Why the client's user expects no write. Its sandbox does not cover a server. */
  readOnlyBecause?: string
}

/** What Claude Code and Codex tell in a request's `_meta`. Their hook events have the same ids. */
export function describeRequest(meta: Record<string, unknown> = {}): RequestFacts {
  const codex = (meta['x-codex-turn-metadata'] ?? {}) as Record<string, unknown>
  const { session_id: session, turn_id: turn, sandbox_mode: sandbox } = codex
  const callId = meta['claudecode/toolUseId'] ?? meta.callId
  return {
    turn: typeof session === 'string' && typeof turn === 'string' ? turnId(session, turn) : undefined,
    callId: enclosingRun(process.env) ?? (typeof callId === 'string' ? callId : undefined),
    readOnlyBecause: sandbox === 'read-only' ? "Codex's sandbox is read-only" : undefined,
  }
}
