import type { Call } from '../call.ts'
import { abridge, HashlineError } from '../errors.ts'
import { describeFiles } from '../plan/describe.ts'
import { hasSeenWholeFile } from '../plan/guard.ts'
import type { Plan } from '../plan/plan.ts'
import { printWarnings } from '../present/sheet.ts'
import type { ChangedFile, Proposal, WriteCall } from '../proposal.ts'
import type { EditResult } from '../results.ts'
import type { Author } from '../state/history.ts'
import { decodeUtf8 } from '../text/bytes.ts'
import { isSameChange, joinDiffs } from '../text/line-diff.ts'
import { transact } from '../workspace/transaction.ts'
import type { OpenFiles, Workspace } from '../workspace/workspace.ts'
import type { Operation } from './operation.ts'
import { wordRefusal } from './refuse.ts'
import { outcomeOf, report } from './report.ts'
import type { CheckSyntax } from './syntax.ts'
import type { printDryRun } from './dry-run.ts'
import type { narrow } from './partial.ts'

const MAX_ATTEMPTS = 5

/** For each writing tool by name, what turns a model's arguments into its operation. */
type Operations = Record<string, (args: unknown, call: Call) => Operation | Promise<Operation>>

/** What the smallest host goes without. */
interface Features {
  checkSyntax?: CheckSyntax
  narrow?: typeof narrow
  printDryRun?: typeof printDryRun
}

/** What a person has seen of a call, and the hunks of it that they accept. */
interface Agreement {
  files: Proposal['files']
  acceptedHunks?: readonly string[]
}

/** The one path of every write: plan, compare with what was agreed, write, report. */
export class Writer {
  readonly #workspace: Workspace
  readonly #operations: Operations
  readonly #features: Features

  constructor(workspace: Workspace, operations: Operations, features: Features = {}) {
    this.#workspace = workspace
    this.#operations = operations
    this.#features = features
  }

  async run(tool: string, args: unknown, call: Call): Promise<EditResult> {
    if (!call.confirm || call.dryRun) return this.#write(await this.#operationOf(tool, args, call), call)
    const proposal = await this.prepare({ ...call, tool, args })
    const answer = proposal.files.length ? await call.confirm(joinDiffs(proposal.files, ''), proposal) : undefined
    return this.commit(proposal, (answer as Partial<Agreement> | undefined)?.acceptedHunks)
  }

  async prepare({ tool, args, ...call }: WriteCall): Promise<Proposal> {
    const operation = await this.#operationOf(tool, args, call)
    return this.#withPlan(operation, call, async (plan) => {
      const files = describeFiles(plan.files).map((file, index) => {
        const { view, after } = plan.files[index]!
        return { ...file, key: view.key, base: decodeUtf8(view.text.bytes()), result: decodeUtf8(after.bytes()) }
      })
      return { action: operation.action, tool, args, call, files, warnings: await this.#warningsBeforehand(plan) }
    })
  }

  async commit({ tool, args, call, files }: Proposal, acceptedHunks?: readonly string[]): Promise<EditResult> {
    return this.#write(await this.#operationOf(tool, args, call), call, { files, acceptedHunks })
  }

  #operationOf(tool: string, args: unknown, call: Call): Operation | Promise<Operation> {
    if (Object.hasOwn(this.#operations, tool)) return this.#operations[tool]!(args, call)
    throw new HashlineError('E_BAD_SHAPE', `"${abridge(tool)}" is not a tool that writes.`)
  }

  /** A proposal is planned again here, under its locks, so every guard holds at the moment of the write. */
  async #write(operation: Operation, call: Call, agreed?: Agreement): Promise<EditResult> {
    const stale = (cause: string) =>
      new HashlineError(
        operation.action === 'undo' ? 'E_UNDO_STALE' : 'E_RANGE_STALE',
        `${operation.paths.length > 1 ? 'A file' : abridge(operation.paths[0]!)} ${cause}, so nothing was written. Read it and retry.`,
      )
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const result = await this.#withPlan(operation, call, (plan, files) => {
        if (!agreed) return this.#carryOut(operation, plan, files, call, '')
        const changed = describeFiles(plan.files)
        const isAgreed = (file: ChangedFile, index: number) => {
          const shown = agreed.files[index]!
          return shown.key === plan.files[index]!.view.key && shown.status === file.status && isSameChange(shown, file)
        }
        if (changed.length !== agreed.files.length || !changed.every(isAgreed)) {
          throw stale('changed while this call waited for approval')
        }
        const { acceptedHunks } = agreed
        const part = acceptedHunks && this.#features.narrow!(plan.files, changed, acceptedHunks, call)
        return this.#carryOut(operation, { ...plan, files: part?.files ?? plan.files }, files, call, part?.notes ?? '')
      })
      if (result) return result
    }
    throw stale('keeps being changed by another program')
  }

  #withPlan<Result>(
    operation: Operation,
    call: Call,
    task: (plan: Plan, files: OpenFiles) => Promise<Result>,
  ): Promise<Result> {
    const plan = (files: OpenFiles) => operation.plan(files, this.#authorOf(call, this.#workspace.startedAt))
    const run = async (files: OpenFiles) => {
      try {
        return await task(plan(files), files)
      } catch (error) {
        throw wordRefusal(error, files, call, plan)
      }
    }
    return this.#workspace.withFiles(operation.paths, call, run, operation)
  }

  /** Undefined if a file changed under the plan. */
  async #carryOut(
    operation: Operation,
    plan: Plan,
    files: OpenFiles,
    call: Call,
    notes: string,
  ): Promise<EditResult | undefined> {
    const changed = describeFiles(plan.files)
    const diff = joinDiffs(changed, operation.paths[0]!)
    if (call.dryRun || !changed.length) {
      const warnings = await this.#warningsBeforehand(plan)
      const ending = notes + printWarnings(warnings)
      const held = [...new Set(files.values())].filter(({ problem }) => !problem)
      const touched = held.map((file) => file.touched(hasSeenWholeFile(file.view)))
      const same = `No changes made${held.length === 1 ? ` to ${held[0]!.name}` : ''}${notes ? '.' : ': the new text is the same as the old.'}`
      const text = changed.length ? this.#features.printDryRun!(changed, call, ending) : same + ending
      const hadSeenWholeFile = touched.every(({ isSeenWhole }) => isSeenWhole)
      return { text, rows: [], printedRows: [], warnings, diff, files: changed, touched, hadSeenWholeFile }
    }

    await call.vet?.(changed)
    const outcomes = plan.files.map((part, index) => outcomeOf(files.get(part.view.path)!, part, changed[index]!))
    const writes = outcomes.map(({ file, plan: part }) => ({ ...part, file }))
    // Started first, so that it can run while the disk works.
    const syntax = this.#features.checkSyntax?.(plan.files)
    if (!(await transact(writes, operation.action, this.#authorOf(call, Date.now())))) return undefined
    for (const { file } of outcomes) this.#workspace.rereadSoon(file)
    return {
      ...report(outcomes, await syntax, { style: operation.style, call, warnings: plan.warnings, notes }),
      diff,
      files: changed,
      touched: outcomes.map(({ file, hadSeenWholeFile }) => file.touched(hadSeenWholeFile)),
      hadSeenWholeFile: outcomes.every(({ hadSeenWholeFile }) => hadSeenWholeFile),
    }
  }

  async #warningsBeforehand({ files, warnings }: Plan) {
    const syntax = await this.#features.checkSyntax?.(files)
    return [...(syntax?.warnings() ?? []), ...warnings]
  }

  #authorOf({ agent, caller }: Call, time: number): Author {
    return { agent, caller, run: this.#workspace.run, time }
  }
}
