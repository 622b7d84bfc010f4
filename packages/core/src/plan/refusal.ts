import type { ErrorCode } from '../errors.ts'
import type { Excerpt } from '../present/excerpts.ts'

/** Why a plan failed. It becomes a `HashlineError` once its excerpts have their anchors. */
export class Refusal extends Error {
  readonly code: ErrorCode
  readonly advice: string
  readonly excerpts: readonly Excerpt[]

  constructor(code: ErrorCode, cause: string, advice: string, excerpts: readonly Excerpt[] = []) {
    super(cause)
    this.code = code
    this.advice = advice
    this.excerpts = excerpts
  }
}

/** One refusal that lists each failing edit of a batch. It takes the first one's code. */
export function combineRefusals(failures: ReadonlyMap<number, Refusal>, total: number): Refusal {
  const sorted = [...failures].sort(([a], [b]) => a - b)
  const refusals = sorted.map(([, refusal]) => refusal)
  const list = sorted.map(([index, { code, message }]) => `edits[${index}]: [${code}] ${message}\n`).join('')
  return new Refusal(
    refusals[0]!.code,
    `${failures.size} of ${total} edit(s) failed:\n${list}`,
    [...new Set(refusals.map(({ advice }) => advice))].join(' '),
    refusals.flatMap(({ excerpts }) => excerpts),
  )
}
