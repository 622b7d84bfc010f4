import {
  type ApprovalRequest,
  type Context,
  escalationPrefix,
  type Execution,
  namedArguments,
  SANDBOX_MODES,
} from '@hashline/dsh-shared/host'
import type { Asker } from './asks.ts'

/**
 * Follows the calls in flight, since a request for approval names its call but carries no arguments.
 * Returns the way to find the call behind a request.
 */
export function trackCalls(ctx: Context, onStart: (exec: Execution) => void): (request: ApprovalRequest) => Asker {
  const phases = new Map<Execution, 'hooks' | 'body'>()

  // A listener on the event itself would miss the calls for which an earlier hook asks without delegating.
  ctx.on(
    'internal/dispatch',
    (_mode, name, [subject]) => {
      const exec = subject as Execution
      if (name !== 'tools/pre-execute' || exec.standsFor) return
      phases.set(exec, 'hooks')
      onStart(exec)
    },
    { global: true },
  )
  ctx.on('tools/execute', async (exec, next) => {
    phases.set(exec, 'body')
    try {
      return await next()
    } finally {
      phases.set(exec, 'hooks')
    }
  })
  ctx.on('tools/result', (exec) => phases.delete(exec))

  return (request) => {
    const [exec, namesake] = phases
      .keys()
      .filter(({ agent, callId }) => agent === request.agent && callId === request.callId)
    // Some models reuse ids, and the wrong call's preview is worse than none.
    if (!exec || namesake) return {}
    return { exec, mode: phases.get(exec) === 'body' ? escalationMode(exec, request) : undefined }
  }
}

function escalationMode(exec: Execution, { toolName, reason }: ApprovalRequest): string | undefined {
  const mode = SANDBOX_MODES.find((known) => known === namedArguments(exec.arguments).sandbox_permissions)
  return mode && toolName === exec.name && reason?.startsWith(escalationPrefix(mode)) ? mode : undefined
}
