import { HashlineError, type Tool } from '@hashline/core'
import {
  type Context,
  ESCALATION_ARGUMENTS,
  type Execution,
  type HostFileSystem,
  isEscalationMalformed,
  namedArguments,
  omit,
  SANDBOX_MODES,
  type SandboxPolicy,
  standingPolicy,
  type Target,
} from '@hashline/dsh-shared/host'

const WIDER_MODES = SANDBOX_MODES.slice(1)

const ESCALATION_PARAMETERS = {
  sandbox_permissions: {
    type: 'string',
    enum: WIDER_MODES,
    description: 'Only after a sandbox denial',
  },
  justification: { type: 'string', description: 'Why, for the user' },
}

/** The errors that DSH's file service gives only after its sandbox has let a write through. */
const PAST_THE_SANDBOX = ['FS_STALE_VERSION', 'FS_NOT_REGULAR_FILE']

export const codeOf = (error: unknown): string => String((error as { code?: unknown } | undefined)?.code)

const canEscalate = (ctx: Context, tool: Tool): boolean => tool.kind === 'edit' && ctx.fs.sandboxMode !== undefined

export function parametersOf(ctx: Context, tool: Tool): object {
  const { parameters } = tool
  return canEscalate(ctx, tool)
    ? { ...parameters, properties: { ...parameters.properties, ...ESCALATION_PARAMETERS } }
    : parameters
}

/** A call's arguments, less the fields that are the host's. */
export function ownArguments(ctx: Context, tool: Tool, exec: Execution): unknown {
  const named = namedArguments(exec.arguments)
  if (!canEscalate(ctx, tool) || named !== exec.arguments) return exec.arguments
  if (!isEscalationMalformed(ctx, exec)) return omit(named, ESCALATION_ARGUMENTS)
  const form = `"justification" (a sentence) and "sandbox_permissions" (${WIDER_MODES.join(' or ')})`
  throw new HashlineError('E_BAD_SHAPE', `${form} go together. Send both or neither.`)
}

/** What one call may write. */
export class Sandbox {
  readonly #ctx: Context
  readonly #host: HostFileSystem
  readonly #exec: Execution
  #grantedMode: string | undefined
  #heldPolicy: SandboxPolicy | undefined

  constructor(ctx: Context, host: HostFileSystem, exec: Execution) {
    this.#ctx = ctx
    this.#host = host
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

  grant(mode: string): void {
    this.#grantedMode = mode
  }

  /** For a write by DSH's service, which checks again. It rejects only on a denial. */
  async assertAllows(target: Target): Promise<void> {
    if (this.#host.sandboxMode !== undefined) await this.#probe(target, target.displayPath)
  }

  /** For a change by Node's own calls, which nothing else checks. It rejects on any answer but a clear yes. */
  async assertClears(target: Target, name = target.displayPath): Promise<void> {
    const cause = await this.#probe(target, name)
    if (PAST_THE_SANDBOX.includes(codeOf(cause))) return
    const message = `Nothing was written. DSH did not say that ${name} may be written (${String(cause).slice(0, 300)}).`
    throw new HashlineError('E_ACCESS', message, { cause })
  }

  /** DSH's sandbox has no question but a write, so this is an edit that cannot apply, at a version that no file has. */
  async #probe(target: Target, name: string): Promise<unknown> {
    const never = `never ${Math.random()}`
    const edit = { oldString: never, newString: '', replaceAll: false }
    const editing = this.#host.editText(target, edit, { version: never }, undefined, this.policy)
    const outcome = await editing.catch((error: unknown) => error)
    if (codeOf(outcome) === 'FS_SANDBOX_DENIED') throw this.denial(name, outcome)
    return outcome
  }

  /** Models and DSH's own prompts know a denial by this marker. */
  denial(path: string, cause: unknown): Error {
    const marker = `[sandbox: file access denied under ${this.policy?.mode ?? this.#host.sandboxMode} mode]`
    const hint =
      '[sandbox: escalation available — to ask the user, repeat this call once with sandbox_permissions (the narrowest mode that is enough) and justification]'
    return new Error(`${marker}\n${hint}\nNothing was written, because ${path} may not be.`, { cause })
  }
}
