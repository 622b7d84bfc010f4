import type { Anchor } from '../anchors/anchor.ts'
import type { Call } from '../call.ts'
import { abridge, type Warning } from '../errors.ts'
import { originsOf } from '../plan/describe.ts'
import { hasSeenLines, hasSeenWholeFile, markAt } from '../plan/guard.ts'
import type { FilePlan } from '../plan/plan.ts'
import { type Budget, isOverdrawn, rowBudget, shareOf, spend } from '../present/budget.ts'
import { lineItem, printSheet, printWarnings, type Sheet } from '../present/sheet.ts'
import type { ChangedFile } from '../proposal.ts'
import type { Row } from '../row.ts'
import { SEEN } from '../state/seen.ts'
import { addedSpan, linesOf } from '../text/change.ts'
import type { OpenFile } from '../workspace/open-file.ts'
import { anchorWritten } from '../workspace/showing.ts'
import type { ResultStyle } from './operation.ts'
import type { Checked } from './syntax.ts'

/** Anchors for more written lines than this would use up a file's supply for rows that nobody was shown. */
const MAX_KNOWN_LINES = 20_000

/** One file of a change, with what can only be told before it is written. */
export interface Outcome {
  file: OpenFile
  plan: FilePlan
  changed: ChangedFile
  retired: Map<number, Anchor>
  /** For each hunk, whether the agent knows its new lines without being shown them. */
  isKnown: boolean[]
  hadSeenWholeFile: boolean
}

export function outcomeOf(file: OpenFile, plan: FilePlan, changed: ChangedFile): Outcome {
  const { view, change, pieces, absent } = plan
  // An undo brings back lines that only the author of the edit has seen.
  const isOwn = pieces !== undefined || file.state.history.steps.at(-1)?.author.agent === view.call.agent
  return {
    file,
    plan,
    changed,
    retired: new Map(change.hunks.flatMap(({ start, end }) => view.anchors.placementsIn(start, end))),
    isKnown: change.hunks.map(
      (hunk, index) =>
        isOwn &&
        (view.text.isEmpty || hasSeenLines(view, hunk)) &&
        !originsOf(plan, index).some(({ isUnseen }) => isUnseen),
    ),
    hadSeenWholeFile: absent === 'before' || hasSeenWholeFile(view),
  }
}

export interface Report {
  text: string
  rows: Row[]
  printedRows: Row[]
  warnings: Warning[]
}

/** Tells the model of a change that was written, and gives the new lines their anchors. `notes` end the text. */
export function report(
  outcomes: readonly Outcome[],
  syntax: Checked | undefined,
  { style, call, warnings, notes }: { style: ResultStyle; call: Call; warnings: Warning[]; notes: string },
): Report {
  const failure = outcomes.find(({ file }) => file.record.journal.failure)?.file.record.journal.failure
  const result: Report = { text: '', rows: [], printedRows: [], warnings: [...warnings] }
  if (failure) result.warnings.unshift(undoUnavailable(failure))
  const writtenRows = outcomes.map(anchorOutcome)
  function print(index: number, sheet: Sheet): string {
    const rows = outcomes[index]!.file.show(sheet)
    result.printedRows.push(...rows)
    return printSheet(sheet, rows)
  }

  const share = shareOf(rowBudget(call, printWarnings(result.warnings), notes), 0.25)
  result.warnings.unshift(...(syntax?.warnings({ budget: share, print }) ?? []))
  const ending = notes + printWarnings(result.warnings)
  let budget = rowBudget(call, ending)

  const headings = outcomes.map(({ changed, plan, file }, index) => {
    const isEmptied = changed.status === 'deleted' && file.version !== undefined
    const removal = isEmptied ? ' This host cannot delete files, so it is now empty.' : ' It is removed.'
    return style.heading(changed, plan, syntax?.verdicts[index] ?? '') + (changed.status === 'deleted' ? removal : '')
  })
  // An undo of several files gives their lines the anchors that the model knew them by.
  const isCounted = outcomes.length > 1 && !style.isShort
  const sections: string[] = []
  for (const [index, { plan, retired }] of outcomes.entries()) {
    const room = roomFor(budget, headings.slice(index))
    const written = { before: plan.view.text, after: plan.after, hunks: plan.change.hunks, retired }
    const sheet = [headings[index]!, ...(isOverdrawn(room) || isCounted ? [] : style.layOut(written, room, plan))]
    budget = spend(budget, sheet)
    if (index && isOverdrawn(budget)) {
      sections.push(`[And ${outcomes.length - index} more file(s).]`)
      break
    }
    sections.push(print(index, sheet))
  }
  result.text = sections.join('\n') + ending
  result.rows = style.isShort || isCounted ? writtenRows.flat() : result.printedRows
  return result
}

/** A file's fair share of what the headings leave, with room for a note on what is not shown. */
const roomFor = (budget: Budget, headings: string[]): Budget =>
  spend(shareOf(spend(budget, headings), 1 / headings.length), headings.length > 1 ? ['', ' '.repeat(100)] : [])

/** The rows of the new lines, and of those beside them that the agent has seen. */
function anchorOutcome({ file, plan: { change, after, absent }, isKnown }: Outcome): Row[] {
  if (absent === 'after') return []
  const { view } = file
  const known = new Set<number>()
  const lines = new Set<number>()
  for (const [index, hunk] of change.hunks.entries()) {
    if (markAt(view, hunk.newStart - 1) === SEEN) lines.add(hunk.newStart - 1)
    for (const line of linesOf(addedSpan(hunk)).slice(0, Math.max(0, MAX_KNOWN_LINES - lines.size))) {
      lines.add(line)
      if (isKnown[index]) known.add(line)
    }
    if (markAt(view, hunk.newEnd) === SEEN) lines.add(hunk.newEnd)
  }
  const items = Array.from(lines, (line) => lineItem(after, line))
  return anchorWritten(file, items, (line) => known.has(line))
}

const undoUnavailable = (failure: string): Warning => ({
  code: 'E_UNDO_UNAVAILABLE',
  message: `The state store cannot be written (${abridge(failure)}), so undo and anchors will not survive a restart.`,
})
