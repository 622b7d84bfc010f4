import type { Author, History } from '../state/history.ts'
import { knownLines } from './guard.ts'
import { Refusal } from './refusal.ts'
import type { Plan, View } from './view.ts'

const ADVICE = 'Use hashline_read and replace instead.'

/** `caller.time` is when its editor started. */
export function planUndo(view: View, history: History, caller: Author): Plan {
  const last = history.steps.at(-1)
  const isOwn = last?.author.agent === caller.agent

  if (last && !isOwn) {
    if (history.steps.some(({ author }) => author.agent === caller.agent)) {
      throw new Refusal('E_UNDO_STALE', 'Another agent has edited the file since your last edit.', ADVICE)
    }
    // A restart gives an agent a new name, so an edit from before it may well be the caller's.
    if (last.author.run === caller.run || last.author.time > caller.time) {
      throw new Refusal('E_NOTHING_TO_UNDO', "The file's last edit is another agent's.", ADVICE)
    }
  }
  if (history.isStale(view.text)) {
    throw new Refusal('E_UNDO_STALE', 'The file has changed since that edit, and undo would lose the change.', ADVICE)
  }
  if (!last) throw new Refusal('E_NOTHING_TO_UNDO', 'There is no edit to undo.', ADVICE)

  const change = last.inverse
  const known = isOwn ? knownLines(view, change.hunks) : []
  return { change, after: view.text.patched(change.patches), known, warnings: [] }
}
