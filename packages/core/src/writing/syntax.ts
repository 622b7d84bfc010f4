import { ByteLines, diffBytes } from '../change/merge.ts'
import { abridge, type Warning } from '../errors.ts'
import type { FilePlan } from '../plan/plan.ts'
import type { SyntaxChecker, SyntaxReport } from '../ports.ts'
import { type Budget, isOverdrawn, spend } from '../present/budget.ts'
import { lineItem, type Sheet } from '../present/sheet.ts'
import { encodeUtf8 } from '../text/bytes.ts'
import { linesOf } from '../text/change.ts'
import type { Text } from '../text/text.ts'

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

/** Checks each planned text once, so that a check can be started long before its result is needed. It never rejects. */
export class SyntaxChecks {
  readonly #checker: SyntaxChecker | undefined
  readonly #reports = new WeakMap<Text, Promise<SyntaxReport | undefined>>()

  constructor(checker: SyntaxChecker | undefined) {
    this.#checker = checker
  }

  get isOn(): boolean {
    return this.#checker !== undefined
  }

  start(plans: readonly FilePlan[]): void {
    if (!this.#checker) return
    for (const plan of plans) {
      if (!this.#reports.has(plan.after)) this.#reports.set(plan.after, reportOn(this.#checker, plan))
    }
  }

  async finish(plans: readonly FilePlan[]): Promise<Checked> {
    this.start(plans)
    const reports = await Promise.all(plans.map(async ({ after }) => this.#reports.get(after)))
    return {
      verdicts: reports.map(verdictOf),
      faulty: plans.filter((_, file) => gainedFaults(reports[file]).length),
      warnings: (rows) => warningsOf(plans, reports, rows),
    }
  }
}

/** For a change that another tool makes: the errors that the file gains. `before` is null for a new file. */
export async function checkTexts(
  checker: SyntaxChecker,
  path: string,
  before: string | null,
  after: string,
): Promise<Warning[]> {
  const [old, now] = [encodeUtf8(before ?? ''), encodeUtf8(after)]
  if (now.length > (checker.maxBytes ?? Infinity)) return []
  const report = await checker.check(path, before === null ? undefined : old, now, diffBytes(old, now))
  return toldFaults(path, report, new ByteLines(now).count).map(({ words }) => ({ code: 'W_SYNTAX', message: words }))
}

async function reportOn(checker: SyntaxChecker, plan: FilePlan): Promise<SyntaxReport | undefined> {
  const { view, after, change, absent, newName } = plan
  if (absent === 'after' || after.size > (checker.maxBytes ?? Infinity)) return undefined
  const { promise: timeUp, resolve: giveUp } = Promise.withResolvers<undefined>()
  const timer = setTimeout(() => giveUp(undefined), PATIENCE_MS)
  try {
    const before = absent ? undefined : view.text.bytes()
    return await Promise.race([checker.check(newName ?? view.path, before, after.bytes(), change.hunks), timeUp])
  } catch {
    return undefined
  } finally {
    clearTimeout(timer)
  }
}

const gainedFaults = (report: SyntaxReport | undefined) => report?.errors.filter(({ isOld }) => !isOld) ?? []

function toldFaults(path: string, report: SyntaxReport | undefined, lineCount: number) {
  return gainedFaults(report)
    .slice(0, MAX_FAULTS)
    .map((fault) => {
      const line = Math.max(0, Math.min(fault.line, lineCount - 1))
      return { line, words: `${abridge(path)} line ${line + 1}: ${abridge(fault.message, 200)}` }
    })
}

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
    toldFaults(newName ?? view.path, reports[file], after.lineCount).map(({ line, words }): Warning => {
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
