import { type Call, toolNamesOf } from '../call.ts'
import { hasSeenWholeFile } from '../plan/guard.ts'
import { CONVERT_ADVICE } from '../plan/plan-edit.ts'
import { Refusal } from '../plan/refusal.ts'
import type { Plan } from '../plan/view.ts'
import { abridge, HashlineError, type Warning } from '../errors.ts'
import type { OpenFile } from '../workspace/open-file.ts'
import { rowBudget } from '../present/budget.ts'
import { describeDiff, isSameChange, layOutDiff, printPlainDiff } from '../present/diff.ts'
import { layOutExcerpts } from '../present/excerpts.ts'
import { printSheet, printWarnings } from '../present/sheet.ts'
import type { Intent } from '../state/file-state.ts'
import type { Author } from '../state/history.ts'
import type { FileDiff } from '../text/line-diff.ts'
import type { Workspace } from '../workspace/workspace.ts'
import type { EditResult } from './results.ts'

/** A writing tool, as far as they differ. */
export interface Operation {
  action: Intent['action']
  path: string
  plan: (file: OpenFile, caller: Author) => Plan
}

const MAX_ATTEMPTS = 5

const WORDING = {
  edit: { done: 'Successfully replaced in', staleCode: 'E_RANGE_STALE' },
  undo: { done: 'Undid the last edit in', staleCode: 'E_UNDO_STALE' },
} as const

/** Plans, asks if the call says so, and writes. It plans again whenever the file may have changed. */
export async function commit(workspace: Workspace, operation: Operation, call: Call): Promise<EditResult> {
  const { path, action } = operation
  const stale = (cause: string) =>
    new HashlineError(
      WORDING[action].staleCode,
      `${abridge(path)} ${cause}, so nothing was written. Read it and retry.`,
    )

  const caller = { agent: call.agent, run: workspace.run, time: workspace.startedAt }
  let agreed: FileDiff | undefined
  if (call.confirm && !call.dryRun) {
    agreed = await workspace.withFile(path, call, (file) => planOrRefuse(file, operation, caller, call).diff)
    if (agreed.hunks.length) await call.confirm(agreed)
  }
  return workspace.withFile(path, call, async (file) => {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      if (attempt > 0) await file.load()
      const plan = planOrRefuse(file, operation, caller, call)
      if (agreed && !isSameChange(agreed, plan.diff)) throw stale('changed while this call waited for approval')
      const result = await carryOut(file, operation, caller, plan, call)
      if (!result) continue
      if (result.rows.length) workspace.rereadSoon(path, file.key, call)
      return result
    }
    throw stale('keeps being changed by another program')
  })
}

function planOrRefuse(
  file: OpenFile,
  { path, plan }: Operation,
  caller: Author,
  call: Call,
): Plan & { diff: FileDiff } {
  const { fs, dryRun } = call
  const { name, text } = file.view
  try {
    if (fs.textOnly && !text.isUtf8) {
      const cause = 'The file is not valid UTF-8, and this host could not write it back intact.'
      throw new Refusal('E_NOT_UTF8', cause, CONVERT_ADVICE)
    }
    const planned = plan(file, caller)
    return { ...planned, diff: describeDiff(path, text, planned.after, planned.change.hunks) }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    const { code, message: cause, advice, excerpts } = error
    if (dryRun) throw new HashlineError(code, `Nothing would be written to ${name}. ${cause}`)
    const message = `Nothing was written to ${name}. ${cause}${cause.endsWith('\n') ? '' : ' '}${advice}`
    const sheet = layOutExcerpts(text, excerpts, rowBudget(call, message), toolNamesOf(call).read)
    const rows = file.show(sheet)
    throw new HashlineError(code, sheet.length ? `${message}\n\n${printSheet(sheet, rows)}` : message, { rows })
  }
}

/** Undefined if the file changed under the plan. */
async function carryOut(
  file: OpenFile,
  { action }: Operation,
  caller: Author,
  { change, after, known, warnings, diff }: Plan & { diff: FileDiff },
  call: Call,
): Promise<EditResult | undefined> {
  const { view } = file
  const hadSeenWholeFile = hasSeenWholeFile(view)
  const result = (text: string, rows: EditResult['rows'] = []): EditResult => ({
    text: text + printWarnings(warnings),
    rows,
    warnings,
    diff,
    hadSeenWholeFile,
  })
  if (!change.patches.length) return result(`No changes made to ${view.name}: the new text is the same as the old.`)
  if (call.dryRun) {
    const counts = `add ${diff.added} line(s) and remove ${diff.removed} line(s)`
    return result(`Dry run: this would ${counts} in ${view.name}.\n\n${printPlainDiff(diff)}`)
  }

  const sheet = layOutDiff(view.text, view.anchors, after, change.hunks, rowBudget(call, printWarnings(warnings)))
  if (!(await file.write({ action, change, author: { ...caller, time: Date.now() } }, after))) return undefined
  if (file.storeFailure) warnings.unshift(undoUnavailable(file.storeFailure))
  file.markKnown(known)
  const rows = file.show(sheet)
  const headline = `${WORDING[action].done} ${view.name}. Added ${diff.added} line(s), removed ${diff.removed} line(s).`
  return result(`${headline}\n\n${printSheet(sheet, rows)}`, rows)
}

const undoUnavailable = (failure: string): Warning => ({
  code: 'E_UNDO_UNAVAILABLE',
  message: `The state store cannot be written (${abridge(failure)}), so undo and anchors will not survive a restart.`,
})
