import { type FileDiff, HashlineError, type Tool } from '@hashline/core'
import {
  type Context,
  escalationPrefix,
  type Execution,
  isWiderMode,
  SANDBOX_MODES,
  type SandboxPolicy,
  standingPolicy,
} from '@hashline/dsh-shared/host'
import type { Question } from './asking.ts'

const WIDER_MODES = SANDBOX_MODES.slice(1)

const ESCALATION_PARAMETERS = {
  sandbox_permissions: {
    type: 'string',
    enum: WIDER_MODES,
    description: 'Only after a sandbox denial',
  },
  justification: { type: 'string', description: 'Why, for the user' },
}

export interface Escalation {
  mode: string
  justification: string
}

const canEscalate = (ctx: Context, tool: Tool): boolean => tool.kind === 'edit' && ctx.fs.sandboxMode !== undefined

const isBlank = (value: unknown): boolean => value === null || (typeof value === 'string' && !value.trim())

export function parametersOf(ctx: Context, tool: Tool): object {
  const { parameters } = tool
  return canEscalate(ctx, tool)
    ? { ...parameters, properties: { ...parameters.properties, ...ESCALATION_PARAMETERS } }
    : parameters
}

/**
 * Separates the fields that are the host's from the tool's own. Some models fill every field,
 * so a blank one, or a mode that the session already has, asks for nothing.
 */
export function takeEscalation(ctx: Context, tool: Tool, exec: Execution): { args: unknown; escalation?: Escalation } {
  const input = exec.arguments
  if (!canEscalate(ctx, tool) || typeof input !== 'object' || !input || Array.isArray(input)) return { args: input }
  const { sandbox_permissions: requested = null, justification, ...args } = input as Record<string, unknown>
  if (isBlank(requested) || isBlank(justification)) return { args }
  const mode = SANDBOX_MODES.find((known) => known === requested)
  const standing = standingPolicy(ctx, exec.agent)
  if (mode && !(standing && isWiderMode(mode, standing.mode))) return { args }
  if (mode && typeof justification === 'string') return { args, escalation: { mode, justification } }
  const form = `"justification" (a sentence) and "sandbox_permissions" (${WIDER_MODES.join(' or ')})`
  throw new HashlineError('E_BAD_SHAPE', `${form} go together. Send both or neither.`)
}

/** It names every file, since DSH's own panel shows nothing else of the call. */
export function escalationQuestion({ mode, justification }: Escalation, files: readonly FileDiff[]): Question {
  const list = (unit: string) =>
    files.map(({ path, added, removed }) => `${path}: +${added} -${removed} ${unit}`).join(', ')
  return {
    reason: `${escalationPrefix(mode)} ${justification} (${list('lines')})`,
    displayReason: {
      en: `Allow this edit with ${mode} permissions: ${justification} (${list('lines')})`,
      zh: `允许此次编辑使用 ${mode} 权限：${justification}（${list('行')}）`,
    },
  }
}

export const escalationSubject = ({ mode }: Escalation): string => `escalating this operation to "${mode}"`

/** What one call may write. */
export class Sandbox {
  readonly #ctx: Context
  readonly #exec: Execution
  #grantedMode: string | undefined
  #heldPolicy: SandboxPolicy | undefined

  constructor(ctx: Context, exec: Execution) {
    this.#ctx = ctx
    this.#exec = exec
  }

  get policy(): SandboxPolicy | undefined {
    const standing = this.#heldPolicy ?? standingPolicy(this.#ctx, this.#exec.agent)
    return standing && this.#grantedMode ? { ...standing, mode: this.#grantedMode } : standing
  }

  /** The policy to write under. It lasts the call, so that a switch of mode cannot stop a change half-way. */
  hold(): SandboxPolicy | undefined {
    this.#heldPolicy = this.policy
    return this.#heldPolicy
  }

  grant({ mode }: Escalation): void {
    this.#grantedMode = mode
  }

  /** Models and DSH's own prompts know a denial by this marker. */
  denial(path: string, cause: unknown): Error {
    const marker = `[sandbox: file access denied under ${this.policy?.mode ?? this.#ctx.fs.sandboxMode} mode]`
    const hint =
      '[sandbox: escalation available — to ask the user, repeat this call once with sandbox_permissions (the narrowest mode that is enough) and justification]'
    return new Error(`${marker}\n${hint}\nNothing was written, because ${path} may not be.`, { cause })
  }
}
