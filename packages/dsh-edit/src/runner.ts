import {
  type Call,
  type ChangedFile,
  type Editor,
  type EditResult,
  HashlineError,
  type Proposal,
  type Tool,
  type ToolResult,
} from '@hashline/core'
import {
  callOf,
  type Context,
  escalationOf,
  escalationQuestion,
  type Execution,
  joinQuestions,
  type Offer,
  type Question,
  trackCalls,
} from '@hashline/dsh-shared/host'
import { loadNestedInstructions } from './announcer.ts'
import { agentIdOf, toolNamesFor } from './calls.ts'
import { Delivery } from './delivery.ts'
import { HookDenial } from './gate.ts'
import { HookedFileSystem } from './hooked-file-system.ts'
import { leftOutNote, leftOutOf } from './left-out.ts'
import { ownArguments } from './sandbox.ts'

/** One of DSH's calls, from the first question about it to its end. */
interface ToolJob {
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
  readonly #delivery: Delivery
  readonly #noteFiles: (exec: Execution, paths: string[]) => void
  readonly #jobs = new WeakMap<Execution, ToolJob>()

  constructor(ctx: Context, editor: Editor, tools: readonly Tool[]) {
    this.#ctx = ctx
    this.#editor = editor
    this.#tools = tools
    trackCalls(ctx)
    this.#delivery = new Delivery(ctx, editor)
    this.#noteFiles = loadNestedInstructions(ctx)
  }

  async run(tool: Tool, exec: Execution): Promise<ToolResult> {
    const job = this.#jobOf(tool, exec)
    const call = await this.#coreCallOf(job)
    const running =
      tool.kind === 'edit'
        ? this.#write(job, call).then((result) => asOnHost(result as EditResult, job.fs))
        : tool.run(exec.arguments, call)
    const result = await this.#delivery.watch(exec, call, this.#released(job, call, running))
    this.#noteFiles(exec, job.fs.announcer.report(result))
    return result
  }

  async propose(exec: Execution): Promise<Offer | undefined> {
    const tool = this.#tools.find(({ name, kind }) => name === exec.name && kind === 'edit')
    return tool && this.#offerOf(this.#jobOf(tool, exec))
  }

  async dryRun(exec: Execution, hunkIds?: readonly string[]): Promise<EditResult | undefined> {
    const job = this.#jobs.get(exec)
    const offer = await job?.offer
    if (!job || !offer || 'refusal' in offer) return undefined
    const call = { ...(await this.#coreCallOf(job)), dryRun: true }
    return this.#editor.commit(offer.proposal, hunkIds ?? job.acceptedHunks, call).catch(() => undefined)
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
    const questions = [...job.fs.gate.questions, this.#escalationOf(job, offer.proposal) ?? []].flat()
    return questions.length ? joinQuestions(questions) : undefined
  }

  async #write(job: ToolJob, call: Call): Promise<ToolResult> {
    const { tool, exec, fs } = job
    const args = ownArguments(this.#ctx, tool, exec)
    if (!escalationOf(this.#ctx, exec) && !job.offer) {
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

    const escalation = this.#escalationOf(job, offer.proposal)
    await fs.gate.settle(escalation)
    if (escalation?.mode) fs.sandbox.grant(escalation.mode)
    job.isCommitting = true
    const { proposal } = offer
    const leftOut = leftOutOf(proposal, job.acceptedHunks)
    try {
      const result = await this.#editor.commit(proposal, job.acceptedHunks, {
        ...call,
        vet: (files) => fs.intend(files),
      })
      return Object.assign(result, { leftOut })
    } catch (error) {
      // The refusal says to retry, which must not bring those hunks back.
      if (error instanceof HashlineError) error.message += leftOutNote(leftOut)
      throw error
    }
  }

  #offerOf(job: ToolJob): Promise<Offer> {
    const prepare = async () => {
      const args = ownArguments(this.#ctx, job.tool, job.exec)
      // As a dry run, so that the rows of a refusal, which the model does not get, are not taken for seen.
      const call = { ...(await this.#coreCallOf(job)), dryRun: true }
      const proposal = await this.#editor.prepare({ ...call, tool: job.tool.name, args })
      await this.#checkWorthAsking(job, proposal.files)
      return { proposal: asOnHost(proposal, job.fs) }
    }
    return (job.offer ??= prepare().catch((error: unknown) => ({
      refusal: error instanceof Error ? error.message : String(error),
    })))
  }

  /** Nobody is asked about a change that a hook or the sandbox would then deny. */
  async #checkWorthAsking({ exec, fs }: ToolJob, files: readonly ChangedFile[]): Promise<void> {
    await fs.gate.checkWrites(files)
    if (!escalationOf(this.#ctx, exec)) await fs.checkWritable(files)
  }

  async #refuseUnseen(job: ToolJob, files: readonly ChangedFile[]): Promise<never> {
    await this.#checkWorthAsking(job, files)
    const cause = 'This change could not be shown for approval, so nothing was written.'
    throw new HashlineError('E_RANGE_STALE', `${cause} Send the call again.`)
  }

  #escalationOf({ exec }: ToolJob, { files }: Proposal): Question | undefined {
    const escalation = escalationOf(this.#ctx, exec)
    return escalation && files.length ? escalationQuestion(escalation, files) : undefined
  }

  /** Lets nothing out of a call while a hook's ask about reading is open. */
  async #released({ tool, fs }: ToolJob, call: Call, running: Promise<ToolResult>): Promise<ToolResult> {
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

  #jobOf(tool: Tool, exec: Execution): ToolJob {
    const asksBeforeOpening = tool.kind === 'read'
    const job = this.#jobs.get(exec) ?? {
      tool,
      exec,
      fs: new HookedFileSystem(this.#ctx, callOf(exec), { asksBeforeOpening }),
    }
    this.#jobs.set(exec, job)
    return job
  }

  /** Made afresh for each use, since DSH gives a call another signal while its body runs. */
  async #coreCallOf({ exec, fs }: ToolJob): Promise<Call> {
    const toolNames = { ...toolNamesFor(this.#ctx, exec), edit: 'hashline_edit' }
    const [agent, sight] = [agentIdOf(exec), await this.#delivery.sightOf(exec)]
    // A model's ids are unique only within its session.
    return { fs, agent, ...sight, callId: `${agent}:${exec.callId}`, signal: exec.signal, toolNames }
  }
}

async function vetUnasked(fs: HookedFileSystem, files: readonly ChangedFile[]): Promise<void> {
  await fs.gate.checkWrites(files)
  if (fs.gate.questions.length) throw new NeedsApproval()
  await fs.intend(files)
}

/** On another machine the undo of a new file leaves it empty, so nobody is shown that it goes. */
function asOnHost<Change extends { files: ChangedFile[] }>(change: Change, { textOnly }: HookedFileSystem): Change {
  const emptied = (file: ChangedFile) => (file.status === 'deleted' ? { ...file, status: 'modified' } : file)
  return textOnly ? { ...change, files: change.files.map(emptied) } : change
}
