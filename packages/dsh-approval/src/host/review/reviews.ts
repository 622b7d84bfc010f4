import {
  type Agent,
  type ApprovalRequest,
  type Context,
  escalationOf,
  escalationQuestion,
  type Execution,
  joinQuestions,
  type Outcome,
  pose,
  type Question,
  rootOf,
} from '@hashline/dsh-shared/host'
import type { Answer, Asker } from '../asks.ts'
import { editsFiles } from '../call-facts.ts'
import type { Pauses } from '../pauses.ts'
import { changesOf, isFileEdit } from '../preview/changes.ts'
import type { Relay } from '../relay.ts'
import type { ReviewMode } from './mode.ts'

const REFUSALS: Record<Exclude<Outcome, 'allowed-once'>, string> = {
  rejected: 'the user rejected this edit in review. Nothing was written. Do not make the change in another way.',
  cancelled: 'the review of this edit was cancelled, or a file changed while it waited. Nothing was written.',
  unavailable: 'review mode is on, but this edit cannot be put to the user from here. Nothing was written.',
}

const REVIEW: Question = {
  reason: 'Review this edit before it is written.',
  displayReason: { zh: '请在写入之前审阅这处修改。' },
}

const SUB_AGENT_REVIEW: Question = {
  reason: "Review a sub-agent's edit before it is written.",
  displayReason: { zh: '请在写入之前审阅子智能体的这处修改。' },
}

/** A request as the person is to see it. */
interface Considered {
  request: ApprovalRequest
  asker: Asker
  /** The person has already allowed all that it asks, on this call's one panel. */
  isAgreed: boolean
}

/** Review mode: one panel for each file edit, which also answers for the call's hooks and its escalation. */
export class Reviews {
  readonly #ctx: Context
  readonly #mode: ReviewMode
  readonly #pauses: Pauses
  readonly #relay: Relay
  /** The wider sandbox mode that a request names beside its own reason. */
  readonly #namedModes = new WeakMap<ApprovalRequest, string>()
  readonly #allowed = new WeakMap<Execution, { mode?: string }>()

  constructor(ctx: Context, mode: ReviewMode, pauses: Pauses, relay: Relay) {
    this.#ctx = ctx
    this.#mode = mode
    this.#pauses = pauses
    this.#relay = relay
    // After the hooks, since one of them can let a call past the others.
    ctx.on(
      'tools/execute',
      async (exec, next) => {
        await this.#review(exec)
        return next()
      },
      { prepend: true },
    )
  }

  async consider(request: ApprovalRequest, found: Asker): Promise<Considered> {
    const own = this.#relay.askerOf(request)
    if (own) return { request, asker: own, isAgreed: false }
    const { exec } = found
    if (!exec || !(this.#allowed.has(exec) || (await this.#applies(exec)))) {
      return { request, asker: found, isAgreed: false }
    }

    const escalation = escalationOf(this.#ctx, exec)
    const allowed = this.#allowed.get(exec)
    const isAgreed = allowed !== undefined && (!escalation || escalation.mode === allowed.mode)
    const asker = { ...found, isReviewed: true }
    if (allowed || !escalation || found.mode) return { request, asker, isAgreed }
    // A hook asks first, so its panel is the one for the escalation too.
    const { displayReason } = joinQuestions([
      request,
      found.question?.mode ? undefined : escalationQuestion(escalation),
    ])
    const widened = { ...request, displayReason }
    this.#namedModes.set(widened, escalation.mode)
    return { request: widened, asker, isAgreed }
  }

  noteAnswer(request: ApprovalRequest, { exec, isReviewed, mode }: Asker, { outcome, shown }: Answer): void {
    if (!exec || !isReviewed || outcome !== 'allowed-once') return
    // DSH's own panel shows the hook's reason alone.
    this.#allowed.set(exec, { mode: mode ?? (shown && this.#namedModes.get(request)) })
  }

  async #applies(exec: Execution): Promise<boolean> {
    if (!exec.agent || !editsFiles(exec)) return false
    const { id, parentSession = id } = exec.agent.session.header
    const conversation = rootOf(this.#ctx, exec.agent)?.session.header.id ?? parentSession
    const { isOn, canAsk } = await this.#mode.stateOf(conversation)
    return isOn && canAsk
  }

  /** Throws unless the call may run. */
  async #review(exec: Execution): Promise<void> {
    const { agent } = exec
    if (!agent || !editsFiles(exec)) return
    let outcome: Outcome
    do {
      await this.#pauses.wait(exec)
      if (this.#allowed.has(exec) || !(await this.#applies(exec)) || (await this.#writesNothing(exec))) return
      outcome = await this.#ask(exec, agent)
      // A plain Reject of another call withdrew the request.
    } while (outcome === 'cancelled' && this.#pauses.isPaused(agent) && !exec.signal?.aborted)
    if (outcome !== 'allowed-once') throw new Error(REFUSALS[outcome])
  }

  /** The edit plugin holds a call to the refusal or the empty change that it foretold. For DSH's tools that is only a forecast. */
  async #writesNothing(exec: Execution): Promise<boolean> {
    if (isFileEdit(exec)) return false
    const changes = await changesOf(this.#ctx, exec).catch(() => undefined)
    return changes !== undefined && (changes.refusal !== undefined || !changes.files.length)
  }

  /** All that the call's one panel asks. */
  async #questionOf(exec: Execution, isSubAgent: boolean): Promise<Question> {
    const escalation = escalationOf(this.#ctx, exec)
    // Review mode widens nothing for a sub-agent: DSH still decides on its escalation.
    if (isSubAgent && escalation) return joinQuestions([SUB_AGENT_REVIEW])
    const own = await this.#ctx.get('hashlinePreview')?.questionOf?.(exec)
    return joinQuestions([
      isSubAgent ? SUB_AGENT_REVIEW : REVIEW,
      own ?? (escalation && escalationQuestion(escalation)),
    ])
  }

  async #ask(exec: Execution, agent: Agent): Promise<Outcome> {
    const question = await this.#questionOf(exec, rootOf(this.#ctx, agent) !== agent)
    const { name: toolName, callId, signal } = exec
    const request = { agent, toolName, callId, ...pose(exec, question), signal }
    return this.#relay.ask(request, { agent, exec, mode: question.mode, isReviewed: true })
  }
}
