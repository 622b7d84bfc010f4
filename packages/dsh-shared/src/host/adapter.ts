// Where DSH's releases differ, told apart by shape and never by version number.

import type { Context } from './context.ts'
import type { HostFileSystem, Target } from './file-system.ts'
import { doWithout } from './optional.ts'
import { standingPolicy } from './sandbox.ts'
import type { Agent, Session, SessionEvent } from './session.ts'
import type { Execution, PreDecision, HostToolSchema, ToolOutcome } from './tools.ts'

/** Later hosts renumbered the prompt's sections. */
export const editSectionOrder = (ctx: Context): number => ctx.systemPrompt.getSectionOrder?.('TOOL_EDIT') ?? 102

/**
 * The folder that a call's relative paths start from. Later hosts let an agent change it.
 * The policy's root has its symlinks resolved, which matters to `..`.
 */
export async function workingFolder(ctx: Context, { agent, signal }: Execution): Promise<string | undefined> {
  const current = agent && (await ctx.get('workingDirectory')?.ensure(agent, signal))
  return current ?? standingPolicy(ctx, agent)?.workspaceRoot ?? agent?.session.header.cwd
}

export const findTool = (ctx: Context, name: string, agent: Agent | undefined): HostToolSchema | undefined =>
  ctx.get('tools')?.get(name, agent)

/** The names of the parameters that a call's tool takes. */
export function declaredParameters(ctx: Context, { name, agent }: Execution): string[] | undefined {
  const properties = findTool(ctx, name, agent)?.parameters?.properties
  return properties && Object.keys(properties)
}

/** DSH throws on a name that the agent lacks. */
export function hideTools(ctx: Context, agent: Agent, names: readonly string[]): void {
  const deny = names.filter((name) => findTool(ctx, name, agent))
  if (deny.length) agent.ctx.tools.restrict({ deny })
}

export const logOf = (session: Session): readonly SessionEvent[] => session.snapshotEvents?.() ?? session.events ?? []

export const hasInbox = ({ inbox }: Partial<Agent>): boolean =>
  [inbox?.nextStep, inbox?.nextTurn].every(Array.isArray) && typeof inbox?.prepend === 'function'

/** DSH's own tools check a file long before they replace it, so they would overwrite a change that came in between. */
export function inTurnWithHost<Result>(fs: HostFileSystem, { targetKey }: Target, change: () => Promise<Result>) {
  return fs.withLock ? fs.withLock(targetKey, change) : change()
}

/** Runs one of DSH's tools as a part of `exec`. The sources after 0.2.1-rc.2 take only batches of the model's own blocks. */
export async function callTool(ctx: Context, exec: Execution, name: string, args: object): Promise<ToolOutcome> {
  const { tools } = ctx
  const { agent, signal, rootCallId, token } = exec
  const callId = `${exec.callId}:${name}`
  if (tools.setExecutor === undefined) {
    return tools.execute({ name, arguments: args, callId, parent: token, rootCallId, agent, signal })
  }
  const calls = [{ id: callId, name, arguments: JSON.stringify(args) }]
  const [first] = (await tools.execute({ calls, agent, signal })).results
  return first?.result ?? {}
}

/**
 * What the user's `tools/pre-execute` hooks and the guards say to a call that will not be run.
 * `scope` is the `this` of the real call's event, which picks the hooks of its agent.
 */
export async function consultHooks(ctx: Context, scope: unknown, exec: Execution): Promise<PreDecision> {
  const hooks = ctx.events.dispatch('waterfall', [scope, 'tools/pre-execute', exec])
  async function from(index: number): Promise<PreDecision> {
    const decision = (await hooks[index]?.(exec, () => from(index + 1))) ?? { kind: 'allow' }
    // The Auto preset has reviewed the real call. It denies whatever is not in the session's log, ahead of other hooks.
    return decision.kind === 'deny' && decision.reason.startsWith('Auto review ') ? from(index + 1) : decision
  }
  const decision = await from(0)
  const reason = guardReason(ctx, exec)
  return reason === undefined ? decision : { kind: 'deny', reason }
}

function guardReason(ctx: Context, exec: Execution): string | undefined {
  const { tools } = ctx
  if (tools.guardReason) return tools.guardReason(exec)
  return doWithout(ctx, 'put files before tool guards', 'it has no way to check them')
}

interface ResultBlock {
  type?: string
  text?: unknown
  content?: unknown
}

/** The text of a `tool/result` event's message, which is nested up to 0.1.5 and flat later. Undefined for any other shape. */
export function readToolResult(message: unknown): { callId: string; text: string } | undefined {
  const { source, content } = (message ?? {}) as { source?: { callId?: unknown }; content?: unknown }
  const text = textIn(content)
  return typeof source?.callId === 'string' && text !== undefined ? { callId: source.callId, text } : undefined
}

/** Whether the event is a reply of the model's with no tool call, after which a turn ends. */
export function isFinalReply({ type, data }: SessionEvent): boolean {
  const { content } = (type === 'assistant/message' && data.message ? data.message : {}) as { content?: ResultBlock[] }
  return content?.every((block) => block.type !== 'tool-call') ?? false
}

function textIn(content: unknown): string | undefined {
  if (!Array.isArray(content)) return undefined
  const texts = (content as (ResultBlock | null)[]).map((block) => {
    if (block?.content !== undefined) return textIn(block.content)
    return block?.type === 'image' ? '' : block?.text
  })
  return texts.every((text) => typeof text === 'string') ? texts.join('\n') : undefined
}
