import type { EditResult, ToolResult } from '@hashline/core'
import type { Context, Execution, Target } from '@hashline/dsh-shared/host'
import type { Access } from './file-system.ts'

/** Tells DSH's own plugins which file a call touched. `result` is absent if the call was refused. */
export type Announce = (exec: Execution, access: Access, result?: ToolResult | EditResult) => Promise<void>

export function createAnnouncer(ctx: Context): Announce {
  const noteFile = loadNestedInstructions(ctx)
  return async (exec, access, result) => {
    const { target, readVersion, writtenVersion } = access
    // `fs/observed` is what lets the built-in `write` create a file again, or replace it.
    if (readVersion === undefined) ctx.emit('fs/observed', target, { kind: 'absent' }, exec)
    if (!result) return
    noteFile(exec, target)
    // An edit stays silent past an outside change that the agent was not shown, which a `write` from memory would erase.
    if ('diff' in result && !result.hadSeenWholeFile && (await observedVersion(ctx, exec, target)) !== readVersion)
      return
    ctx.emit('fs/observed', target, { kind: 'present', version: writtenVersion ?? readVersion }, exec)
  }
}

async function observedVersion(ctx: Context, exec: Execution, target: Target): Promise<string | undefined> {
  try {
    return (await ctx.waterfall('fs/write-intent', target, exec, () => undefined))?.version
  } catch {
    // The edit is already on disk, and must not be reported as failed.
    return undefined
  }
}

/**
 * DSH loads the AGENTS.md files above a file only on the `tools/result` of a call named `read`, `write`
 * or `edit`. So the result of a call that was noted here is announced once more, as a read of its file.
 * No tool runs for that, and the session's log does not hold it.
 */
function loadNestedInstructions(ctx: Context): (exec: Execution, target: Target) => void {
  const targets = new WeakMap<Execution, Target>()
  ctx.on('tools/result', function (exec, result) {
    const target = targets.get(exec)
    if (!target) return
    const read = { ...exec, name: 'read', arguments: { file_path: target.displayPath }, token: Symbol('read') }
    // `this` limits the event to the listeners of the call's own agent.
    ctx.emit(this, 'tools/result', Object.freeze(read), result)
  })
  return (exec, target) => targets.set(exec, target)
}
