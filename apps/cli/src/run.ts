import {
  type Call,
  type Editor,
  type EditResult,
  type GrepResult,
  HashlineError,
  type ReadResult,
  type ToolNames,
  type ToolResult,
} from '@hashline/core'
import { createLocalFileSystem } from '@hashline/core/node'
import { openEditor } from './editor.ts'
import { enclosingRun, identifyShell } from './identity.ts'
import { print } from './streams.ts'
import { CLAUDE_CODE_WRITE_LIMIT, SHELL_LIMIT } from './result-limits.ts'

export const EXIT = { refused: 1, usage: 2, failed: 3 }

export interface CommonOptions {
  session?: string
  json?: boolean
  dryRun?: boolean
  syntaxCheck?: boolean
  /** Set by the commands that change files. */
  writes?: boolean
}

const TOOL_NAMES: ToolNames = {
  read: 'hashline read',
  edit: 'hashline edit',
  parameter: (name, value = true) => (value === true ? `--${name}` : `--${name}=${value}`),
}

/** Runs one tool on the local files, and prints its result or its refusal. */
export async function runTool(
  { session, json, dryRun, syntaxCheck, writes }: CommonOptions,
  tool: (editor: Editor, call: Call) => Promise<ToolResult | EditResult>,
): Promise<void> {
  const { editor, close } = openEditor({ syntaxCheck })
  try {
    const result = await tool(editor, {
      ...identifyShell(session, process.env),
      callId: enclosingRun(process.env),
      fs: createLocalFileSystem(),
      resultLimit: process.env.CLAUDECODE && writes && !dryRun ? CLAUDE_CODE_WRITE_LIMIT : SHELL_LIMIT,
      toolNames: TOOL_NAMES,
      dryRun,
    })
    const { text, rows, warnings } = result
    const change = 'diff' in result && { diff: result.diff, files: result.files }
    const { counts, failures } = result as Partial<GrepResult & ReadResult>
    print(
      process.stdout,
      json ? JSON.stringify({ ok: true, text, rows, warnings, ...change, counts, failures }) : text,
      writes,
    )
  } catch (error) {
    refuse(error, json)
  } finally {
    close()
  }
}

/** Prints a refusal and sets the exit status. Any other error is thrown on. */
export function refuse(error: unknown, json?: boolean): void {
  if (!(error instanceof HashlineError)) throw error
  const { code, message, rows } = error
  if (json) print(process.stdout, JSON.stringify({ ok: false, code, text: message, rows }))
  else print(process.stderr, message)
  process.exitCode = code === 'E_BAD_SHAPE' ? EXIT.usage : EXIT.refused
}
