import { hash } from 'node:crypto'
import type { Call } from '@hashline/core'

export type Identity = Required<Pick<Call, 'agent' | 'caller'>>

/** What agents set for their shells, and how far each tells one agent from another. */
const SESSION_VARIABLES: Record<string, Identity['caller']> = {
  CODEX_THREAD_ID: 'named',
  DSH_SESSION_ID: 'named',
  // Its sub-agents have it too.
  CLAUDE_CODE_SESSION_ID: 'shared',
  // These two name no conversation, but they keep the agent apart from a person at a terminal.
  OPENCODE_PID: 'unnamed',
  GEMINI_CLI: 'unnamed',
}

const VAGUEST_FIRST = ['unnamed', 'shared', 'named'] as const

const DEFAULT_SESSION = 'default'

/** Who runs the command: the session that was asked for, or else what the shell's variables tell. */
export function identifyShell(session: string | undefined, env: NodeJS.ProcessEnv): Identity {
  const variables = Object.entries(SESSION_VARIABLES).filter(([name]) => env[name])
  if (session || !variables.length) {
    const name = session || DEFAULT_SESSION
    return { agent: `cli:${name}`, caller: name === DEFAULT_SESSION ? 'unnamed' : 'named' }
  }
  // An agent that another one started has the variables of both, and nothing tells which is the inner one.
  const callers = variables.map(([, caller]) => caller)
  return {
    agent: variables.map(([name]) => `${name}=${env[name]}`).join(' '),
    caller: VAGUEST_FIRST.find((caller) => callers.includes(caller))!,
  }
}

/** Who sent an MCP request. A Codex thread is the same agent here as in its shell. */
export function identifyRequest(meta: Record<string, unknown> | undefined, connection: string): Identity {
  const thread = meta?.threadId
  if (thread && typeof thread === 'string') return identifyShell(undefined, { CODEX_THREAD_ID: thread })
  return { agent: mcpAgent(connection), caller: 'unnamed' }
}

/** A connection's name starts with its client's. */
export const mcpAgent = (connection: string): string => `mcp:${connection}`

/** `hashline run` sets this to its call's id, so that Hashline's own edits under it become part of its turn. */
export const RUN_VARIABLE = 'HASHLINE_RUN'

export const enclosingRun = (env: NodeJS.ProcessEnv): string | undefined => env[RUN_VARIABLE] || undefined

/** As long as a change's id, so that a person can type it. */
export const shortHash = (...parts: string[]): string => hash('sha256', JSON.stringify(parts)).slice(0, 12)

/** The server and the hook must give a client's turn the same id. */
export const turnId = (session: string, turn: string): string => shortHash(session, turn)
