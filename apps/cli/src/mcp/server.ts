import { randomUUID } from 'node:crypto'
import { createTools, HashlineError, INSTRUCTIONS, type JsonSchema, type Tool } from '@hashline/core'
import {
  type CallToolResult,
  type InputRequiredResult,
  McpServer,
  type ServerContext,
  type StandardSchemaWithJSON,
} from '@modelcontextprotocol/server'
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio'
import { openEditor } from '../editor.ts'
import { identifyRequest } from '../identity.ts'
import { CLAUDE_CODE_WRITE_LIMIT, MCP_LIMIT } from '../result-limits.ts'
import { describeClient, describeRequest } from './client.ts'
import { clientRoots, fileSystemUnder } from './roots.ts'
import { refusingAmbiguousPaths } from './worktrees.ts'

export interface ServerOptions {
  /** If given, the client's own roots are not asked for. */
  root?: string[]
  readOnly?: boolean
  syntaxCheck?: boolean
}

/** The SDK's 10 MB would drop the connection on an edit that the tools allow. */
const MAX_MESSAGE_BYTES = 256 * 2 ** 20

const READ_ONLY_INSTRUCTIONS =
  'This server only reads. Read little: search with block: true, or take an outline and open ranges.'

/** Advertises the schema and leaves checking to core, so that a refusal reads the same in every host. */
const advertised = (schema: JsonSchema): StandardSchemaWithJSON<Record<string, unknown>> => ({
  '~standard': {
    version: 1,
    vendor: 'hashline',
    validate: (value) => ({ value: value as Record<string, unknown> }),
    jsonSchema: { input: () => ({ ...schema }), output: () => ({ ...schema }) },
  },
})

function configOf({ title, description, parameters, kind }: Tool) {
  const writes = kind === 'edit'
  const hints = { readOnlyHint: !writes, destructiveHint: writes, idempotentHint: !writes, openWorldHint: false }
  return { title, description, inputSchema: advertised(parameters), annotations: { title, ...hints } }
}

export function serveMcp({ root, readOnly, syntaxCheck }: ServerOptions, version: string): void {
  const { editor, close } = openEditor({ defer: setImmediate, syntaxCheck })
  process.once('exit', close)
  const tools = createTools(editor).filter(({ kind }) => !readOnly || kind !== 'edit')
  const toolNames = readOnly ? { read: 'hashline_read' } : undefined
  const instructions =
    (readOnly ? READ_ONLY_INSTRUCTIONS : INSTRUCTIONS) + (root ? ` Relative paths start at ${root[0]}.` : '')
  const startFolder = process.cwd()
  const connection = randomUUID()

  async function answer(
    server: McpServer,
    tool: Tool,
    // Gemini CLI adds this parameter to every schema, acts on it, and passes it on all the same.
    { wait_for_previous: _ordering, ...args }: Record<string, unknown>,
    context: ServerContext,
  ): Promise<CallToolResult | InputRequiredResult> {
    const client = describeClient(server, context)
    const listed = root ?? (await clientRoots(server, context, client))
    if (!Array.isArray(listed)) return listed
    const folders = listed.length ? listed : [startFolder]
    const { readOnlyBecause, ...ids } = describeRequest(context.mcpReq._meta)
    const fs = fileSystemUnder(folders, readOnly ? 'this server only reads' : readOnlyBecause)
    const { text } = await tool.run(args, {
      ...identifyRequest(context.mcpReq._meta, `${client.name}:${connection}`),
      ...ids,
      fs: client.isClaudeCode ? refusingAmbiguousPaths(fs, folders[0]!) : fs,
      resultLimit: client.isClaudeCode && tool.kind === 'edit' ? CLAUDE_CODE_WRITE_LIMIT : MCP_LIMIT,
      toolNames,
      signal: context.mcpReq.signal,
    })
    return { content: [{ type: 'text', text }] }
  }

  function createServer(): McpServer {
    const server = new McpServer({ name: 'hashline', title: 'Hashline', version }, { instructions })
    for (const tool of tools) {
      server.registerTool(tool.name, configOf(tool), (args, context) =>
        answer(server, tool, args, context).catch(toRefusal),
      )
    }
    return server
  }

  serveStdio(createServer, {
    transport: new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: MAX_MESSAGE_BYTES }),
    onerror: (error) => console.error(`hashline: ${error.message}`),
  })
}

function toRefusal(error: unknown): CallToolResult {
  if (!(error instanceof HashlineError)) throw error
  return { content: [{ type: 'text', text: error.message }], isError: true }
}
