import {
  type ApprovalRequest,
  consultHooks,
  type Context,
  type Execution,
  type PreDecision,
} from '@hashline/dsh-shared/host'

interface CallInFlight {
  /** Picks the hooks that apply to the call's agent. */
  scope: unknown
  /** The reasons of the requests for approval that the call has had. It runs only if they were allowed. */
  reasons: string[]
  standIns: number
}

/** The user's `tools/pre-execute` hooks, as our calls meet them. */
export class Hooks {
  readonly #ctx: Context
  readonly #calls = new Map<Execution, CallInFlight>()

  constructor(ctx: Context, toolNames: readonly string[]) {
    this.#ctx = ctx
    // A listener on the events themselves would miss those that an earlier one answers.
    ctx.on(
      'internal/dispatch',
      (_mode, event, [subject], scope) => {
        const exec = subject as Execution
        if (event === 'approval/request') this.#noteRequest(subject as ApprovalRequest)
        else if (event === 'tools/result') this.#calls.delete(exec)
        else if (event === 'tools/pre-execute' && toolNames.includes(exec.name)) {
          this.#calls.set(exec, { scope, reasons: [], standIns: 0 })
        }
      },
      { global: true },
    )
  }

  /** What the hooks would say if the model had called this built-in tool in place of ours. */
  consult(exec: Execution, name: string, args: object): Promise<PreDecision> {
    const call = this.#calls.get(exec)
    return consultHooks(this.#ctx, call?.scope ?? {}, {
      ...exec,
      name,
      arguments: Object.freeze(args),
      callId: `${exec.callId}:${name}:${call ? ++call.standIns : 0}`,
      token: Symbol(name),
      standsFor: exec,
    })
  }

  reasonsPutToPerson(exec: Execution): readonly string[] {
    return this.#calls.get(exec)?.reasons ?? []
  }

  #noteRequest({ agent, callId, toolName, reason = '' }: ApprovalRequest): void {
    // A search of another machine's files runs DSH's `grep` as a part of itself, and that may be asked about.
    const isAbout = (exec: Execution) =>
      callId === (toolName === exec.name ? exec.callId : `${exec.callId}:${toolName}`)
    const [call, namesake] = this.#calls.entries().filter(([exec]) => exec.agent === agent && isAbout(exec))
    // Some models reuse ids, and one call's approval must not count for another.
    if (call && !namesake) call[1].reasons.push(reason)
  }
}
