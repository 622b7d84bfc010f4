import type { Call } from '../call.ts'
import { abridge, HashlineError } from '../errors.ts'
import { planFile } from '../plan/plan.ts'
import { rebasePieces } from '../plan/rebase.ts'
import { isAbsent } from '../plan/view.ts'
import { rowBudget, shareOf, takeFitting } from '../present/budget.ts'
import type { ChangedFile, ChangedHunk, Proposal, ProposedFile } from '../proposal.ts'
import type { ChangeLog } from '../state/change-log.ts'
import { encodeUtf8 } from '../text/bytes.ts'
import { Text } from '../text/text.ts'
import { contentOf } from '../workspace/draft.ts'
import type { OpenFile } from '../workspace/open-file.ts'
import type { Operation } from './operation.ts'

// From a proposal, and the hunks of it that a person accepts, to what is written.

export type IsAccepted = (hunk: ChangedHunk) => boolean

/** With no list, all are accepted. */
export function acceptance({ files }: Proposal, ids: readonly string[] | undefined): IsAccepted {
  if (!ids) return () => true
  const accepted = new Set(ids)
  const hunks = files.flatMap((file) => file.hunks)
  const groups = new Set(hunks.filter(({ id }) => accepted.has(id)).map(({ group }) => group))
  const wanted = hunks.filter(({ group }) => groups.has(group))
  if (wanted.length === accepted.size && wanted.every(({ id }) => accepted.has(id))) return ({ id }) => accepted.has(id)
  const cause = 'The accepted hunks must be of this proposal, and hold all or none of a move or an undo.'
  throw new HashlineError('E_BAD_OP', `Nothing was written. ${cause}`)
}

/** Writes the accepted hunks of an edit on the lines that they were shown on, wherever those now are. */
export function agreedEdit(
  { change, files: shown, warnings }: Proposal,
  isAccepted: IsAccepted,
  log: ChangeLog,
): Operation {
  function planOne(file: OpenFile, { key, base, hunks, pieces = [] }: ProposedFile, index: number) {
    if (!hunks.some(isAccepted)) return []
    const { view } = file
    if (view.key !== key) {
      throw new HashlineError(
        'E_RANGE_STALE',
        `Nothing was written. ${view.name} now leads to another file. Read it and retry.`,
      )
    }
    const { before, wave } = change.files[index]!
    // One hunk may stand for all of a file's pieces.
    const kept = hunks.every(isAccepted) ? pieces : pieces.filter((_, at) => isAccepted(hunks[at]!))
    const isAsShown = before ? !view.problem && contentOf(file, log, view.text).hash === before.hash : isAbsent(view)
    return planFile(view, isAsShown ? kept : rebasePieces(view, Text.of(encodeUtf8(base)), kept), wave)
  }
  return {
    kind: 'edit',
    paths: shown.map(({ path }) => path),
    plan: (files) => ({
      files: shown.flatMap((file, index) => planOne(files.get(file.path)!, file, index)),
      warnings: warnings.filter(({ code }) => code !== 'W_SYNTAX'),
    }),
  }
}

/** Empty if all were accepted. */
export function printLeftOut(files: readonly ChangedFile[], isAccepted: IsAccepted, call: Call): string {
  const describe = ({ path, status }: ChangedFile, { line, removed, added }: ChangedHunk) => {
    const sample = JSON.stringify(abridge([...added, ...removed].find((text) => text.trim())?.trim() ?? '', 80))
    const place = status === 'created' ? '(not created)' : `line ${line}`
    return `${abridge(path)} ${place}: +${added.length} -${removed.length}, ${sample}`
  }
  const lines = files.flatMap((file) => file.hunks.flatMap((hunk) => (isAccepted(hunk) ? [] : [describe(file, hunk)])))
  if (!lines.length) return ''
  const { taken, isAll } = takeFitting(lines, shareOf(rowBudget(call), 0.4))
  const heading = `The user left out ${lines.length} hunk(s), which were not written (line numbers from before this call):`
  return ['\n', heading, ...taken, ...(isAll ? [] : [`[And ${lines.length - taken.length} more.]`])].join('\n')
}
