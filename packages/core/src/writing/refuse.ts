import { type Call, toolNamesOf } from '../call.ts'
import { HashlineError } from '../errors.ts'
import { BatchRefusal, EditRefusal } from '../plan/refusal.ts'
import { rowBudget, shareOf, spend, takeFitting } from '../present/budget.ts'
import { layOutExcerpts } from '../present/excerpts.ts'
import { isLineItem, printSheet } from '../present/sheet.ts'
import type { Row } from '../results.ts'
import type { OpenFiles } from '../workspace/workspace.ts'
import { type KindPrinter, printKinds, withoutAnchors } from './kinds.ts'

type Planner = (files: OpenFiles) => unknown

/**
 * Words a failed plan for the model, with the rows that a retry needs. A dry run shows and records nothing.
 * Any other error is returned as it is.
 */
export function wordRefusal(error: unknown, files: OpenFiles, call: Call, plan: Planner): unknown {
  const batch = asBatch(error)
  return batch ? refuse(batch, files, call, plan) : error
}

function asBatch(error: unknown): BatchRefusal | undefined {
  if (error instanceof EditRefusal) return new BatchRefusal([[0, error]], 1)
  return error instanceof BatchRefusal ? error : undefined
}

function refuse(batch: BatchRefusal, files: OpenFiles, call: Call, plan: Planner): HashlineError {
  const { failures, editCount } = batch
  const refusals = failures.map(([, refusal]) => refusal)
  const { code, view } = refusals[0]!
  const isSeveral = new Set(files.values()).size > 1
  // An edit that fails alike in many files is listed once.
  const alike = [...Map.groupBy(failures, ([index, { message }]) => `${index} ${message}`).values()]
  const causes = alike.map((group) => {
    const { view: first, message } = group[0]![1]
    return isSeveral && first.path !== '.'
      ? `${group.length > 1 ? `${group.length} files` : first.name}: ${message}`
      : message
  })
  const listed = alike.map(([first], at) => `edits[${first![0]}]: [${first![1].code}] ${causes[at]}`)
  const list = takeFitting(listed, shareOf(rowBudget(call), 0.5))
  const failed = new Set(failures.map(([index]) => index)).size
  const cause =
    editCount === 1 && causes.length === 1
      ? `${causes[0]} `
      : `${failed} of ${editCount} edit(s) failed:\n${list.taken.join('\n')}\n${list.isAll ? '' : '…\n'}`
  const target = isSeveral || view.path === '.' ? '' : ` to ${view.name}`
  if (call.dryRun) {
    const opening = `Nothing would be written${target}. ${cause}`.trimEnd()
    const { text } = printKinds(
      refusals.flatMap(({ groups }) => groups),
      rowBudget(call, opening),
      withoutAnchors,
    )
    return new HashlineError(code, text ? `${opening}\n\n${text}` : opening)
  }

  const remedies = [...new Set(refusals.map(({ advice }) => advice))].filter(Boolean)
  const opening = `Nothing was written${target}. ${cause}${remedies.join(' ')}`.trimEnd()
  const { sections, rows } = showExcerpts(refusals, files, call, opening, isSeveral)
  const outlook = lacksOnlyRows(batch) ? outlookOf(files, plan) : ''
  return new HashlineError(code, [opening + outlook, ...sections].join('\n\n'), { rows })
}

const lacksOnlyRows = (batch: BatchRefusal | undefined) => batch?.failures.every(([, { settles }]) => settles)

/** What a retry will meet now that the rows were shown. Only planning it can tell. */
function outlookOf(files: OpenFiles, plan: Planner): string {
  const later = new Map(Array.from(files.values(), (file) => [file, file.inLaterStep()]))
  try {
    plan(new Map(Array.from(files, ([path, file]) => [path, later.get(file)!])))
    return ' If they are as you expect, the same call will now work.'
  } catch (error) {
    return lacksOnlyRows(asBatch(error)) ? ' The same call shows the rest.' : ''
  }
}

function showExcerpts(refusals: EditRefusal[], files: OpenFiles, call: Call, opening: string, hasHeadings: boolean) {
  const sections: string[] = []
  const rows: Row[] = []
  let budget = rowBudget(call, opening)
  for (const [file, own] of Map.groupBy(refusals, ({ view }) => files.get(view.path)!)) {
    const heading = hasHeadings ? [file.name] : []
    const excerpts = own.flatMap((refusal) => refusal.excerpts)
    const sheet = layOutExcerpts(file.text, excerpts, spend(budget, heading), toolNamesOf(call))
    if (!sheet.some(isLineItem)) continue
    const fileRows = file.show(sheet)
    for (const question of own.flatMap(({ settles = [] }) => settles)) file.log({ type: 'asked', question })
    rows.push(...fileRows)
    sections.push(printSheet([...heading, ...sheet], fileRows))
    budget = spend(budget, ['', ...heading, ...sheet])
  }
  const printer: KindPrinter = {
    print(view, sheet) {
      const fileRows = files.get(view.path)!.show(sheet)
      rows.push(...fileRows)
      return printSheet(sheet, fileRows)
    },
  }
  const { text, shown } = printKinds(
    refusals.flatMap(({ groups }) => groups),
    budget,
    printer,
  )
  for (const { view, question } of shown.flatMap(({ places }) => places)) {
    const file = files.get(view.path)!
    if (question && !file.state.questions.includes(question)) file.log({ type: 'asked', question })
  }
  return { sections: text ? [...sections, text] : sections, rows }
}
