import type { Context } from './context.ts'
import type { Agent } from './session.ts'

/** A fork has a parent session too, but is a conversation of its own. */
const parentIdOf = ({ session: { header } }: Agent) => (header.origin === 'subagent' ? header.parentSession : undefined)

/** The agent that started this sub-agent, if that is still loaded. */
export function parentOf(ctx: Context, agent: Agent): Agent | undefined {
  const id = parentIdOf(agent)
  return id === undefined ? undefined : ctx.get('agents')?.get(id)
}

/** The agent that the person talks to: this one, or the one that started its line of sub-agents, if that is still loaded. */
export function rootOf(ctx: Context, agent: Agent): Agent | undefined {
  if (parentIdOf(agent) === undefined) return agent
  const parent = parentOf(ctx, agent)
  return parent && rootOf(ctx, parent)
}
