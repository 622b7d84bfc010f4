// What DSH's own plugins are told of the files that a call touches.

import { dirname } from 'node:path'
import type { ToolResult } from '@hashline/core'
import type { Context, Execution, Target } from '@hashline/dsh-shared/host'

/** `fs/observed` is what lets the built-in `write` create a file again, or replace it. */
const announcePresent = (ctx: Context, exec: Execution, target: Target, version: string): void =>
  ctx.emit('fs/observed', target, { kind: 'present', version }, exec)

export const announceAbsent = (ctx: Context, exec: Execution, target: Target): void =>
  ctx.emit('fs/observed', target, { kind: 'absent' }, exec)

/**
 * DSH's changed-files card copies a file on `fs/write-intent`, so that comes before the write. Its answer is the version
 * that the agent last observed, which moves on only if it was current: else a `write` from memory would erase a change.
 */
export async function announceWrite(
  ctx: Context,
  exec: Execution,
  target: Target,
  version: string | undefined,
  write: () => Promise<string | undefined>,
): Promise<string | undefined> {
  const observed = await ctx.waterfall('fs/write-intent', target, exec, () => undefined)
  const written = await write()
  if (written && observed?.version === version) announcePresent(ctx, exec, target, written)
  return written
}

/** `targets` has DSH's target for the path of each file that the call opened. */
export type Announce = (exec: Execution, result: ToolResult, targets: ReadonlyMap<string, Target>) => void

/** Announces the files of a result. */
export function createAnnouncer(ctx: Context): Announce {
  const noteFiles = loadNestedInstructions(ctx)
  return (exec, { touched = [] }, targets) => {
    const paths = touched.map(({ path, version, isSeenWhole = true }) => {
      const target = targets.get(path)!
      if (version !== undefined && isSeenWhole) announcePresent(ctx, exec, target, version)
      return target.displayPath
    })
    noteFiles(exec, paths)
  }
}

/**
 * DSH loads the AGENTS.md files above a file only on the `tools/result` of a call named `read`, `write`
 * or `edit`. So the result of a call that was noted here is announced once more for each folder, as a read.
 * No tool runs for that, and the session's log does not hold it.
 */
function loadNestedInstructions(ctx: Context): (exec: Execution, paths: string[]) => void {
  const noted = new WeakMap<Execution, string[]>()
  ctx.on('tools/result', function (exec, result) {
    for (const [path] of Map.groupBy(noted.get(exec) ?? [], dirname).values()) {
      const read = { ...exec, name: 'read', arguments: { file_path: path }, token: Symbol('read') }
      // `this` limits the event to the listeners of the call's own agent.
      ctx.emit(this, 'tools/result', Object.freeze(read), result)
    }
  })
  return (exec, paths) => noted.set(exec, paths)
}
