import { type Call, toolNamesOf } from '../call.ts'
import { HashlineError } from '../errors.ts'
import { markAt } from '../plan/guard.ts'
import { BatchRefusal, Refusal } from '../plan/refusal.ts'
import { rowBudget, shareOf, spend, takeFitting } from '../present/budget.ts'
import { layOutExcerpts } from '../present/excerpts.ts'
import { isLineItem, printSheet } from '../present/sheet.ts'
import type { Row } from '../row.ts'
import { UNSEEN } from '../state/seen.ts'
import { linesOf } from '../text/change.ts'
import type { OpenFiles } from '../workspace/workspace.ts'

/**
 * Words a failed plan for the model, with the rows that a retry needs. A dry run shows and records nothing.
 * Any other error is returned as it is.
 */
export function wordRefusal(error: unknown, files: OpenFiles, call: Call): unknown {
  if (error instanceof Refusal) return refuse(new BatchRefusal([[0, error]], 1), files, call)
  return error instanceof BatchRefusal ? refuse(error, files, call) : error
}

function refuse({ failures, editCount }: BatchRefusal, files: OpenFiles, call: Call): HashlineError {
  const refusals = failures.map(([, refusal]) => refusal)
  const { code, view } = refusals[0]!
  const isSeveral = new Set(files.values()).size > 1
  // An edit that fails alike in many files is listed once.
  const alike = [...Map.groupBy(failures, ([index, { message }]) => `${index} ${message}`).values()]
  const causes = alike.map((group) => {
    const { view: first, message } = group[0]![1]
    return isSeveral ? `${group.length > 1 ? `${group.length} files` : first.name}: ${message}` : message
  })
  const listed = alike.map(([first], at) => `edits[${first![0]}]: [${first![1].code}] ${causes[at]}`)
  const list = takeFitting(listed, shareOf(rowBudget(call), 0.5))
  const failed = new Set(failures.map(([index]) => index)).size
  const cause =
    editCount === 1 && causes.length === 1
      ? `${causes[0]} `
      : `${failed} of ${editCount} edit(s) failed:\n${list.taken.join('\n')}\n${list.isAll ? '' : '…\n'}`
  const target = isSeveral || view.path === '.' ? '' : ` to ${view.name}`
  if (call.dryRun) return new HashlineError(code, `Nothing would be written${target}. ${cause}`.trimEnd())

  const opening = `Nothing was written${target}. ${cause}${[...new Set(refusals.map(({ advice }) => advice))].join(' ')}`
  const { sections, rows, isSettled } = showExcerpts(refusals, files, call, opening, isSeveral)
  const canRepeat = refusals.every(({ settles }) => settles)
  const outlook = isSettled
    ? ' If they are as you expect, the same call will now work.'
    : ' The same call shows the rest.'
  return new HashlineError(code, [opening + (canRepeat ? outlook : ''), ...sections].join('\n\n'), { rows })
}

function showExcerpts(refusals: Refusal[], files: OpenFiles, call: Call, opening: string, hasHeadings: boolean) {
  const sections: string[] = []
  const rows: Row[] = []
  let budget = rowBudget(call, opening)
  let isSettled = true
  for (const [file, own] of Map.groupBy(refusals, ({ view }) => files.get(view.path)!)) {
    const heading = hasHeadings ? [file.name] : []
    const excerpts = own.flatMap((refusal) => refusal.excerpts)
    const sheet = layOutExcerpts(file.text, excerpts, spend(budget, heading), toolNamesOf(call))
    const shown = new Set(sheet.filter(isLineItem).map(({ line }) => line))
    const { view } = file
    isSettled &&= excerpts.flatMap(linesOf).every((line) => shown.has(line) || markAt(view, line) !== UNSEEN)
    if (!shown.size) continue
    const fileRows = file.show(sheet)
    for (const question of own.flatMap(({ settles = [] }) => settles)) file.log({ type: 'asked', question })
    rows.push(...fileRows)
    sections.push(printSheet([...heading, ...sheet], fileRows))
    budget = spend(budget, ['', ...heading, ...sheet])
  }
  return { sections, rows, isSettled }
}
