import { originsOf } from '../plan/describe.ts'
import type { FilePlan } from '../plan/plan.ts'
import type { Origin } from '../plan/splice.ts'
import { type Budget, takeFitting } from '../present/budget.ts'
import { changedRows, layOutDiff, type Written } from '../present/diff.ts'
import { lineItem, type LineItem, type Sheet } from '../present/sheet.ts'
import type { ChangedFile } from '../proposal.ts'
import { encodeUtf8 } from '../text/bytes.ts'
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

const originsIn = (plan: FilePlan) => plan.change.hunks.flatMap((_, hunk) => originsOf(plan, hunk))
const replacedIn = (plan: FilePlan) => new Set(originsIn(plan).filter(({ form }) => form === 'all')).size

const MAX_NAMED_FILES = 3

/** Many files that only `all` changed, and of which the syntax check says the same, are told of in one line. */
export function sumUp(
  plans: readonly FilePlan[],
  verdicts: readonly string[],
): { lines: string[]; summed: Set<FilePlan> } {
  const isPlain = (plan: FilePlan) => plan.pieces && originsIn(plan).every(({ form }) => form === 'all')
  const byVerdict = Map.groupBy(plans, (plan, index) => (isPlain(plan) ? (verdicts[index] ?? '') : undefined))
  const groups = [...byVerdict].filter(
    ([verdict, own]) => verdict !== undefined && !verdict.includes('broken') && own.length > MAX_NAMED_FILES,
  )
  const lines = groups.map(([verdict, own]) => {
    const replaced = own.reduce((sum, plan) => sum + replacedIn(plan), 0)
    return `Edited ${own.length} files: ${replaced} replaced${verdict}`
  })
  return { lines, summed: new Set(groups.flatMap(([, own]) => own)) }
}

const MAX_ROW_BYTES = 600
/** Of a long line that the model typed or moved, it needs the anchor, and only enough to tell which line that is. */
const LONG_LINE = /^(\s*\S.{19}).{16}.*/su

function shortened(item: LineItem): LineItem {
  const text = item.text.replace(LONG_LINE, '$1…')
  return text === item.text ? item : { ...item, text, utf8: encodeUtf8(text), clipped: true }
}

/** Counts, and the first and last row of each hunk. It does not echo what the model typed. */
export const shortStyle: ResultStyle = {
  isShort: true,

  heading({ status, added, removed }, plan, verdict) {
    const replaced = replacedIn(plan)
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

interface ShownHunk extends Hunk {
  /** Those of the edits that it comes from. */
  forms: Origin['form'][]
}

/** What `all` replaced is only counted. An indented range is one hunk, though its blank lines did not change. */
function hunksWorthShowing(plan: FilePlan): ShownHunk[] {
  const shown: ShownHunk[] = []
  let openIndent: number | undefined
  for (const [index, hunk] of plan.change.hunks.entries()) {
    const origins = originsOf(plan, index)
    if (origins.length && origins.every(({ form }) => form === 'all')) continue
    const indents = origins.flatMap(({ form, edit }) => (form === 'indent' ? [edit] : []))
    if (indents.includes(openIndent!)) Object.assign(shown.at(-1)!, { end: hunk.end, newEnd: hunk.newEnd })
    else shown.push({ ...hunk, forms: origins.map(({ form }) => form) })
    openIndent = indents.at(-1)
  }
  return shown
}

/** Where a mistyped anchor could have hit another line, it also shows what a hunk replaced or lies between. */
function endsOf(written: Written, hunk: ShownHunk, showsPlace: boolean): (LineItem | string)[] {
  const { added, removed } = changedRows(written, hunk, MAX_ROW_BYTES)
  const { start, end, newStart, newEnd, forms } = hunk
  const isKnown = forms.every((form) => form === 'lines' || form === 'create' || form === 'move')
  const ends = (first: number, next: number) => (next - first > 1 ? [first, next - 1] : [first])
  if (newEnd > newStart && !written.after.isEmpty) {
    const beside = (line: number) =>
      showsPlace && start === end && line >= 0 && line < written.after.lineCount
        ? [lineItem(written.after, line, { sign: ' ', maxBytes: MAX_ROW_BYTES })]
        : []
    const label = newEnd - newStart > 1 ? `lines ${newStart + 1}-${newEnd}:` : `line ${newEnd}:`
    return [
      // The heading has counted the lines of a new file.
      ...(written.before.isEmpty ? [] : [label]),
      ...beside(newStart - 1),
      ...(showsPlace && start < end ? ends(start, end).map(removed) : []),
      ...ends(newStart, newEnd).map((line) => (isKnown ? shortened(added(line)) : added(line))),
      ...beside(newEnd),
    ]
  }
  // Lines that only moved are not lost, and are shown where they arrive.
  const isMoved = forms.every((form) => form === 'move')
  if (written.before.isEmpty || (isMoved && !showsPlace)) return []
  const rows = ends(start, end).filter((line) => !isMoved || written.retired.has(line))
  const count = end - start > rows.length ? `, ${end - start} removed` : ''
  return [`line ${newStart + 1}${count}${rows.length ? ':' : ''}`, ...rows.map(removed)]
}
