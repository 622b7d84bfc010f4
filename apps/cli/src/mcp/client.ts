import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  type ClientCapabilities,
  type Implementation,
  type McpServer,
  type ServerContext,
} from '@modelcontextprotocol/server'

/** The SDK checks these, and leaves them out of its type. */
interface Envelope {
  [CLIENT_CAPABILITIES_META_KEY]?: ClientCapabilities
  [CLIENT_INFO_META_KEY]?: Implementation
}

export interface ClientFacts {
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
    isClaudeCode: info?.name === 'claude-code',
    hasRoots: (capabilities ?? server.getClientCapabilities())?.roots !== undefined,
    takesRequests: !capabilities,
  }
}
