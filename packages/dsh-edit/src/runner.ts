import {
  type Call,
  type ChangedFile,
  type Editor,
  HashlineError,
  type Proposal,
  type Tool,
  type ToolResult,
} from '@hashline/core'
import type { Context, Execution, Offer } from '@hashline/dsh-shared/host'
import { type Announce, createAnnouncer } from './announcer.ts'
import { joinQuestions, type Question } from './asking.ts'
import { agentIdOf, toolNamesFor } from './calls.ts'
import { Delivery } from './delivery.ts'
import { HookDenial } from './gate.ts'
import { HookedFileSystem } from './hooked-file-system.ts'
import { Hooks } from './hooks.ts'
import { escalationQuestion, escalationSubject, takeEscalation } from './sandbox.ts'

/** One of DSH's calls, from the first question about it to its end. */
interface Job {
  tool: Tool
  exec: Execution
  fs: HookedFileSystem
  /** What a person may have been shown. It is made once, and then the call writes that or nothing. */
  offer?: Promise<Offer>
  acceptedHunks?: readonly string[]
  isCommitting?: boolean
}

class NeedsApproval extends Error {}

/** Runs core's tools for DSH's calls, with the consent of the user's hooks and of the person. */
export class Runner {
  readonly #ctx: Context
  readonly #editor: Editor
  readonly #tools: readonly Tool[]
  readonly #hooks: Hooks
  readonly #delivery: Delivery
  readonly #announce: Announce
  readonly #jobs = new WeakMap<Execution, Job>()

  constructor(ctx: Context, editor: Editor, tools: readonly Tool[]) {
    this.#ctx = ctx
    this.#editor = editor
    this.#tools = tools
    this.#hooks = new Hooks(
      ctx,
      tools.map(({ name }) => name),
    )
    this.#delivery = new Delivery(ctx, editor)
    this.#announce = createAnnouncer(ctx)
  }

  async run(tool: Tool, exec: Execution): Promise<ToolResult> {
    const job = this.#jobOf(tool, exec)
    const call = await this.#callOf(job)
    const running = tool.kind === 'edit' ? this.#write(job, call) : tool.run(exec.arguments, call)
    const result = await this.#delivery.watch(exec, call, this.#released(job, call, running))
    this.#announce(exec, result, job.fs.targets)
    return result
  }

  async propose(exec: Execution): Promise<Offer | undefined> {
    const tool = this.#tools.find(({ name, kind }) => name === exec.name && kind === 'edit')
    return tool && this.#offerOf(this.#jobOf(tool, exec))
  }

  async isCurrent(exec: Execution): Promise<boolean> {
    const job = this.#jobs.get(exec)
    const offer = await job?.offer
    if (!job || !offer || 'refusal' in offer) return false
    const call = { ...(await this.#callOf(job)), dryRun: true }
    return this.#editor.commit(offer.proposal, job.acceptedHunks, call).then(Boolean, () => false)
  }

  accept(exec: Execution, hunkIds: readonly string[] | undefined): boolean {
    const job = this.#jobs.get(exec)
    if (!job?.offer || job.isCommitting) return false
    job.acceptedHunks = hunkIds && [...hunkIds]
    return true
  }

  /** All that a call will ask, so that another panel can hold it. Undefined if it will ask nothing. */
  async questionOf(exec: Execution): Promise<Question | undefined> {
    const offer = await this.propose(exec)
    const job = this.#jobs.get(exec)
    if (!job || !offer || 'refusal' in offer) return undefined
    const escalating = this.#escalationOf(job, offer.proposal)
    const questions = [...job.fs.gate.questions, ...(escalating ? [escalating.question] : [])]
    return questions.length ? joinQuestions(questions) : undefined
  }

  async #write(job: Job, call: Call): Promise<ToolResult> {
    const { tool, exec, fs } = job
    const { args, escalation } = takeEscalation(this.#ctx, tool, exec)
    if (!escalation && !job.offer) {
      // Most calls need nobody's answer, and are planned only once.
      try {
        return await tool.run(args, { ...call, vet: (files) => vetUnasked(fs, files) })
      } catch (error) {
        if (!(error instanceof NeedsApproval)) throw error
      }
    }
    const offer = await this.#offerOf(job)
    // Run for the refusal's rows, which a proposal does not give.
    if ('refusal' in offer) return tool.run(args, { ...call, vet: (files) => this.#refuseUnseen(job, files) })

    const escalating = this.#escalationOf(job, offer.proposal)
    await fs.gate.settle(escalating)
    if (escalating) fs.sandbox.grant(escalating.escalation)
    job.isCommitting = true
    return this.#editor.commit(offer.proposal, job.acceptedHunks, call)
  }

  #offerOf(job: Job): Promise<Offer> {
    const prepare = async () => {
      const { args } = takeEscalation(this.#ctx, job.tool, job.exec)
      // As a dry run, so that the rows of a refusal, which the model does not get, are not taken for seen.
      const call = { ...(await this.#callOf(job)), dryRun: true }
      const proposal = await this.#editor.prepare({ ...call, tool: job.tool.name, args })
      await this.#checkWorthAsking(job, proposal.files)
      return { proposal }
    }
    return (job.offer ??= prepare().catch((error: unknown) => ({
      refusal: error instanceof Error ? error.message : String(error),
    })))
  }

  /** Nobody is asked about a change that a hook or the sandbox would then deny. */
  async #checkWorthAsking({ tool, exec, fs }: Job, files: readonly ChangedFile[]): Promise<void> {
    await fs.gate.checkWrites(files)
    if (takeEscalation(this.#ctx, tool, exec).escalation) return
    for (const { path } of files) await (await fs.resolve(path)).checkWritable?.()
  }

  async #refuseUnseen(job: Job, files: readonly ChangedFile[]): Promise<never> {
    await this.#checkWorthAsking(job, files)
    const cause = 'This change could not be shown for approval, so nothing was written.'
    throw new HashlineError('E_RANGE_STALE', `${cause} Send the call again.`)
  }

  #escalationOf({ tool, exec }: Job, { files }: Proposal) {
    const { escalation } = takeEscalation(this.#ctx, tool, exec)
    if (!escalation || !files.length) return undefined
    return { escalation, question: escalationQuestion(escalation, files), subject: escalationSubject(escalation) }
  }

  /** Lets nothing out of a call while a hook's ask about reading is open. */
  async #released({ tool, fs }: Job, call: Call, running: Promise<ToolResult>): Promise<ToolResult> {
    const result = await running.catch(async (error: unknown) => {
      const mayQuoteFiles = tool.kind === 'edit' && error instanceof HashlineError && !(error instanceof HookDenial)
      if (!mayQuoteFiles || !fs.gate.isReadingOpen) throw error
      await this.#delivery.takeBack(error.rows, call)
      const cause = 'Nothing was written. The details are left out, because a hook asks before these files are read.'
      throw new HashlineError(error.code, `${cause} Read them with hashline_read, and retry.`)
    })
    await fs.gate.settle().catch(async (error: unknown) => {
      await this.#delivery.takeBack(result.rows, call)
      throw error
    })
    return result
  }

  #jobOf(tool: Tool, exec: Execution): Job {
    const asksBeforeOpening = tool.kind === 'read'
    const job = this.#jobs.get(exec) ?? {
      tool,
      exec,
      fs: new HookedFileSystem(this.#ctx, exec, this.#hooks, { asksBeforeOpening }),
    }
    this.#jobs.set(exec, job)
    return job
  }

  /** Made afresh for each use, since DSH gives a call another signal while its body runs. */
  async #callOf({ exec, fs }: Job): Promise<Call> {
    const toolNames = { ...toolNamesFor(this.#ctx, exec), edit: 'hashline_edit' }
    return { fs, agent: agentIdOf(exec), step: await this.#delivery.stepOf(exec), signal: exec.signal, toolNames }
  }
}

async function vetUnasked({ gate }: HookedFileSystem, files: readonly ChangedFile[]): Promise<void> {
  await gate.checkWrites(files)
  if (gate.questions.length) throw new NeedsApproval()
}
