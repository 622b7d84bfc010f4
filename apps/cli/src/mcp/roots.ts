import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { type FileSystem, HashlineError } from '@hashline/core'
import { createLocalFileSystem } from '@hashline/core/node'
import {
  inputRequired,
  type InputRequiredResult,
  inputResponse,
  type McpServer,
  ProtocolError,
  ProtocolErrorCode,
  type Root,
  type ServerContext,
} from '@modelcontextprotocol/server'
import type { ClientFacts } from './client.ts'

const TIMEOUT_MS = 10_000
const ADVICE = 'Start the server with --root.'

/**
 * The client's folders, or the result that asks for them. They are asked for in every call,
 * because Claude Code gives no notice when it enters a worktree.
 */
export async function clientRoots(
  { server }: McpServer,
  { mcpReq }: ServerContext,
  client: ClientFacts,
): Promise<string[] | InputRequiredResult> {
  if (!client.hasRoots) return []
  if (client.takesRequests) {
    try {
      return foldersOf((await server.listRoots(undefined, { signal: mcpReq.signal, timeout: TIMEOUT_MS })).roots)
    } catch (cause) {
      if (cause instanceof ProtocolError && cause.code === ProtocolErrorCode.MethodNotFound) return []
      const reason = cause instanceof Error ? cause.message : String(cause)
      throw new HashlineError('E_ACCESS', `The client did not list its folders (${reason}). ${ADVICE}`, { cause })
    }
  }
  const answer = inputResponse(mcpReq.inputResponses, 'roots')
  if (answer.kind === 'roots') return foldersOf(answer.roots)
  return inputRequired({ inputRequests: { roots: inputRequired.listRoots() } })
}

const foldersOf = (roots: Root[]): string[] => roots.map(({ uri }) => fileURLToPath(uri))

/** Relative paths start at the first root even if it is gone: under another, they would name the wrong files. */
export function fileSystemUnder(folders: string[], readOnlyBecause?: string): FileSystem {
  const roots = folders.filter((folder) => existsSync(folder))
  if (!roots.length) throw new HashlineError('E_NOT_FOUND', `The folder ${folders[0]} does not exist. ${ADVICE}`)
  return createLocalFileSystem({ cwd: folders[0], roots, readOnlyBecause })
}
