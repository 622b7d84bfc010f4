import type { ToolNames } from '@hashline/core'
import { type Context, type Execution, findTool } from '@hashline/dsh-shared/host'

export const agentIdOf = ({ agent }: Execution): string => agent?.session.header.id ?? 'host'

/** The tools that a remedy may name to this call's agent. */
export function toolNamesFor(ctx: Context, { agent }: Execution): ToolNames {
  const ifOffered = (name: string) => findTool(ctx, name, agent) && name
  return { read: 'hashline_read', write: ifOffered('write'), image: ifOffered('read_image') }
}
