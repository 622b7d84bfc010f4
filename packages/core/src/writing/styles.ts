import { originsOf } from '../plan/describe.ts'
import type { FilePlan } from '../plan/plan.ts'
import { type Budget, takeFitting } from '../present/budget.ts'
import { changedRows, layOutDiff, type Written } from '../present/diff.ts'
import { lineItem, type LineItem, type Sheet } from '../present/sheet.ts'
import type { ChangedFile } from '../proposal.ts'
import type { Hunk } from '../text/change.ts'

/** How a result tells of each file that was written. */
export interface ResultStyle {
  heading(file: ChangedFile, plan: FilePlan, verdict: string): string
  layOut(written: Written, budget: Budget, plan: FilePlan): Sheet
  /** Whether the sheet leaves out rows that `rows` must have. */
  isShort?: boolean
}

/** The whole anchored diff, under a sentence that starts with `done`. */
export const fullStyle = (done: string): ResultStyle => ({
  heading({ added, removed, status }, { view }, verdict) {
    if (status === 'deleted') return `${done} ${view.name}, which had created it.`
    return `${done} ${view.name}. Added ${added} line(s), removed ${removed} line(s)${verdict}.`
  },
  layOut: (written, budget, { view, absent }) =>
    absent === 'after' ? [] : ['', ...layOutDiff(written, budget, view.tools.read)],
})

/** The model knows these lines already. It needs their anchors, and enough to tell which is which. */
const MAX_ROW_BYTES = 600

/** Counts, and the first and last row of each hunk. It does not echo what the model typed. */
export const shortStyle: ResultStyle = {
  isShort: true,

  heading({ status, added, removed }, plan, verdict) {
    const origins = plan.change.hunks.flatMap((_, hunk) => originsOf(plan, hunk))
    const replaced = new Set(origins.filter(({ form }) => form === 'all')).size
    const counts =
      status === 'created' ? `Created ${plan.view.name}: +${added}` : `Edited ${plan.view.name}: +${added} -${removed}`
    return counts + (replaced ? `, ${replaced} replaced` : '') + verdict
  },

  layOut(written, budget, plan) {
    const hunks = hunksWorthShowing(plan)
    const { taken, isAll } = takeFitting(
      hunks.values().flatMap((hunk) => endsOf(written, hunk, plan.view.anchors.isCrowded)),
      budget,
    )
    return isAll ? taken : [...taken, '[More hunks are not shown.]']
  },
}

/** What `all` replaced is only counted. An indented range is one hunk, though its blank lines did not change. */
function hunksWorthShowing(plan: FilePlan): Hunk[] {
  const shown: Hunk[] = []
  let openIndent: number | undefined
  for (const [index, hunk] of plan.change.hunks.entries()) {
    const origins = originsOf(plan, index)
    if (origins.length && origins.every(({ form }) => form === 'all')) continue
    const indents = origins.flatMap(({ form, edit }) => (form === 'indent' ? [edit] : []))
    if (indents.includes(openIndent!)) Object.assign(shown.at(-1)!, { end: hunk.end, newEnd: hunk.newEnd })
    else shown.push({ ...hunk })
    openIndent = indents.at(-1)
  }
  return shown
}

/** Where a mistyped anchor could have hit another line, it also shows what a hunk replaced or lies between. */
function endsOf(written: Written, hunk: Hunk, showsPlace: boolean): (LineItem | string)[] {
  const { added, removed } = changedRows(written, hunk, MAX_ROW_BYTES)
  const { start, end, newStart, newEnd } = hunk
  const ends = (first: number, next: number) => (next - first > 1 ? [first, next - 1] : [first])
  if (newEnd > newStart && !written.after.isEmpty) {
    const beside = (line: number) =>
      showsPlace && start === end && line >= 0 && line < written.after.lineCount
        ? [lineItem(written.after, line, { sign: ' ', maxBytes: MAX_ROW_BYTES })]
        : []
    return [
      newEnd - newStart > 1 ? `lines ${newStart + 1}-${newEnd}:` : `line ${newEnd}:`,
      ...beside(newStart - 1),
      ...(showsPlace && start < end ? ends(start, end).map(removed) : []),
      ...ends(newStart, newEnd).map(added),
      ...beside(newEnd),
    ]
  }
  if (written.before.isEmpty) return []
  return [`line ${newStart + 1}${end - start > 2 ? `, ${end - start} removed` : ''}:`, ...ends(start, end).map(removed)]
}
