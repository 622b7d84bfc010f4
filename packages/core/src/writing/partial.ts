import type { Call } from '../call.ts'
import { abridge, HashlineError } from '../errors.ts'
import { type FilePlan, keepHunks } from '../plan/plan.ts'
import { rowBudget, shareOf, takeFitting } from '../present/budget.ts'
import type { ChangedFile, ChangedHunk } from '../proposal.ts'

/** The plans with only the hunks that a person accepted, and what to tell the model of the others. */
export function narrow(
  plans: readonly FilePlan[],
  changed: readonly ChangedFile[],
  ids: readonly string[],
  call: Call,
) {
  const isAccepted = acceptance(changed, ids)
  return {
    files: plans.flatMap((plan, index) => keepHunks(plan, (hunk) => isAccepted(changed[index]!.hunks[hunk]!.id))),
    notes: printLeftOut(changed, isAccepted, call),
  }
}

function acceptance(files: readonly ChangedFile[], ids: readonly string[]): (id: string) => boolean {
  const accepted = new Set(ids)
  const hunks = files.flatMap((file) => file.hunks)
  const groups = new Set(hunks.filter(({ id }) => accepted.has(id)).map(({ group }) => group))
  const wanted = hunks.filter(({ group }) => groups.has(group))
  if (wanted.length === accepted.size && wanted.every(({ id }) => accepted.has(id))) return (id) => accepted.has(id)
  const cause = 'The accepted hunks must be of this proposal, and hold all or none of a move or an undo.'
  throw new HashlineError('E_BAD_OP', `Nothing was written. ${cause}`)
}

/** Empty if all were accepted. */
function printLeftOut(files: readonly ChangedFile[], isAccepted: (id: string) => boolean, call: Call): string {
  const describe = ({ path, status }: ChangedFile, { line, removed, added }: ChangedHunk) => {
    const sample = JSON.stringify(abridge([...added, ...removed].find((text) => text.trim())?.trim() ?? '', 80))
    const place = status === 'created' ? '(not created)' : `line ${line}`
    return `${abridge(path)} ${place}: +${added.length} -${removed.length}, ${sample}`
  }
  const lines = files.flatMap((file) =>
    file.hunks.flatMap((hunk) => (isAccepted(hunk.id) ? [] : [describe(file, hunk)])),
  )
  if (!lines.length) return ''
  const { taken, isAll } = takeFitting(lines, shareOf(rowBudget(call), 0.4))
  const heading = `The user left out ${lines.length} hunk(s), which were not written (line numbers from before this call):`
  return ['\n', heading, ...taken, ...(isAll ? [] : [`[And ${lines.length - taken.length} more.]`])].join('\n')
}
