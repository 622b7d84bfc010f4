// What DSH's own plugins are told of the files that a call touches.

import { dirname } from 'node:path'
import type { FileHandle, ToolResult } from '@hashline/core'
import type { Context, Execution, Target } from '@hashline/dsh-shared/host'

/** No file has this version, so the built-in tools ask for a read first, where "absent" would tell the model a lie. */
const UNREAD = 'unread'

/**
 * `fs/observed` is what lets the built-in `write` create a file again, or replace it. The observed version moves on with
 * a change only if it was current: else a `write` from memory would erase what the agent has not seen.
 */
export class Announcer {
  readonly #ctx: Context
  readonly #exec: Execution
  /** By the `path` of each handle. */
  readonly #targets = new Map<string, Target>()
  /** For each file that is to be changed, by its key: the version that the agent last observed. */
  readonly #observed = new Map<string, string | undefined>()

  constructor(ctx: Context, exec: Execution) {
    this.#ctx = ctx
    this.#exec = exec
  }

  /** DSH's changed-files card copies a file on `fs/write-intent`, so that comes before any change, a removal too. */
  async intend(target: Target): Promise<string | undefined> {
    if (!this.#observed.has(target.targetKey)) {
      const guard = await this.#ctx.waterfall('fs/write-intent', target, this.#exec, () => undefined)
      this.#observed.set(target.targetKey, guard?.version)
    }
    return this.#observed.get(target.targetKey)
  }

  /** The handle, with its changes announced. What an exact one finds or writes is not shown to the agent. */
  watch(handle: FileHandle, target: Target, isExact: boolean): FileHandle {
    const [remove, moveTo] = [handle.remove?.bind(handle), handle.moveTo?.bind(handle)]
    if (!isExact || !this.#targets.has(handle.path!)) this.#targets.set(handle.path!, target)
    let isFolder = false
    return {
      ...handle,
      stat: async () => {
        const info = await handle.stat()
        isFolder = info?.type === 'directory'
        if (!info && !isExact) this.#observe(target, undefined)
        return info
      },
      write: async (bytes, version, options) => {
        if (options?.type === 'folder') return handle.write(bytes, version, options)
        const wasCurrent = (await this.intend(target)) === version
        const written = await handle.write(bytes, version, options)
        if (written && wasCurrent) this.#observe(target, isExact && !version ? UNREAD : written)
        return written
      },
      remove:
        remove &&
        (async (version) => {
          if (!isFolder) await this.intend(target)
          const isGone = await remove(version)
          if (isGone && !isFolder) this.#observe(target, undefined)
          return isGone
        }),
      moveTo:
        moveTo &&
        (async (destination, version) => {
          const arrival = this.#targets.get(destination.path!)!
          const [observed] = await Promise.all([this.intend(target), this.intend(arrival)])
          if (!(await moveTo(destination, version))) return false
          this.#observe(target, undefined)
          this.#observe(arrival, observed === version ? (await destination.stat())?.version : UNREAD)
          return true
        }),
    }
  }

  /** Announces the files that a result shows, and returns their paths. */
  report({ touched = [] }: ToolResult): string[] {
    return touched.map(({ path, version, isSeenWhole = true }) => {
      const target = this.#targets.get(path)!
      if (version !== undefined && isSeenWhole) this.#observe(target, version)
      return target.displayPath
    })
  }

  #observe(target: Target, version: string | undefined): void {
    if (this.#observed.has(target.targetKey)) this.#observed.set(target.targetKey, version)
    this.#ctx.emit('fs/observed', target, version ? { kind: 'present', version } : { kind: 'absent' }, this.#exec)
  }
}

/**
 * DSH loads the AGENTS.md files above a file only on the `tools/result` of a call named `read`, `write`
 * or `edit`. So the result of a call that was noted here is announced once more for each folder, as a read.
 * No tool runs for that, and the session's log does not hold it.
 */
export function loadNestedInstructions(ctx: Context): (exec: Execution, paths: string[]) => void {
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
