import type { FilePlan, Plan } from '../plan/plan.ts'
import type { Budget } from '../present/budget.ts'
import type { Written } from '../present/diff.ts'
import type { Sheet } from '../present/sheet.ts'
import type { ChangedFile, Proposal } from '../proposal.ts'
import type { Author, Transaction } from '../state/history.ts'
import type { OpenFile } from '../workspace/open-file.ts'
import type { OpenFiles } from '../workspace/workspace.ts'

/** One call of a writing tool, as far as the tools differ. */
export interface Operation {
  action: Proposal['action']
  /** Every file that the plan may look at. */
  paths: string[]
  /** A change whose other files it needs too. */
  along?: (file: OpenFile) => Transaction | undefined
  /** Throws a refusal. `caller.time` is when the editor started. */
  plan(files: OpenFiles, caller: Author): Plan
  style: ResultStyle
}

/** How a result tells of each file that was written. */
export interface ResultStyle {
  heading(file: ChangedFile, plan: FilePlan, verdict: string): string
  layOut(written: Written, budget: Budget, plan: FilePlan): Sheet
  /** Whether the sheet leaves out rows that `rows` must have. */
  isShort?: boolean
}
