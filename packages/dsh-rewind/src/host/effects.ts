// What a call of each tool can do to files. A tool that is not known here can do anything.

import { type Execution, namedArguments } from '@hashline/dsh-shared/host'

export type Effect =
  | { kind: 'none' }
  /** It lasts as long as a person or another agent takes, and writes nothing itself. */
  | { kind: 'waits' }
  /** It writes through Hashline's editor, which logs its own changes. */
  | { kind: 'anchored' }
  | { kind: 'file'; path: string }
  | { kind: 'anything' }

const anyOf = (names: string) => new RegExp(`^(${names.trim().split(/\s+/).join('|')})$`)

const WRITES_NOTHING = anyOf(`
  read read_image glob grep hashline_read hashline_grep lsp web_search web_fetch skill todo_write present report
  (create|get|update)_goal schedule_(create|delete|list|update) job_(list|output|kill) terminal_(list|read)
  send_message interrupt_agent list_agents list_subagent_models spawn_teammate team_task_(create|get|list|update)
  list_mcp_resources list_mcp_resource_templates read_mcp_resource working_directory
  session_(search|trace) session_event_(read|search|trace) cordis_inspect_(list|query|self)`)
const WAITS = anyOf('ask_user_question exit_plan_mode subagent subagent_fork wait_agent workflow ralph')
const ANCHORED = anyOf('replace hashline_edit undo_last_replace')

export function effectOf({ name, arguments: given }: Execution): Effect {
  if (WRITES_NOTHING.test(name)) return { kind: 'none' }
  if (WAITS.test(name)) return { kind: 'waits' }
  if (ANCHORED.test(name)) return { kind: 'anchored' }
  const args = namedArguments(given)
  if (name === 'str_replace_editor' && args.command === 'view') return { kind: 'none' }
  const path = name === 'str_replace_editor' ? args.path : (name === 'write' || name === 'edit') && args.file_path
  return typeof path === 'string' ? { kind: 'file', path } : { kind: 'anything' }
}

const MAX_LABEL_LENGTH = 200

/** For a person: the command line, or else the tool's name. */
export function labelOf({ name, arguments: given }: Execution): string {
  const { command } = namedArguments(given)
  if ((name !== 'bash' && name !== 'pwsh') || typeof command !== 'string') return name
  return command.length > MAX_LABEL_LENGTH ? `${command.slice(0, MAX_LABEL_LENGTH - 1).toWellFormed()}…` : command
}

/** Whether a shell tool's result says that its command is still running. */
export const goesOn = (result: { value?: unknown } | undefined): boolean =>
  ['background', 'promoted'].includes(String(namedArguments(result?.value).kind))
