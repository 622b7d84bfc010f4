import type { Context } from './context.ts'
import type { Agent } from './session.ts'

export interface SandboxPolicy {
  mode: string
  workspaceRoot?: string
}

/** From narrow to wide. */
export const SANDBOX_MODES: readonly string[] = ['read-only', 'workspace-write', 'danger-full-access']

export const isWiderMode = (mode: string, than: string): boolean =>
  SANDBOX_MODES.indexOf(mode) > SANDBOX_MODES.indexOf(than)

/** Resolve it on each use, since the person can switch the session's mode at any time. */
export const standingPolicy = (ctx: Context, agent: Agent | undefined): SandboxPolicy | undefined =>
  ctx.get('sandboxPolicy')?.resolve(agent ? { session: agent.session } : {})
