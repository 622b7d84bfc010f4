import { type FileDiff, HashlineError, type Tool } from '@hashline/core'
import type { Context, Execution, SandboxPolicy } from '@hashline/dsh-shared/host'

const WIDER_MODES = ['workspace-write', 'danger-full-access'] as const
const MODES: readonly string[] = ['read-only', ...WIDER_MODES]

const ESCALATION_PARAMETERS = {
  sandbox_permissions: {
    type: 'string',
    enum: WIDER_MODES,
    description: 'Only after a sandbox denial',
  },
  justification: { type: 'string', description: 'Why, for the user' },
}

interface Escalation {
  mode: string
  justification: string
}

const REFUSED_ASKS: Record<string, (mode: string) => string> = {
  rejected: (mode) => `the user rejected escalating this operation to "${mode}"`,
  cancelled: (mode) => `approval for escalating to "${mode}" was cancelled`,
}

export const canEscalate = (ctx: Context, tool: Tool): boolean =>
  tool.kind === 'edit' && ctx.fs.sandboxMode !== undefined

export function parametersOf(ctx: Context, tool: Tool): object {
  const { parameters } = tool
  return canEscalate(ctx, tool)
    ? { ...parameters, properties: { ...parameters.properties, ...ESCALATION_PARAMETERS } }
    : parameters
}

/** Separates the fields that are the host's from the tool's own. */
export function takeEscalation(input: unknown): { args: unknown; escalation?: Escalation } {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) return { args: input }
  const { sandbox_permissions: requested, justification, ...args } = input as Record<string, unknown>
  if (requested === undefined && justification === undefined) return { args }
  const mode = WIDER_MODES.find((wider) => wider === requested)
  if (mode && typeof justification === 'string' && justification.trim())
    return { args, escalation: { mode, justification } }
  const form = `"justification" (a sentence) and "sandbox_permissions" (${WIDER_MODES.join(' or ')})`
  throw new HashlineError('E_BAD_SHAPE', `${form} go together. Send both or neither.`)
}

/** What one call may write. */
export class Sandbox {
  readonly #ctx: Context
  readonly #exec: Execution
  #grantedMode: string | undefined

  constructor(ctx: Context, exec: Execution) {
    this.#ctx = ctx
    this.#exec = exec
  }

  /** Resolved on each use, since the person can switch the session's mode at any time. */
  get policy(): SandboxPolicy | undefined {
    const session = this.#exec.agent?.session
    const standing = this.#ctx.get('sandboxPolicy')?.resolve(session ? { session } : {})
    return standing && this.#grantedMode ? { ...standing, mode: this.#grantedMode } : standing
  }

  /** Asks the person, unless the session already has that mode. */
  async escalate({ mode, justification }: Escalation, diff: FileDiff): Promise<void> {
    const standing = this.policy
    if (!standing || MODES.indexOf(standing.mode) >= MODES.indexOf(mode)) return
    const { agent, name: toolName, callId, signal } = this.#exec
    const reason = `escalate sandbox to ${mode}: ${justification} (${diff.path}: +${diff.added} -${diff.removed} lines)`
    const outcome = agent && (await this.#ctx.get('approval')?.request({ agent, toolName, callId, reason, signal }))
    if (outcome !== 'allowed-once') {
      const unavailable = `sandbox escalation to "${mode}" requires approval, but no approval channel is available`
      throw new Error(REFUSED_ASKS[outcome ?? '']?.(mode) ?? unavailable)
    }
    this.#grantedMode = mode
  }

  /** Models and DSH's own prompts know a denial by this marker. */
  denial(cause: unknown): Error {
    const marker = `[sandbox: file access denied under ${this.policy?.mode ?? this.#ctx.fs.sandboxMode} mode]`
    const hint =
      '[sandbox: escalation available — to ask the user, repeat this call once with sandbox_permissions (the narrowest mode that is enough) and justification]'
    return new Error(`${marker}\n${hint}`, { cause })
  }
}
