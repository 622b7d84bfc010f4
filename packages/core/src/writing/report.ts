import type { Anchor } from '../anchors/anchor.ts'
import type { Call } from '../call.ts'
import type { ChangeSet } from '../change/change-set.ts'
import { abridge, type Warning } from '../errors.ts'
import { describeFiles, originsOf } from '../plan/describe.ts'
import { hasSeenLines, hasSeenWholeFile, markAt } from '../plan/guard.ts'
import type { FilePlan } from '../plan/plan.ts'
import { type Budget, isOverdrawn, rowBudget, shareOf, spend, takeFitting } from '../present/budget.ts'
import { lineItem, printSheet, printWarnings, type Sheet } from '../present/sheet.ts'
import type { ChangedFile, ProposedFile } from '../proposal.ts'
import type { EditResult, Row } from '../results.ts'
import { SEEN } from '../state/seen.ts'
import { addedSpan, linesOf } from '../text/change.ts'
import { joinDiffs } from '../text/line-diff.ts'
import type { OpenFile } from '../workspace/open-file.ts'
import { anchorWritten } from '../workspace/showing.ts'
import type { OpenFiles } from '../workspace/workspace.ts'
import { printKinds, unshownKinds, withoutAnchors } from './kinds.ts'
import type { Operation, WritePlan } from './operation.ts'
import { type ResultStyle, sumUp } from './styles.ts'
import type { Checked } from './syntax.ts'

/** Anchors for more written lines than this would use up a file's supply for rows that nobody was shown. */
const MAX_KNOWN_LINES = 20_000
const MAX_DRY_RUN_CHARACTERS = 2000
/** A result is laid out before the syntax check has answered, and leaves it this much room. */
const SYNTAX_SHARE = 0.15
const KINDS_SHARE = 0.05
const MAX_SUMMARY_LINES = 20
const PAST = { move: 'Moved', delete: 'Deleted', restore: 'Restored' }
const SHORT_VERDICT = ', still broken'

/** One file of a change, with what can only be told before its anchors follow the change. */
export interface WrittenPlan {
  file: OpenFile
  plan: FilePlan
  changed: ChangedFile
  retired: Map<number, Anchor>
  /** For each hunk, whether the agent knows its new lines without being shown them. */
  isKnown: boolean[]
  hadSeenWholeFile: boolean
}

export function outcomeOf(file: OpenFile, plan: FilePlan, changed: ChangedFile): WrittenPlan {
  const { view, change, pieces, absent, isOwnUndo = false } = plan
  const isOwn = pieces !== undefined || isOwnUndo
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
    hadSeenWholeFile:
      absent === 'before' ? !originsOf(plan, 0).some(({ isUnseen }) => isUnseen) : hasSeenWholeFile(view),
  }
}

/** The files that move or go, numbered on from the others. */
export const wholeFilesOf = ({ files, whole }: Pick<WritePlan, 'files' | 'whole'>) =>
  (whole?.shown ?? []).map((file, index) => ({
    ...file,
    hunks: file.hunks.map((hunk, at) => ({ ...hunk, id: `${files.length + index}.${at}` })),
  }))

const withoutTexts = ({ key: _key, base: _base, result: _result, ...file }: ProposedFile): ChangedFile => file

function summaryOf({ whole }: Pick<WritePlan, 'whole'>, word: (verb: keyof typeof PAST) => string): string[] {
  const lines = (whole?.summary ?? []).map(([verb, subject]) => `${word(verb)} ${subject}`)
  const more = lines.length - MAX_SUMMARY_LINES
  return more > 0 ? [...lines.slice(0, MAX_SUMMARY_LINES), `[And ${more} more.]`] : lines
}

/** A result that lacks only what the syntax check finds. */
export interface Report {
  /** The check's warnings with the rows at each place, in those of these files that are still as they were written. */
  showFaults(checked: Checked, files: OpenFiles): Warning[]
  finish(verdicts: readonly string[], faults: readonly Warning[]): EditResult
}

/** Of a dry run, or of a call that would change nothing. Its diff has no anchors, since those lines are in no file. */
export function reportUnwritten(plan: WritePlan, open: OpenFiles, { paths }: Operation, call: Call): Report {
  const { files: plans, warnings: own, notes = '' } = plan
  const edited = describeFiles(plans)
  const files = [...edited, ...wholeFilesOf(plan).map(withoutTexts)]
  const held = [...new Set(open.values())].filter(({ problem }) => !problem)
  const touched = held.map((file) => file.touched(hasSeenWholeFile(file.view)))
  const same = `No changes made${held.length === 1 ? ` to ${held[0]!.name}` : ''}${notes ? '.' : ': the new text is the same as the old.'}`
  function* lines() {
    yield* summaryOf(plan, (verb) => `Dry run: this would ${verb}`)
    const kinds = printKinds(unshownKinds(plans), shareOf(rowBudget(call), 0.5), withoutAnchors).text
    if (kinds) yield `Lines that were not shown to you would become:\n${kinds}\n`
    for (const [index, { path, status, added, removed, hunks }] of edited.entries()) {
      const verb = { created: 'create it and ', deleted: 'delete it and ', modified: '', renamed: '' }[status]
      if (path !== files[0]!.path) yield ''
      yield `Dry run: this would ${verb}add ${added} line(s) and remove ${removed} line(s) in ${abridge(path)}.\n`
      for (const [at, hunk] of hunks.entries()) {
        if (kinds && originsOf(plans[index]!, at).every(({ unshown }) => unshown)) continue
        yield `line ${hunk.line}:`
        for (const text of hunk.removed) yield `-${abridge(text, MAX_DRY_RUN_CHARACTERS)}`
        for (const text of hunk.added) yield `+${abridge(text, MAX_DRY_RUN_CHARACTERS)}`
      }
    }
  }
  return {
    showFaults: (checked) => checked.warnings(),
    finish(_verdicts, faults) {
      const warnings = [...faults, ...own]
      const ending = notes + printWarnings(warnings)
      const { taken, isAll } = takeFitting(lines(), rowBudget(call, ending))
      const rest = isAll ? [] : [`[The rest does not fit. In all, ${files.length} file(s) would change.]`]
      const text = (files.length ? [...taken, ...rest].join('\n') : same) + ending
      const hadSeenWholeFile = touched.every(({ isSeenWhole }) => isSeenWhole)
      return {
        text,
        rows: [],
        printedRows: [],
        warnings,
        diff: joinDiffs(files, paths[0] ?? ''),
        files,
        touched,
        hadSeenWholeFile,
      }
    },
  }
}

interface Telling extends WritePlan {
  style: ResultStyle
  call: Call
  /** Why the log lacks the change, if it does. */
  failure: string | undefined
  isChecked: boolean
}

/** Tells the model of a change that was written, and gives the new lines their anchors. */
export function reportWritten(outcomes: readonly WrittenPlan[], change: ChangeSet, telling: Telling): Report {
  const { style, call, notes = '', failure, isChecked } = telling
  const own = [...(failure ? [undoUnavailable(failure)] : []), ...telling.warnings]
  const newNames = new Map(outcomes.map(({ file, plan }) => [file.path, plan.newName]))
  const renamed = (row: Row) => ({ ...row, path: newNames.get(row.path) ?? row.path })
  const writtenRows = outcomes.flatMap(anchorOutcome).map(renamed)
  const printedRows: Row[] = []
  function print(file: OpenFile, sheet: Sheet): string {
    const rows = file.show(sheet)
    printedRows.push(...rows.map(renamed))
    return printSheet(sheet, rows)
  }
  function headingOf({ changed, plan, file }: WrittenPlan, verdict = ''): string {
    const removal =
      file.version === undefined ? ' It is removed.' : ' This host cannot delete files, so it is now empty.'
    return style.heading(changed, plan, verdict) + (changed.status === 'deleted' ? removal : '')
  }

  const fileOf = new Map(outcomes.map(({ file }) => [file.path, file]))
  const kinds = printKinds(unshownKinds(outcomes.map(({ plan }) => plan)), shareOf(rowBudget(call), KINDS_SHARE), {
    print: (view, sheet) => print(fileOf.get(view.path)!, sheet),
    showsOneOfEach: true,
  }).text
  const closing = [...summaryOf(telling, (verb) => PAST[verb]), ...(kinds ? ['Unseen lines are now:', kinds] : [])]
  const whole = rowBudget(call, notes + printWarnings(own), ...closing)
  const forSyntax = shareOf(whole, isChecked ? SYNTAX_SHARE : 0)
  let budget = shareOf(whole, isChecked ? 1 - SYNTAX_SHARE : 1)
  const headings = outcomes.map((outcome) => headingOf(outcome, isChecked ? SHORT_VERDICT : ''))
  // An undo of several files gives their lines the anchors that the model knew them by.
  const isCounted = outcomes.length > 1 && !style.isShort
  const bodies: string[][] = []
  for (const [index, { file, plan, retired }] of outcomes.entries()) {
    const room = roomFor(budget, headings.slice(index))
    const written = { before: plan.view.text, after: plan.after, hunks: plan.change.hunks, retired }
    const sheet = isOverdrawn(room) || isCounted ? [] : style.layOut(written, room, plan)
    budget = spend(budget, [headings[index]!, ...sheet])
    if (index && isOverdrawn(budget)) break
    bodies.push(sheet.length ? [print(file, sheet)] : [])
  }
  const touched = outcomes.map(({ file, hadSeenWholeFile }) => file.touched(hadSeenWholeFile))

  return {
    showFaults: (checked, files) =>
      checked.warnings({
        // Half is left for the words of the faults that get no rows.
        budget: shareOf(forSyntax, 0.5),
        print({ view, after }, sheet) {
          const file = files.get(view.path)!
          return !file.problem && file.state.holds(after.bytes()) ? print(file, sheet) : undefined
        },
      }),
    finish(verdicts, faults) {
      let left = forSyntax
      const plans = outcomes.map(({ plan }) => plan)
      const { lines: sums, summed } = sumUp(plans, verdicts)
      const sections = bodies.flatMap((body, index) => {
        if (summed.has(plans[index]!)) return []
        let verdict = verdicts[index] ?? ''
        // One that says where a file is still broken is longer than a heading has room for.
        if (verdict.length > SHORT_VERDICT.length) {
          if (left.bytes < forSyntax.bytes / 2) verdict = ', still broken'
          else left = spend(left, [verdict])
        }
        return [headingOf(outcomes[index]!, verdict), ...body]
      })
      const untold = plans.slice(bodies.length).filter((plan) => !summed.has(plan)).length
      sections.push(...sums, ...(untold ? [`[And ${untold} more file(s).]`] : []))
      const fitting =
        takeFitting(
          faults.map(({ code, message }) => `[${code}] ${message}`),
          left,
        ).taken.length || 1
      const more: Warning[] =
        fitting < faults.length ? [{ code: 'W_SYNTAX', message: `And ${faults.length - fitting} more.` }] : []
      const files = [...outcomes.map(({ changed }) => changed), ...wholeFilesOf(telling).map(withoutTexts)]
      return {
        text:
          [...sections, ...closing].join('\n') + notes + printWarnings([...faults.slice(0, fitting), ...more, ...own]),
        rows: style.isShort || isCounted ? writtenRows : printedRows,
        printedRows,
        warnings: [...faults, ...own],
        diff: joinDiffs(files, ''),
        files,
        change,
        touched,
        hadSeenWholeFile: outcomes.every(({ hadSeenWholeFile }) => hadSeenWholeFile),
      }
    },
  }
}

/** A file's fair share of what the headings leave, with room for a note on what is not shown. */
const roomFor = (budget: Budget, headings: string[]): Budget =>
  spend(shareOf(spend(budget, headings), 1 / headings.length), headings.length > 1 ? ['', ' '.repeat(100)] : [])

/** The rows of the new lines, and of those beside them that the agent has seen. */
function anchorOutcome({ file, plan: { change, after, absent }, isKnown }: WrittenPlan): Row[] {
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
