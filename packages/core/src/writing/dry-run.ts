import type { Call } from '../call.ts'
import { abridge } from '../errors.ts'
import { rowBudget, takeFitting } from '../present/budget.ts'
import type { ChangedFile } from '../proposal.ts'

const MAX_LINE_CHARACTERS = 2000

/** The diff with no anchors, since its lines are in no file. */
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
