import { abridge } from '../errors.ts'
import { byKind } from '../plan/forms/all.ts'
import { originsOf } from '../plan/describe.ts'
import type { FilePlan } from '../plan/plan.ts'
import type { RowGroup } from '../plan/refusal.ts'
import type { View } from '../plan/view.ts'
import { type Budget, isOverdrawn, spend } from '../present/budget.ts'
import { isLineItem, lineItem, type Sheet } from '../present/sheet.ts'
import { linesOf } from '../text/change.ts'

/** Up to this many occurrences, each gets its row. Past it, each kind gets one. */
const MAX_LISTED = 12
const MAX_ROW_BYTES = 600

export interface KindPrinter {
  /** Gives the sheet's text, and anchors to its lines if they are in a file. */
  print(view: View, sheet: Sheet): string
  /** Even where there are few. After a write, nothing hangs on the other rows. */
  showsOneOfEach?: boolean
}

export const withoutAnchors: KindPrinter = {
  print: (_view, sheet) => sheet.map((item) => (isLineItem(item) ? ` ${item.text}` : item)).join('\n'),
}

/** The new lines of the occurrences that `count` vouched for, by kind. Their views hold the text after the change. */
export function unshownKinds(plans: readonly FilePlan[]): RowGroup[] {
  const places = plans.flatMap((plan) => {
    const view = { ...plan.view, text: plan.after, name: abridge(plan.newName ?? plan.view.path) }
    return plan.change.hunks.flatMap(({ start, newStart, newEnd }, hunk) =>
      originsOf(plan, hunk).flatMap(({ unshown }) => {
        if (!unshown) return []
        const line = Math.min(
          Math.max(newStart, Math.min(unshown.line - start + newStart, newEnd - 1)),
          view.text.lineCount - 1,
        )
        return [{ kind: unshown.kind, view, start: line, end: line + 1, around: () => 0 }]
      }),
    )
  })
  return byKind(places)
}

/** The first of them says how many there are of the kind. */
function examplesOf({ kind, places }: RowGroup, limit: number): [View, Sheet][] {
  const oneForEachLine = new Map(places.map((place) => [`${place.start} ${place.view.key}`, place]))
  const examples = [...oneForEachLine.values().take(limit)]
  return examples.map(({ view, around, start, end }, index) => {
    const count = index || places.length === 1 ? '' : `${places.length} like ${JSON.stringify(abridge(kind, 60))}: `
    const rows = linesOf({ start, end }).map((line) =>
      lineItem(view.text, line, { maxBytes: MAX_ROW_BYTES, around: line === start ? around() : 0 }),
    )
    const file = examples[index - 1]?.view === view ? '' : `${view.name} `
    return [view, [`${count}${file}line ${start + 1}`, ...rows]]
  })
}

/** The rows of what `all` finds, by kind. `shown` has the kinds that fitted. */
export function printKinds(
  groups: readonly RowGroup[],
  budget: Budget,
  printer: KindPrinter,
): { text: string; shown: RowGroup[] } {
  const total = groups.reduce((sum, { places }) => sum + places.length, 0)
  const rowsOfEach = total <= MAX_LISTED && !printer.showsOneOfEach ? total : 1
  const printed: string[] = []
  const shown: RowGroup[] = []
  for (const group of groups) {
    const sheets = examplesOf(group, rowsOfEach)
    const left = spend(
      budget,
      sheets.flatMap(([, sheet]) => sheet),
    )
    if (isOverdrawn(left)) break
    budget = left
    printed.push(...sheets.map(([view, sheet]) => printer.print(view, sheet)))
    shown.push(group)
  }
  const rest = groups.slice(shown.length).reduce((sum, { places }) => sum + places.length, 0)
  if (rest) printed.push(`[And ${rest} more, of ${groups.length - shown.length} kind(s).]`)
  return { text: printed.join('\n'), shown }
}
