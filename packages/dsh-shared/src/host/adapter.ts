// Where DSH's releases differ, told apart by shape and never by version number.

import type { Context } from './context.ts'
import { standingPolicy } from './sandbox.ts'
import type { Execution } from './tools.ts'

/** Later hosts renumbered the prompt's sections. */
export const editSectionOrder = ({ systemPrompt }: Context): number =>
  systemPrompt.getSectionOrder?.('TOOL_EDIT') ?? 102

/**
 * The folder that a call's relative paths start from. Later hosts let an agent change it.
 * The policy's root has its symlinks resolved, which matters to `..`.
 */
export async function workingFolder(ctx: Context, { agent, signal }: Execution): Promise<string | undefined> {
  const current = agent && (await ctx.get('workingDirectory')?.ensure(agent, signal))
  return current ?? standingPolicy(ctx, agent)?.workspaceRoot ?? agent?.session.header.cwd
}

/** The names of the parameters that a call's tool takes. In code mode, the newest hosts tell them only on the call. */
export function declaredParameters(ctx: Context, { definition, name, agent }: Execution): string[] | undefined {
  const properties = (definition ?? ctx.get('tools')?.get(name, agent))?.parameters?.properties
  return properties && Object.keys(properties)
}
