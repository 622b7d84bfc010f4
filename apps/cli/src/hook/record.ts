// Turns hook events into history's calls. Each event comes in a process of its own.
import { existsSync, realpathSync } from 'node:fs'
import { isAbsolute, parse } from 'node:path'
import { newChangeId } from '@hashline/core'
import { findRepository } from '@hashline/core/node'
import type { History, Recorded, RecordedCall } from '@hashline/history'
import type { SqliteStore } from '@hashline/store'
import { withHistory } from '../history/open.ts'
import { isGap, keptLabel, nameUnder } from '../history/words.ts'
import { enclosingRun, identifyShell, mcpAgent, shortHash, turnId } from '../identity.ts'
import type { HookEvent, ToolUse } from './events.ts'

/** For the time from a tool's end to this process's start. Too little would disown a call's first writes. */
const HOOK_DELAY_MS = 3000
const SUB_AGENT = ':sub-agent'
/** How the clients that may send no call id name themselves to an MCP server. */
const MCP_NAMES = { 'Claude Code': 'claude-code', Codex: 'codex', 'Gemini CLI': 'gemini-cli' }

/** What a conversation's last prompt told, for the events that do not. */
interface Prompt {
  turn: string
  project: string
}

/** With history's ids in place of the client's. */
type TurnEvent = HookEvent & { conversation: string }

export function recordEvent(sent: HookEvent, warn: (message: string) => void): Promise<void> {
  const event = { ...sent, conversation: shortHash(sent.session), turn: sent.turn && turnId(sent.session, sent.turn) }
  const tell = ({ notes }: Recorded) => notes.filter(isGap).forEach(({ message }) => warn(message))
  return withHistory(async ({ history, store }) => {
    const { moment, tool } = event
    if (tool?.isRemote)
      return moment === 'end' ? warn(`${tool.label} ran on another machine, and is not recorded.`) : undefined
    // In every folder. A store that fails is reported by the next step.
    const running = await history.running(parse(event.cwd).root).catch(() => [])
    if (moment === 'end') {
      for (const call of callsEndedBy(event, tool!, running)) tell(await history.end(call))
      return
    }
    const prompt = moment === 'stop' ? undefined : await promptOf(store, event)
    if (tool) tell(await history.begin(callOf(event, tool, prompt!, running)))
    else (await giveUpCalls(history, event, running)).forEach(tell)
  }, warn)
}

async function promptOf(store: SqliteStore, event: TurnEvent): Promise<Prompt> {
  const { moment, conversation, turn, project, cwd, isSubAgent } = event
  const key = `prompt:${conversation}`
  const stored =
    moment === 'prompt' && !isSubAgent ? undefined : (await store.read(key).catch(() => undefined))?.entries[0]
  const last = stored && (JSON.parse(new TextDecoder().decode(stored)) as Prompt)
  const prompt = { turn: turn ?? last?.turn ?? newChangeId(), project: project ?? last?.project ?? cwd }
  // The store has reported a failure, and the next step will say what it costs.
  if (!last) await store.restart(key, Date.now(), new TextEncoder().encode(JSON.stringify(prompt))).catch(() => {})
  return prompt
}

/** Our server is sent the bare id, and keeps it with the edit. With no id, calls that look alike stand for each other. */
const idStem = ({ conversation }: TurnEvent, { id, isOurs, label, paths }: ToolUse): string =>
  id && isOurs ? id : `${conversation}:${shortHash(id ?? label, ...(id ? [] : (paths ?? [])))}`

function callOf(event: TurnEvent, tool: ToolUse, prompt: Prompt, running: RecordedCall[]): RecordedCall {
  const { id, label, isOurs } = tool
  // Gemini CLI's `replace` searches the project for a path that does not exist.
  const paths = label === 'replace' && !tool.paths?.every(existsSync) ? undefined : tool.paths
  // An agent that `hashline run` started works in that command's turn. As a conversation of its own it would overlap it.
  const outer = running.find((call) => call.id === enclosingRun(process.env))
  const suffix = id && isOurs ? '' : `:${newChangeId()}${event.isSubAgent ? SUB_AGENT : ''}`
  const shell = identifyShell(process.env.HASHLINE_SESSION, { ...process.env, ...event.shellVariables }).agent
  const server = id && !enclosingRun(process.env) ? [] : [mcpAgent(MCP_NAMES[event.client])]
  return {
    id: idStem(event, tool) + suffix,
    folder: folderOf(event.cwd, prompt.project),
    author: event.client,
    label: keptLabel(label),
    turn: outer?.turn ?? prompt.turn,
    conversation: outer ? (outer.conversation ?? outer.turn) : event.conversation,
    paths,
    // A command may name a session of its own for Hashline.
    adopts: isOurs ? server : paths ? [] : [shell, ...(label.includes('hashline') ? ['cli:'] : [])],
  }
}

/** Outside a repository, a shell that has gone into a subfolder still works on the whole project. */
function folderOf(cwd: string, project: string): string {
  if (existsSync(cwd) && findRepository(realpathSync(cwd))) return cwd
  return existsSync(cwd) && isAbsolute(nameUnder(project, cwd)) ? cwd : project
}

/** As they began, since a shell may have left its folder. One whose start is unknown is ended too, so that this is told. */
function callsEndedBy(event: TurnEvent, tool: ToolUse, running: RecordedCall[]): RecordedCall[] {
  function begun(use: ToolUse): RecordedCall | undefined {
    const stem = idStem(event, use)
    return running.findLast(({ id }) => id === stem || id.startsWith(`${stem}:`))
  }
  const { cwd, turn = newChangeId(), durationMs } = { ...event, ...tool }
  const call = begun(tool) ?? callOf(event, tool, { turn, project: cwd }, running)
  const ranFrom = durationMs === undefined ? undefined : performance.timeOrigin - durationMs - HOOK_DELAY_MS
  const replaced = tool.replaces && begun({ ...tool, id: tool.replaces })
  return [{ ...call, ranFrom }, ...(replaced ? [replaced] : [])]
}

/** No client reports the end of a call that was denied, and an interrupted turn may have no stop. */
async function giveUpCalls(history: History, event: TurnEvent, running: RecordedCall[]): Promise<Recorded[]> {
  const { conversation, moment, turn, isSubAgent } = event
  const calls = running.filter((call) => call.conversation === conversation)
  // A sub-agent or a `hashline run` may outlast the turn, and a prompt may arrive in the middle of one.
  const mayBeAtWork = (call: RecordedCall) =>
    call.pid || call.id.endsWith(SUB_AGENT) || (moment === 'prompt' && call.turn === turn)
  if (isSubAgent || calls.some(mayBeAtWork)) return []
  const results: Recorded[] = []
  for (const folder of new Set(calls.map((call) => call.folder)))
    results.push(await history.endTurn({ folder, conversation }))
  return results
}
