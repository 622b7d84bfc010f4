import { layOutDiff } from '../present/diff.ts'
import type { ResultStyle } from './operation.ts'

/** The whole anchored diff, under a sentence that starts with `done`. */
export const fullStyle = (done: string): ResultStyle => ({
  heading({ added, removed, status }, { view }, verdict) {
    if (status === 'deleted') return `${done} ${view.name}, which had created it.`
    return `${done} ${view.name}. Added ${added} line(s), removed ${removed} line(s)${verdict}.`
  },
  layOut: (written, budget, { view, absent }) =>
    absent === 'after' ? [] : ['', ...layOutDiff(written, budget, view.tools.read)],
})
