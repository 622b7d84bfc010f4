import type { ErrorCode } from '../errors.ts'
import type { Excerpt } from '../present/excerpts.ts'
import type { Span } from '../text/change.ts'
import type { Origin } from './splice.ts'
import type { View } from './view.ts'

/** The occurrences of one kind that `all` finds. */
export interface RowGroup {
  kind: string
  /** `question` is settled in its file once an example of the kind is shown. `around` is a byte of the first line. */
  places: (Span & { view: View; question?: string; origin?: Origin; around: () => number })[]
}

/** Why a plan failed in one file. It becomes a `HashlineError` once its excerpts have their anchors. */
export class EditRefusal extends Error {
  readonly view: View
  readonly code: ErrorCode
  readonly advice: string
  readonly excerpts: readonly Excerpt[]
  /** Set if all that the call lacked was to be shown the excerpts. It holds the doubts that this settles. */
  settles: string[] | undefined
  /** Rows of any of the call's files. */
  groups: RowGroup[] = []

  constructor(view: View, code: ErrorCode, cause: string, advice: string, excerpts: readonly Excerpt[] = []) {
    super(cause)
    this.view = view
    this.code = code
    this.advice = advice
    this.excerpts = excerpts
  }
}

/** A file that is missing or not text fails its own edits, so that a refusal can go on to list the others. */
export function assertUsable(view: View): void {
  const { problem } = view
  if (!problem) return
  if (problem.code === 'E_ACCESS') throw problem
  throw new EditRefusal(view, problem.code, problem.message.replace(`[${problem.code}] `, ''), '')
}

/** The refusals of a list of edits, each with the index of its edit. */
export class BatchRefusal extends Error {
  readonly failures: [index: number, EditRefusal][]
  readonly editCount: number

  constructor(failures: [index: number, EditRefusal][], editCount: number) {
    super()
    this.failures = failures.sort(([a], [b]) => a - b)
    this.editCount = editCount
  }
}
