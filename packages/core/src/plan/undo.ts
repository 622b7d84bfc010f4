import type { Author, History } from '../state/history.ts'
import { applyChange } from '../text/checked-change.ts'
import { assertWritable, type FilePlan } from './plan.ts'
import { Refusal } from './refusal.ts'
import { isAbsent, usable, type View } from './view.ts'

const adviceFor = ({ tools }: View) => `Use ${tools.read} and edit it instead.`

/** Refuses unless the file's last edit is one that this caller may undo. `caller.time` is when its editor started. */
export function assertOwnStep(view: View, history: History, caller: Author): void {
  const refuse = (code: 'E_UNDO_STALE' | 'E_NOTHING_TO_UNDO', cause: string) =>
    new Refusal(view, code, cause, adviceFor(view))
  const author = history.steps.at(-1)?.author
  if (author && author.agent !== caller.agent) {
    if (history.steps.some((step) => step.author.agent === caller.agent)) {
      throw refuse('E_UNDO_STALE', 'Another agent has edited the file since your last edit.')
    }
    // A restart can give an agent a new name, so an edit from before it may well be the caller's. Not so a lasting name.
    const haveLastingNames = (caller.caller === 'named' || caller.caller === 'shared') && author.caller !== 'unnamed'
    if (haveLastingNames || author.run === caller.run || author.time > caller.time) {
      throw refuse('E_NOTHING_TO_UNDO', "The file's last edit is another agent's.")
    }
  }
  if (!author && !history.isStale(view.text)) throw refuse('E_NOTHING_TO_UNDO', 'There is no edit to undo.')
}

/** Takes back a file's last edit, which must be its part of `transaction` if the change was of several files. */
export function planUndo(view: View, history: History, transaction: number | undefined): FilePlan {
  const stale = (cause: string) => new Refusal(view, 'E_UNDO_STALE', cause, adviceFor(view))
  if (isAbsent(view)) throw stale('The file has been removed since that edit.')
  const step = history.steps.at(-1)
  if (!step || history.isStale(usable(view).text)) {
    throw stale('The file has changed since that edit, and undo would lose the change.')
  }
  if (step.transaction?.id !== transaction) {
    throw stale('The file has changed since that edit, by a later one that would have to be undone first.')
  }
  const after = applyChange(view.text, step.inverse)
  if (!after) throw stale('The stored undo step is damaged: it would not give back what the file held.')
  assertWritable(view, after)
  const absent = step.newFolders === undefined ? undefined : 'after'
  // The edit's order in reverse, but a removal last: a store may drop the log of a file that has gone.
  const wave = absent ? Number.MAX_SAFE_INTEGER : -(step.transaction?.wave ?? 0)
  return { view, change: step.inverse, after, absent, wave }
}
