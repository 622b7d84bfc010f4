import type { Call } from '../call.ts'
import { type FileChange, newChangeId, pathOf } from '../change/change-set.ts'
import { abridge, HashlineError } from '../errors.ts'
import { describeFiles } from '../plan/describe.ts'
import { type FilePlan, planFile } from '../plan/plan.ts'
import { rebasePieces } from '../plan/rebase.ts'
import { EditRefusal } from '../plan/refusal.ts'
import type { ChangeRecord, SyntaxChecker } from '../ports.ts'
import type { Proposal } from '../proposal.ts'
import type { EditResult } from '../results.ts'
import { LruMap } from '../state/lru-map.ts'
import { decodeUtf8 } from '../text/bytes.ts'
import { joinDiffs } from '../text/line-diff.ts'
import { catchUp } from '../workspace/catch-up.ts'
import { pathOfHandle } from '../workspace/disk.ts'
import { draftOf } from '../workspace/draft.ts'
import type { OpenFile } from '../workspace/open-file.ts'
import { commit, type Draft } from '../workspace/transaction.ts'
import type { Hold, Workspace } from '../workspace/workspace.ts'
import { acceptance, agreedEdit, printLeftOut, vettedEdit } from './agreed.ts'
import { assertUncommitted, followWholeFiles } from './apply.ts'
import type { Operation, WritePlan } from './operation.ts'
import { wordRefusal } from './refuse.ts'
import { outcomeOf, type Report, reportUnwritten, reportWritten, wholeFilesOf } from './report.ts'
import type { ResultStyle } from './styles.ts'
import { SyntaxChecks } from './syntax.ts'
import { undoing } from './undo.ts'

/** A change that was rolled back is planned once more, which gives its refusal the rows for a retry. */
const MAX_PLANS = 2
const MAX_REMEMBERED_CALLS = 256

export interface WritingTool {
  /** Takes a model's arguments unchecked. */
  operation(args: unknown, call: Call): Operation | Promise<Operation>
  style: ResultStyle
}

/** What is left to do once the locks are let go. */
interface Committed {
  plans: FilePlan[]
  report: Report
}

/** The one way of every write: prepare, consent, commit, diagnose. No lock is held while a hook, a person or a parser is waited for. */
export class Writer {
  readonly #workspace: Workspace
  readonly #tools: Record<string, WritingTool>
  readonly #syntax: SyntaxChecks
  /** By the ids of the proposals that they made, which are plain data and cannot hold them. */
  readonly #calls = new LruMap<Call>(MAX_REMEMBERED_CALLS)

  constructor(workspace: Workspace, tools: Record<string, WritingTool>, checker: SyntaxChecker | undefined) {
    this.#workspace = workspace
    this.#tools = tools
    this.#syntax = new SyntaxChecks(checker)
  }

  async run(tool: string, args: unknown, call: Call): Promise<EditResult> {
    const operation = await this.#toolOf(tool).operation(args, call)
    // With nobody to ask, the plan is written under the locks that it was made under.
    if (call.dryRun || !(call.confirm || call.vet)) return this.#write(tool, operation, call)
    if (!call.confirm) return this.#vetAndWrite(tool, operation, call)
    const { proposal, unwritten } = await this.#propose(tool, operation, call)
    if (unwritten) return unwritten
    const answer = await call.confirm(joinDiffs(proposal.files, ''), proposal)
    return this.commit(proposal, (answer as { acceptedHunks?: string[] } | undefined)?.acceptedHunks, call)
  }

  async prepare(tool: string, args: unknown, call: Call): Promise<Proposal> {
    const { proposal } = await this.#propose(tool, await this.#toolOf(tool).operation(args, call), call)
    this.#calls.set(proposal.change.id, call)
    return proposal
  }

  callOf({ change }: Proposal): Call {
    const call = this.#calls.get(change.id)
    if (call) return call
    throw new HashlineError('E_BAD_OP', 'Nothing was written. This editor has no call for the proposal, so pass one.')
  }

  async commit(proposal: Proposal, acceptedHunks: readonly string[] | undefined, call: Call): Promise<EditResult> {
    const { log } = this.#workspace
    const { id, kind, label, reverts } = proposal.change
    const isAccepted = acceptance(proposal, acceptedHunks)
    const accepted = proposal.files
      .map((file) => ({ ...file, hunks: file.hunks.filter(isAccepted) }))
      .filter(({ hunks }) => hunks.length)
    if (!call.dryRun && accepted.length) await call.vet?.(accepted)

    const undone = kind === 'undo' && accepted.length > 0 && (await log.get(reverts![0]!))
    if (undone === undefined)
      throw new HashlineError('E_UNDO_STALE', 'Nothing was written. That edit is no longer kept.')
    const agreed = undone ? await undoing(log, undone, call) : await agreedEdit(proposal, isAccepted, log, call)
    const plan: Operation['plan'] = async (files, hold) => {
      await assertUncommitted(log, id)
      return { ...(await agreed.plan(files, hold)), notes: printLeftOut(proposal.files, isAccepted, call) }
    }
    return this.#write(label, { ...agreed, id, plan }, call)
  }

  #toolOf(name: string): WritingTool {
    if (Object.hasOwn(this.#tools, name)) return this.#tools[name]!
    throw new HashlineError('E_BAD_SHAPE', `"${abridge(name)}" is not a tool that writes.`)
  }

  /** A hook gets no proposal, which takes decoding and hashing each file. */
  async #vetAndWrite(label: string, operation: Operation, call: Call): Promise<EditResult> {
    const { plan, files, report } = await this.#withPlan(operation, call, 'ask', (plan, hold) => ({
      plan,
      files: [...describeFiles(plan.files), ...wholeFilesOf(plan)],
      report: isEmpty(plan) ? reportUnwritten(plan, hold.files, operation, call) : undefined,
    }))
    if (report) return report.finish([], [])
    // An undo is planned anew, from the log.
    const isUndo = operation.kind === 'undo'
    if (!isUndo) this.#syntax.start(plan.files)
    await call.vet!(files)
    return this.#write(label, isUndo ? operation : await vettedEdit(plan, call), call)
  }

  #withPlan<Result>(
    operation: Operation,
    call: Call,
    purpose: 'ask' | 'write',
    task: (plan: WritePlan, hold: Hold) => Promise<Result> | Result,
  ) {
    const { paths, entries } = operation
    async function run(files: Hold['files'], hold: Hold): Promise<Result> {
      try {
        return await task(await operation.plan(files, hold), hold)
      } catch (error) {
        throw wordRefusal(error, files, call, (later) => operation.planLines?.(later) ?? operation.plan(later, hold))
      }
    }
    return this.#workspace.withFiles(paths, call, run, { entries, writes: true, unlocksAtOnce: purpose === 'ask' })
  }

  /** A call that would change nothing has its result at once. */
  async #propose(label: string, operation: Operation, call: Call) {
    const { plan, proposal, report } = await this.#withPlan(operation, call, 'ask', (plan, { files: open }) => {
      const drafts = plan.files.map((part) => this.#draftOf(open.get(part.view.path)!, part))
      const { origin: _origin, ...change } = this.#recordOf(label, operation, call, drafts, plan.whole)
      const edited = describeFiles(plan.files).map((file, index) => {
        const { view, after, pieces } = plan.files[index]!
        const [base, result] = [decodeUtf8(view.text.bytes()), decodeUtf8(after.bytes())]
        return { ...file, key: view.key, base, result, pieces, template: view.template }
      })
      const files = [...edited, ...wholeFilesOf(plan)]
      const report = isEmpty(plan) ? reportUnwritten(plan, open, operation, call) : undefined
      return {
        plan,
        report,
        proposal: { change, files, wholeEdits: plan.whole?.edits, warnings: plan.warnings } satisfies Proposal,
      }
    })
    const checked = await this.#syntax.finish(plan.files)
    proposal.warnings = [...checked.warnings(), ...plan.warnings]
    return { proposal, unwritten: report?.finish(checked.verdicts, []) }
  }

  async #write(label: string, operation: Operation, call: Call): Promise<EditResult> {
    for (let plans = 0; plans < MAX_PLANS; plans++) {
      const committed = await this.#withPlan(operation, call, 'write', (plan, hold) =>
        call.dryRun || isEmpty(plan)
          ? { plans: plan.files, report: reportUnwritten(plan, hold.files, operation, call) }
          : this.#carryOut(label, operation, plan, hold, call),
      )
      if (committed) return this.#diagnose(committed, call)
    }
    const subject = operation.paths.length === 1 ? abridge(operation.paths[0]!) : 'A file'
    throw new HashlineError(
      operation.kind === 'undo' ? 'E_UNDO_STALE' : 'E_RANGE_STALE',
      `${subject} keeps being changed by another program, so nothing was written. Read it and retry.`,
    )
  }

  /** Undefined if another program changed a file under the plan, and nothing is written. */
  async #carryOut(
    label: string,
    operation: Operation,
    plan: WritePlan,
    hold: Hold,
    call: Call,
  ): Promise<Committed | undefined> {
    const { log } = this.#workspace
    const { disk } = hold
    const plans = [...plan.files]
    const files = plans.map(({ view }) => hold.files.get(view.path)!)
    const draftAt = (index: number) => {
      disk.versions.set(pathOfHandle(files[index]!.handle), files[index]!.version)
      return this.#draftOf(files[index]!, plans[index]!)
    }
    const drafts = plans.map((_, index) => draftAt(index))
    // A file that is also moved is written through a handle that its being read-only would not stop.
    for (const [index, { newName }] of plans.entries()) if (newName) await files[index]!.handle.checkWritable?.()
    // The parsers work on their own while the disk does. Nothing waits for them until the locks are let go.
    this.#syntax.start(plans)

    async function redo(lost: FileChange): Promise<Draft | undefined> {
      const index = drafts.findIndex((draft) => draft.files[0] === lost)
      const again = plans[index] && (await planAgain(files[index]!, plans[index]))
      if (!again) return undefined
      plans[index] = again
      return (drafts[index] = draftAt(index))
    }
    const record = this.#recordOf(label, operation, call, drafts, plan.whole)
    const contents = [...drafts, plan.whole ?? []].flat().flatMap((draft) => draft.contents)
    const made = await commit(disk, log, record, contents, { signal: call.signal, redo })
    if (!made) return undefined

    const changed = describeFiles(plans)
    const outcomes = plans.map((part, index) => outcomeOf(files[index]!, part, changed[index]!))
    const isUndo = operation.kind === 'undo' || undefined
    for (const { file, plan: part } of outcomes) {
      file.version = disk.versions.get(pathOfHandle(file.handle))
      file.log(
        { type: 'edited', id: operation.reverts?.[0] ?? made.id, isUndo, agent: call.agent, change: part.change },
        part.after,
      )
      if (file.template?.encoding && !file.template.hasBom)
        file.log({ type: 'encodingSet', encoding: file.template.encoding })
      if (!part.newName) this.#workspace.rereadSoon(file)
    }
    const { style } = this.#toolOf(label)
    const report = reportWritten(outcomes, made, {
      ...plan,
      style,
      call,
      failure: log.failure,
      isChecked: this.#syntax.isOn,
    })
    await followWholeFiles(hold, log, plan.whole?.files ?? [], operation.reverts)
    return { plans, report }
  }

  async #diagnose({ plans, report }: Committed, call: Call): Promise<EditResult> {
    const checked = await this.#syntax.finish(plans)
    const faulty = call.dryRun ? [] : checked.faulty.map(({ view }) => view.path)
    // The write has happened, so whatever keeps the rows at an error from being shown costs only those.
    const warnings = await (
      faulty.length
        ? this.#workspace.withFiles(faulty, { ...call, signal: undefined }, (files) =>
            report.showFaults(checked, files),
          )
        : Promise.resolve(undefined)
    ).catch(() => undefined)
    return report.finish(checked.verdicts, warnings ?? checked.warnings())
  }

  #draftOf(file: OpenFile, plan: FilePlan): Draft {
    return draftOf(file, this.#workspace.log, { ...plan, before: plan.view.text })
  }

  /** The text files come first, in the order of their plans. One that is also moved comes once. */
  #recordOf(label: string, { id, kind, reverts }: Operation, call: Call, drafts: Draft[], whole?: Draft): ChangeRecord {
    const folders = new Map(drafts.flatMap(({ files }) => files.slice(1)).map((folder) => [pathOf(folder), folder]))
    for (const { after } of whole?.files ?? []) if (after) folders.delete(after.path)
    const others = new Map(whole?.files.map((file) => [file.before?.path ?? file, file]))
    const texts = drafts.map(({ files: [file] }) => {
      const moved = file!.before && others.get(file!.before.path)
      if (!moved) return file!
      others.delete(moved.before!.path)
      return { ...file!, name: moved.name, after: { ...file!.after!, path: pathOf(moved) } }
    })
    const files = [...texts, ...others.values(), ...folders.values()]
    const { agent: author, caller, turn, callId } = call
    const origin = { run: this.#workspace.run, caller }
    return { id: id ?? newChangeId(), kind, author, time: Date.now(), label, turn, callId, reverts, files, origin }
  }
}

const isEmpty = ({ files, whole }: WritePlan): boolean => !files.length && !whole?.files.length

/** The same edits on what another program has just made of the file, unless it has touched their lines. */
async function planAgain(file: OpenFile, { view, pieces, wave }: FilePlan): Promise<FilePlan | undefined> {
  if (!pieces) return undefined
  await catchUp(file)
  try {
    return planFile(file.view, rebasePieces(file.view, view.text, pieces), wave)[0]
  } catch (error) {
    if (error instanceof EditRefusal || error instanceof HashlineError) return undefined
    throw error
  }
}
