import { abridge, type Warning } from '../errors.ts'
import type { FilePlan } from '../plan/plan.ts'
import type { SyntaxChecker, SyntaxFault, SyntaxReport } from '../ports.ts'

/** A checker should bound its own time. This is for one that does not. */
const PATIENCE_MS = 5000
const MAX_FAULTS = 3

/** For each file, the errors that it gains, or undefined if it was not checked. It never rejects. */
export type CheckSyntax = (plans: readonly FilePlan[]) => Promise<(SyntaxReport | undefined)[]>

export const checkingWith =
  (checker: SyntaxChecker): CheckSyntax =>
  async (plans) => {
    const { promise: timeUp, resolve: giveUp } = Promise.withResolvers<undefined>()
    const timer = setTimeout(() => giveUp(undefined), PATIENCE_MS)
    async function check({ view, after, change, absent }: FilePlan) {
      if (absent === 'after' || after.size > (checker.maxBytes ?? Infinity)) return undefined
      const found = await checker.check(view.path, absent ? undefined : view.text.bytes(), after.bytes(), change.hunks)
      const inFile = (line: number) => Math.max(0, Math.min(line, after.lineCount - 1))
      const errors = found?.errors.slice(0, MAX_FAULTS).map(({ line, message }) => ({ line: inFile(line), message }))
      return errors && { ...found, errors }
    }
    const checks = plans.map((plan) => Promise.race([check(plan).catch(() => undefined), timeUp]))
    return Promise.all(checks).finally(() => clearTimeout(timer))
  }

/** What ends the heading of a file that passed its check. */
export const verdictOf = (report: SyntaxReport | undefined): string =>
  report?.errors.length === 0 ? `, ${report.bracketsOnly ? 'brackets' : 'syntax'} ok` : ''

export const syntaxWarning = ({ view }: FilePlan, { line, message }: SyntaxFault): Warning => ({
  code: 'W_SYNTAX',
  message: `${view.name} line ${line + 1}: ${abridge(message, 200)}`,
})
