import type { ChangeSet } from '../change/change-set.ts'
import type { LinesPlan } from '../plan/plan.ts'
import type { Hold, OpenFiles } from '../workspace/workspace.ts'
import type { WholePlan } from './whole-files.ts'

/** One call that writes, as far as such calls differ. */
export interface Operation extends Pick<ChangeSet, 'kind' | 'reverts'> {
  /** Of a change that was proposed. */
  id?: string
  /** Every file whose text the plan may look at. */
  paths: string[]
  /** The exact paths of those that it moves, removes or restores whole. */
  entries?: string[]
  /** Throws a refusal. */
  plan(files: OpenFiles, hold: Hold): WritePlan | Promise<WritePlan>
  /** The part of `plan` that the rows of a refusal can settle, if that is not all of it. */
  planLines?(files: OpenFiles): LinesPlan
}

export interface WritePlan extends LinesPlan {
  /** What it does to entries and folders. `hold.disk` must have looked at each entry. */
  whole?: WholePlan
  /** What ends the result's text. */
  notes?: string
}
