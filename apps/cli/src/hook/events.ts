// Reads the hook events of Claude Code, Codex and Gemini CLI into one shape. It loads little, since most
// events need no more.
import { resolve } from 'node:path'

type Moment = 'prompt' | 'begin' | 'end' | 'stop'

const MOMENTS = new Map<unknown, Moment>([
  ['UserPromptSubmit', 'prompt'],
  ['BeforeAgent', 'prompt'],
  ['PreToolUse', 'begin'],
  ['BeforeTool', 'begin'],
  ['PostToolUse', 'end'],
  ['PostToolUseFailure', 'end'],
  ['AfterTool', 'end'],
  ['Stop', 'stop'],
  ['StopFailure', 'stop'],
  ['Interrupt', 'stop'],
  ['AfterAgent', 'stop'],
  ['SessionEnd', 'stop'],
])

const FILE_TOOLS = ['Edit', 'MultiEdit', 'Write', 'NotebookEdit', 'replace', 'write_file']
/** Shells, and the tools of MCP servers and of Gemini CLI's discovery command, which may do anything. */
const OPEN_TOOLS = /^(Bash|PowerShell|run_shell_command)$|^(mcp|discovered_tool)_/
const OUR_READERS = /_hashline_(read|grep)$/
const OUR_WRITERS = /_(hashline_edit|hashline_+replace|undo_last_replace)$/
const PATCHED_PATH = /^\s*\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm

export interface HookEvent {
  moment: Moment
  client: 'Claude Code' | 'Codex' | 'Gemini CLI'
  session: string
  /** The client's id for the prompt's turn. Gemini CLI has none, and a Codex sub-agent does not tell it. */
  turn?: string
  isSubAgent: boolean
  /** The conversation's own folder, if the client tells it. */
  project?: string
  cwd: string
  /** What the client sets in its shell to tell who runs a command. */
  shellVariables: Record<string, string>
  tool?: ToolUse
}

export interface ToolUse {
  /** Gemini CLI gives none. */
  id?: string
  /** The shell call that Codex turned into this patch. It reports no end for that one. */
  replaces?: string
  label: string
  /** All that it can write. Without it, any file. */
  paths?: string[]
  isOurs: boolean
  isRemote: boolean
  /** How long it ran, without the wait for approval. */
  durationMs?: number
}

type Fields = Record<string, unknown>

const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value ? (value as Fields) : {})
const textOf = (value: unknown): string | undefined => (typeof value === 'string' && value) || undefined

/** Undefined if there is nothing to record. It throws if this is no hook event. */
export function parseEvent(json: string, env: NodeJS.ProcessEnv): HookEvent | undefined {
  const fields = fieldsOf(JSON.parse(json))
  function required(name: string): string {
    const value = textOf(fields[name])
    if (!value) throw new Error(`it has no "${name}"`)
    return value
  }
  const name = required('hook_event_name')
  const moment = MOMENTS.get(name)
  if (!moment) return undefined
  const input = fieldsOf(fields.tool_input)
  const cwd = resolve(textOf(fields.cwd) ?? '', textOf(input.dir_path) ?? '')
  const isOfTool = moment === 'begin' || moment === 'end'
  const tool = isOfTool ? toolUseOf(required('tool_name'), fields, input, cwd) : undefined
  if (isOfTool && !tool) return undefined

  const session = required('session_id')
  const subAgent = textOf(fields.agent_id)
  const event = { moment, session, isSubAgent: !!subAgent, cwd, tool }
  if (/^(Before|After)/.test(name)) return { ...event, client: 'Gemini CLI', shellVariables: { GEMINI_CLI: '1' } }
  if ('turn_id' in fields) {
    const turn = subAgent ? undefined : textOf(fields.turn_id)
    return { ...event, client: 'Codex', turn, shellVariables: { CODEX_THREAD_ID: subAgent ?? session } }
  }
  const shellVariables = { CLAUDE_CODE_SESSION_ID: session }
  return {
    ...event,
    client: 'Claude Code',
    turn: textOf(fields.prompt_id),
    project: env.CLAUDE_PROJECT_DIR,
    shellVariables,
  }
}

/**
 * A client's other tools are left out, known or not. Many of them wait, for a person or a sub-agent, and would be given
 * whatever changed meanwhile.
 */
function toolUseOf(name: string, fields: Fields, input: Fields, cwd: string): ToolUse | undefined {
  const use = {
    id: textOf(fields.tool_use_id),
    label: name,
    isOurs: OUR_WRITERS.test(name),
    isRemote: fields.tool_target_is_remote === true,
    durationMs: typeof fields.duration_ms === 'number' ? fields.duration_ms : undefined,
  }
  // With no path to go by, the whole folder is compared.
  const writing = (paths: string[]) => (paths.length ? { ...use, paths: paths.map((path) => resolve(cwd, path)) } : use)
  const command = textOf(input.command)
  if (OUR_READERS.test(name)) return undefined
  if (use.isOurs) return { ...use, paths: [] }
  if (FILE_TOOLS.includes(name)) return writing([textOf(input.file_path) ?? textOf(input.notebook_path) ?? []].flat())
  if (name === 'apply_patch') {
    const paths = Array.from(command?.matchAll(PATCHED_PATH) ?? [], ([, path]) => path!.trim())
    return { ...writing(paths), replaces: textOf(fields.parent_tool_use_id) }
  }
  return command || OPEN_TOOLS.test(name) ? { ...use, label: command ?? name } : undefined
}
