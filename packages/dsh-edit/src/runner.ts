import {
  type Call,
  type EditResult,
  type Editor,
  type FileDiff,
  HashlineError,
  isSameChange,
  type Tool,
  type ToolResult,
} from '@hashline/core'
import type { Context, Execution } from '@hashline/dsh-shared/host'
import type { Announce } from './announcer.ts'
import { Delivery } from './delivery.ts'
import { CallFileSystem, detachedFileSystem } from './file-system.ts'
import { canEscalate, Sandbox, takeEscalation } from './sandbox.ts'

export const agentIdOf = ({ agent }: Execution): string => agent?.session.header.id ?? 'host'

/** Runs core's tools for DSH's calls, and tells the host what they did. */
export class Runner {
  readonly #ctx: Context
  readonly #engine: Pick<Editor, 'retract'>
  readonly #delivery: Delivery
  readonly #announce: Announce | undefined
  /** The diff that a person was last shown for a call. */
  readonly #previews = new WeakMap<Execution, FileDiff>()

  constructor(ctx: Context, engine: Pick<Editor, 'retract'>, announce?: Announce) {
    this.#ctx = ctx
    this.#engine = engine
    this.#delivery = new Delivery(ctx)
    this.#announce = announce
  }

  async run(tool: Tool, exec: Execution): Promise<ToolResult | EditResult> {
    const { args, escalation, sandbox, fs, call } = await this.#prepare(tool, exec)
    if (escalation || this.#previews.has(exec)) {
      call.confirm = async (diff) => {
        if (escalation) await sandbox.escalate(escalation, diff)
        if (isSameChange(this.#previews.get(exec) ?? diff, diff)) return
        const cause = 'The file changed while this call waited for approval, so nothing was written.'
        throw new HashlineError('E_RANGE_STALE', `${cause} Read it and retry.`)
      }
    }
    try {
      const result = await tool.run(args, call)
      this.#expectDelivery(exec, call, result)
      // A search shows too little of a file to unlock a write of all of it.
      if (fs.access && tool.kind !== 'search') await this.#announce?.(exec, fs.access, result)
      return result
    } catch (error) {
      if (error instanceof HashlineError) this.#expectDelivery(exec, call, error)
      if (fs.access) await this.#announce?.(exec, fs.access)
      throw error
    }
  }

  /** What the call would change, or undefined if it would be refused. If it then runs, it writes this or nothing. */
  async preview(tool: Tool, exec: Execution): Promise<FileDiff | undefined> {
    try {
      const { args, call } = await this.#prepare(tool, exec)
      const { diff } = (await tool.run(args, { ...call, dryRun: true })) as EditResult
      this.#previews.set(exec, diff)
      return diff
    } catch (error) {
      if (error instanceof HashlineError) return undefined
      throw error
    }
  }

  async #prepare(tool: Tool, exec: Execution) {
    const { args, escalation } = canEscalate(this.#ctx, tool)
      ? takeEscalation(exec.arguments)
      : { args: exec.arguments }
    const sandbox = new Sandbox(this.#ctx, exec)
    const fs = new CallFileSystem(this.#ctx, exec, sandbox)
    const call: Call = { fs, agent: agentIdOf(exec), step: await this.#delivery.stepOf(exec), signal: exec.signal }
    return { args, escalation, sandbox, fs, call }
  }

  #expectDelivery(exec: Execution, { agent, step }: Call, { rows }: Pick<HashlineError, 'rows'>): void {
    this.#delivery.expect(exec, rows, (lost) =>
      this.#engine.retract(lost, { fs: detachedFileSystem(this.#ctx, exec), agent, step }),
    )
  }
}
