import { formatAnchor } from '../anchors/anchor.ts'
import { lineItem, MAX_CONTEXT_BYTES } from '../present/sheet.ts'
import type { ChangedFile, ChangedHunk } from '../proposal.ts'
import { linesOf } from '../text/change.ts'
import { fileDiff } from '../text/line-diff.ts'
import type { FilePlan } from './plan.ts'

const CONTEXT_LINES = 3
const STATUSES = { before: 'created', after: 'deleted' } as const

/** A plan as plain values, for a person or a program to look at. Call it before the plan is written. */
export function describeFiles(plans: readonly FilePlan[]): ChangedFile[] {
  const groupOf = moveGroups(plans)
  return plans.map((plan, fileIndex) => {
    const { view, after, absent } = plan
    const { text, anchors } = view
    const context = (start: number, end: number) =>
      linesOf({ start: Math.max(0, start), end: Math.min(end, text.lineCount) }).map(
        (line) => lineItem(text, line, { maxBytes: MAX_CONTEXT_BYTES }).text,
      )
    const hunks = plan.change.hunks.map(({ start, end, newStart, newEnd }, index): ChangedHunk => {
      const id = `${fileIndex}.${index}`
      const anchor = anchors.anchorAt(start < end ? start : Math.max(0, start - 1))
      return {
        id,
        group: plan.pieces ? (groupOf(movesIn(plan, index)[0]) ?? id) : 'undo',
        line: start + 1,
        anchor: anchor === undefined ? undefined : formatAnchor(anchor),
        removed: text.isEmpty ? [] : text.lines(start, end),
        added: after.isEmpty ? [] : after.lines(newStart, newEnd),
        above: context(start - CONTEXT_LINES, start),
        below: context(end, end + CONTEXT_LINES),
      }
    })
    return { ...fileDiff(view.path, hunks), hunks, status: absent ? STATUSES[absent] : 'modified' }
  })
}

/** The edits that a hunk comes from. A hunk that covers the whole file may stand for several pieces. */
export const originsOf = ({ pieces = [], change }: FilePlan, hunk: number) =>
  (change.hunks.length === 1 ? pieces : pieces.slice(hunk, hunk + 1)).flatMap(({ origins }) => origins)

const movesIn = (plan: FilePlan, hunk: number): number[] =>
  originsOf(plan, hunk).flatMap(({ form, edit, tie }) => (form === 'move' ? [edit, tie ?? edit] : []))

/** Moves that share a hunk are one group, with the edit that deletes a file that they empty. */
export function moveGroups(plans: readonly FilePlan[]): (move: number | undefined) => string | undefined {
  const parents = new Map<number, number>()
  const rootOf = (move: number): number => (parents.has(move) ? rootOf(parents.get(move)!) : move)
  for (const plan of plans) {
    for (const hunk of plan.change.hunks.keys()) {
      const [first, ...others] = new Set(movesIn(plan, hunk).map(rootOf))
      for (const other of others) parents.set(other, first!)
    }
  }
  return (move) => (move === undefined ? undefined : `move ${rootOf(move)}`)
}
