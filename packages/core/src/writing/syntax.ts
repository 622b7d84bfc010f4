import { abridge, type Warning } from '../errors.ts'
import type { FilePlan } from '../plan/plan.ts'
import type { SyntaxChecker, SyntaxReport } from '../ports.ts'
import { type Budget, isOverdrawn, spend } from '../present/budget.ts'
import { lineItem, type Sheet } from '../present/sheet.ts'
import { linesOf } from '../text/change.ts'

/** A checker should bound its own time. This is for one that does not. */
const PATIENCE_MS = 6000
const MAX_FAULTS = 3
const MAX_ROW_BYTES = 400

/** What the check found in the files of one change. */
export interface Checked {
  /** For each file, what ends its heading: that it passed, that it is still broken, or nothing. */
  verdicts: string[]
  faulty: FilePlan[]
  /** Once the files are written, `rows` adds the rows at each place, as far as its budget goes. */
  warnings(rows?: { budget: Budget; print: (plan: FilePlan, sheet: Sheet) => string | undefined }): Warning[]
}

/** It never rejects. */
export async function checkSyntax(checker: SyntaxChecker | undefined, plans: readonly FilePlan[]): Promise<Checked> {
  const reports = checker && plans.length ? await reportsOn(checker, plans) : []
  return {
    verdicts: reports.map(verdictOf),
    faulty: plans.filter((_, file) => gainedFaults(reports[file]).length),
    warnings: (rows) => warningsOf(plans, reports, rows),
  }
}

async function reportsOn(checker: SyntaxChecker, plans: readonly FilePlan[]): Promise<(SyntaxReport | undefined)[]> {
  const { promise: timeUp, resolve: giveUp } = Promise.withResolvers<undefined>()
  const timer = setTimeout(() => giveUp(undefined), PATIENCE_MS)
  async function check({ view, after, change, absent, newName }: FilePlan) {
    if (absent === 'after' || after.size > (checker.maxBytes ?? Infinity)) return undefined
    return checker.check(newName ?? view.path, absent ? undefined : view.text.bytes(), after.bytes(), change.hunks)
  }
  const reports = await Promise.all(plans.map((plan) => Promise.race([check(plan).catch(() => undefined), timeUp])))
  clearTimeout(timer)
  return reports
}

const gainedFaults = (report: SyntaxReport | undefined) => report?.errors.filter(({ isOld }) => !isOld) ?? []

function verdictOf(report: SyntaxReport | undefined): string {
  const [fault] = report?.errors ?? []
  if (fault) return fault.isOld ? `, still broken at line ${fault.line + 1}: ${abridge(fault.message, 100)}` : ''
  return report ? `, ${report.bracketsOnly ? 'brackets' : 'syntax'} ok` : ''
}

function warningsOf(
  plans: readonly FilePlan[],
  reports: (SyntaxReport | undefined)[],
  rows: Parameters<Checked['warnings']>[0],
): Warning[] {
  let budget = rows?.budget
  return plans.flatMap(({ view, after, newName }, file) =>
    gainedFaults(reports[file])
      .slice(0, MAX_FAULTS)
      .map((fault): Warning => {
        const line = Math.max(0, Math.min(fault.line, after.lineCount - 1))
        const words = `${abridge(newName ?? view.path)} line ${line + 1}: ${abridge(fault.message, 200)}`
        const around = linesOf({ start: Math.max(0, line - 1), end: Math.min(after.lineCount, line + 2) })
        const sheet = [words, ...around.map((at) => lineItem(after, at, { maxBytes: MAX_ROW_BYTES }))]
        budget &&= spend(budget, sheet)
        return {
          code: 'W_SYNTAX',
          message: (budget && !isOverdrawn(budget) && rows!.print(plans[file]!, sheet)) || words,
        }
      }),
  )
}
