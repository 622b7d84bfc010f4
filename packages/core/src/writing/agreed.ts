import type { Call } from '../call.ts'
import type { FileChange } from '../change/change-set.ts'
import { isFolder } from '../change/steps.ts'
import { abridge, HashlineError, type Warning } from '../errors.ts'
import { type FilePlan, planFile } from '../plan/plan.ts'
import { rebasePieces } from '../plan/rebase.ts'
import { isAbsent } from '../plan/view.ts'
import { rowBudget, shareOf, takeFitting } from '../present/budget.ts'
import type { ChangedFile, ChangedHunk, Proposal, ProposedFile, WholeEdit } from '../proposal.ts'
import type { ChangeLog } from '../state/change-log.ts'
import { encodeUtf8 } from '../text/bytes.ts'
import { Text } from '../text/text.ts'
import { contentOf } from '../workspace/draft.ts'
import type { OpenFile } from '../workspace/open-file.ts'
import type { Operation, WritePlan } from './operation.ts'
import { withWhole } from './whole-files.ts'
import { findSources, lockedBy } from './whole-sources.ts'

// From what a person or a hook agreed to, while no lock was held, to what is written.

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

interface AgreedText extends Pick<ProposedFile, 'path' | 'key' | 'template'> {
  /** Plans the same edits on the file as it now is. */
  planOn(file: OpenFile): FilePlan[]
}

interface Agreement {
  texts: AgreedText[]
  wholeEdits: WholeEdit[]
  /** Holds at least the files that those edits move or delete. */
  changes: FileChange[]
  warnings: Warning[]
}

/** Writes the accepted hunks of an edit on the lines that they were shown on, wherever those now are. */
export function agreedEdit(proposal: Proposal, isAccepted: IsAccepted, log: ChangeLog, call: Call): Promise<Operation> {
  const { change, files: shown, wholeEdits = [] } = proposal
  const texts = shown.flatMap(({ path, key, template, base, hunks, pieces }, index) => {
    if (!pieces || !hunks.some(isAccepted)) return []
    const { before, wave } = change.files[index]!
    // One hunk may stand for all of a file's pieces.
    const kept = hunks.every(isAccepted) ? pieces : pieces.filter((_, at) => isAccepted(hunks[at]!))
    function planOn(file: OpenFile) {
      const { view } = file
      const isAsShown = before ? !view.problem && contentOf(file, log, view.text).hash === before.hash : isAbsent(view)
      return planFile(view, isAsShown ? kept : rebasePieces(view, Text.of(encodeUtf8(base)), kept), wave)
    }
    return [{ path, key, template, planOn }]
  })
  const groups = new Set(shown.flatMap(({ hunks }) => hunks.filter(isAccepted).map(({ group }) => group)))
  const accepted = wholeEdits.filter(({ group }) => groups.has(group!))
  const warnings = proposal.warnings.filter(({ code }) => code !== 'W_SYNTAX')
  return operationOf({ texts, wholeEdits: accepted, changes: change.files, warnings }, call)
}

/** The same for all of a plan that this call has just made. */
export function vettedEdit({ files, whole, warnings }: WritePlan, call: Call): Promise<Operation> {
  const texts = files.map(({ view: { path, key, template, text: base }, pieces = [], after, absent, wave }) => {
    function planOn({ view, state }: OpenFile) {
      const isAsShown = absent ? isAbsent(view) : !view.problem && (view.text === base || state.holds(base.bytes()))
      if (!isAsShown) return planFile(view, rebasePieces(view, base, pieces), wave)
      // The earlier copy of the new text is the one whose syntax is being checked.
      return planFile(view, pieces, wave).map((plan) => ({ ...plan, after }))
    }
    return { path, key, template, planOn }
  })
  return operationOf({ texts, wholeEdits: whole?.edits ?? [], changes: whole?.files ?? [], warnings }, call)
}

async function operationOf({ texts, wholeEdits, changes, warnings }: Agreement, call: Call): Promise<Operation> {
  const stale = (cause: string) =>
    new HashlineError('E_RANGE_STALE', `Nothing was written. ${cause} Read it and retry.`)
  const sources = await findSources(wholeEdits, call)
  return {
    kind: 'edit',
    paths: texts.map(({ path }) => path),
    entries: lockedBy(sources),
    async plan(open, { disk }) {
      const files = []
      for (const text of texts) {
        const file = open.get(text.path)!
        if (file.handle.key !== text.key) throw stale(`${file.name} now leads to another file.`)
        if (text.template && isAbsent(file.view)) await file.follow(text.template)
        files.push(...text.planOn(file))
      }
      const plan = await withWhole({ files, warnings }, sources, disk, call)
      // A file may be moved with whatever it now holds, but is deleted only as it was shown.
      const agreed = new Map(changes.map((file) => [file.before?.path, file]))
      for (const { before, after, name } of plan.whole?.files ?? []) {
        const seen = before && !isFolder(before) ? (agreed.get(before.path) ?? null) : undefined
        if (
          seen === null ||
          (seen && (seen.after?.path !== after?.path || (!after && seen.before!.hash !== before!.hash)))
        ) {
          throw stale(`${abridge(name!)} changed while this call waited.`)
        }
      }
      return plan
    },
  }
}

/** Empty if all were accepted. */
export function printLeftOut(files: readonly ChangedFile[], isAccepted: IsAccepted, call: Call): string {
  const describe = ({ path, status, oldPath }: ChangedFile, { line, removed, added }: ChangedHunk) => {
    const sample = JSON.stringify(abridge([...added, ...removed].find((text) => text.trim())?.trim() ?? '', 80))
    if (status === 'renamed') return `${abridge(oldPath!)} (not moved)`
    const place = status === 'modified' ? `line ${line}` : `(not ${status})`
    return `${abridge(path)} ${place}: +${added.length} -${removed.length}, ${sample}`
  }
  const lines = files.flatMap((file) => file.hunks.flatMap((hunk) => (isAccepted(hunk) ? [] : [describe(file, hunk)])))
  if (!lines.length) return ''
  const { taken, isAll } = takeFitting(lines, shareOf(rowBudget(call), 0.4))
  const heading = `The user left out ${lines.length} hunk(s), which were not written (line numbers from before this call):`
  return ['\n', heading, ...taken, ...(isAll ? [] : [`[And ${lines.length - taken.length} more.]`])].join('\n')
}
