import type { Call } from '../call.ts'
import { abridge } from '../errors.ts'
import { rowBudget, shareOf, takeFitting } from '../present/budget.ts'
import type { ChangedFile, ChangedHunk } from '../proposal.ts'

// Telling of hunks that were not written. They have no anchors.

const MAX_LINE_CHARACTERS = 2000

export function printDryRun(files: readonly ChangedFile[], call: Call, warnings: string): string {
  function* lines() {
    for (const { path, status, added, removed, hunks } of files) {
      const verb = { created: 'create it and ', deleted: 'delete it and ', modified: '' }[status]
      if (path !== files[0]!.path) yield ''
      yield `Dry run: this would ${verb}add ${added} line(s) and remove ${removed} line(s) in ${abridge(path)}.\n`
      for (const hunk of hunks) {
        yield `line ${hunk.line}:`
        for (const text of hunk.removed) yield `-${abridge(text, MAX_LINE_CHARACTERS)}`
        for (const text of hunk.added) yield `+${abridge(text, MAX_LINE_CHARACTERS)}`
      }
    }
  }
  const { taken, isAll } = takeFitting(lines(), rowBudget(call, warnings))
  const rest = isAll ? [] : [`[The rest does not fit. In all, ${files.length} file(s) would change.]`]
  return [...taken, ...rest].join('\n') + warnings
}

/** Empty if all were accepted. */
export function printLeftOut(files: readonly ChangedFile[], isAccepted: (id: string) => boolean, call: Call): string {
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
