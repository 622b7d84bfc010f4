import {
  type Agent,
  type ApprovalRequest,
  type Context,
  type Execution,
  rootOf,
  type Session,
} from '@hashline/dsh-shared/host'
import type { Asker } from './asks.ts'

interface Halt {
  agent: Agent
  toolName: string
  /** The call, in the model's own message, of the program that made the rejected call. */
  programId: string | undefined
  stopsTurn: boolean
}

export interface Halts {
  /** Lets nothing else from the current step start. */
  begin(request: ApprovalRequest, asker: Asker, options: { stopsTurn: boolean }): void
  isHalted(agent: Agent): boolean
}

const skipped = ({ toolName }: Halt) => `not run, because the user rejected a ${toolName} call in the same step`

/** What a rejection does to the rest of its step. */
export function enforceHalts(ctx: Context): Halts {
  const halts = new WeakMap<Session, Halt>()
  /** By the session that was asked, which for a sub-agent's edit is not the one that is halted. */
  const awaitingRecord = new WeakMap<Session, Halt>()
  const programs = new Map<Execution, AbortController>()
  const haltOf = ({ agent }: Execution) => agent && halts.get(agent.session)

  ctx.on(
    'tools/pre-execute',
    async (exec, next) => {
      const halt = haltOf(exec)
      return halt ? { kind: 'deny', reason: skipped(halt) } : next()
    },
    { prepend: true },
  )

  ctx.on('tools/execute', async (exec, next) => {
    // A hook can let a call past the gate above, or hold it there until after the rejection.
    const halt = haltOf(exec)
    if (halt) throw new Error(skipped(halt))
    return exec.name === 'run_code' ? runAbortably(exec, next) : next()
  })

  // A program can catch the rejection, and the model would learn only that the program was aborted.
  ctx.on('tools/post-execute', async (exec, result, next) => {
    const decision = await next()
    const halt = haltOf(exec)
    if (halt?.programId !== exec.callId || decision.kind !== 'accept' || 'value' in decision) return decision
    const text = `\nThe user rejected this program's ${halt.toolName} call, so the program was stopped there.`
    return { ...decision, content: [...(decision.content ?? result.content), { type: 'text', text }] }
  })

  ctx.on('session/event', (session, { type, data }) => {
    if (type === 'step/start' || type === 'turn/end') halts.delete(session)
    const halt = awaitingRecord.get(session)
    // Any sooner, and DSH would record the request as cancelled.
    if (!halt || type !== 'approval/decided' || data.outcome !== 'rejected') return
    awaitingRecord.delete(session)
    interrupt(halt)
  })

  async function runAbortably(exec: Execution, run: () => Promise<object>): Promise<object> {
    const { signal } = exec
    const controller = new AbortController()
    programs.set(exec, controller)
    exec.signal = AbortSignal.any(signal ? [signal, controller.signal] : [controller.signal])
    try {
      return await run()
    } finally {
      exec.signal = signal
      programs.delete(exec)
    }
  }

  function interrupt({ agent, stopsTurn }: Halt): void {
    // First, since DSH would print the cause of a cancelled turn as "[object Object]".
    for (const [program, controller] of programs) if (program.agent === agent) controller.abort('rejected by the user')
    if (!stopsTurn) return
    for (const stopped of new Set([agent, rootOf(ctx, agent)])) stopped?.cancel({ kind: 'user' }, { keepInbox: true })
  }

  return {
    begin(request, { agent, exec }, { stopsTurn }) {
      const halt = { agent, toolName: request.toolName, programId: exec?.parent && exec.rootCallId, stopsTurn }
      halts.set(agent.session, halt)
      awaitingRecord.set(request.agent.session, halt)
    },
    isHalted: (agent) => halts.has(agent.session),
  }
}
