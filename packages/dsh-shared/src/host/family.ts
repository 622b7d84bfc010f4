import type { Context } from './context.ts'
import type { Agent } from './session.ts'

/** The agent that the person talks to: this one, or the one that started its line of sub-agents, if that still runs. */
export function rootOf(ctx: Context, agent: Agent): Agent | undefined {
  const { origin, parentSession } = agent.session.header
  // A fork has a parent too, but is a conversation of its own.
  if (origin !== 'subagent' || parentSession === undefined) return agent
  const parent = ctx.get('agents')?.get(parentSession)
  return parent && rootOf(ctx, parent)
}
