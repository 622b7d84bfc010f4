import type { Call, Editor, Tool, ToolResult } from '@hashline/core'
import { type Context, escalationOf, escalationQuestion, type Execution } from '@hashline/dsh-shared/host'
import { askPerson } from './asking.ts'
import { agentIdOf, toolNamesFor } from './calls.ts'
import { Delivery } from './delivery.ts'
import { CallFileSystem } from './file-system.ts'
import { ownArguments } from './sandbox.ts'

/** Runs core's tools for the dynamic plugin, which can emit no event and so has no hooks or previews. */
export function createPlainRunner(ctx: Context, editor: Pick<Editor, 'retract'>) {
  const delivery = new Delivery(ctx, editor)
  return async (tool: Tool, exec: Execution): Promise<ToolResult> => {
    const [args, escalation] = [ownArguments(ctx, tool, exec), escalationOf(ctx, exec)]
    const fs = new CallFileSystem(ctx, exec)
    const sight = await delivery.sightOf(exec)
    const call: Call = { fs, agent: agentIdOf(exec), ...sight, signal: exec.signal, toolNames: toolNamesFor(ctx, exec) }
    if (escalation) {
      call.confirm = async (_diff, { files }) => {
        await askPerson(ctx, exec, escalationQuestion(escalation, files))
        fs.sandbox.grant(escalation.mode)
      }
    }
    return delivery.watch(exec, call, tool.run(args, call))
  }
}
