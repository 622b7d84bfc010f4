// Reading history: `log`, `show`, and which turn is meant when none is named.
import { type ChangeSet, HashlineError } from '@hashline/core'
import { type History, historyRoot } from '@hashline/history'
import { print, visible, warn } from '../streams.ts'
import { withHistory } from './open.ts'
import { fileLine, isGap, listedFiles, shortAuthor, shortLabel, timeOf } from './words.ts'

const [DEFAULT_LIMIT, MAX_FILE_LINES] = [20, 12]

export interface LogOptions {
  limit?: number
  json?: boolean
}

export function printLog({ json, limit = json ? undefined : DEFAULT_LIMIT }: LogOptions): Promise<void> {
  return withHistory(async ({ history }) => {
    const root = historyRoot(process.cwd())
    // One more tells whether there are older ones.
    const found = await history.log(
      { folder: root },
      { limit: limit === undefined ? limit : Math.min(limit, 2 ** 31) + 1 },
    )
    const reverts = standingReverts(found)
    const entries = found.slice(0, limit).map((change) => {
      const { id, turn, time, author, label, kind, notes } = change
      return {
        id,
        turn,
        time,
        author,
        label,
        files: listedFiles(change, root),
        kind,
        notes,
        revertedBy: reverts.get(id),
      }
    })
    if (json) return print(process.stdout, JSON.stringify(entries))
    if (!found.length) return print(process.stdout, visible(`No changes are recorded in ${root}.`))

    const sections = entries.map(({ id, turn, time, author, label, files, notes = [], revertedBy }) => {
      const heading = [
        id,
        timeOf(time),
        shortAuthor(author),
        turn && `turn ${turn}`,
        revertedBy && `reverted by ${revertedBy}`,
      ]
      const rest = files.length - MAX_FILE_LINES
      return [
        visible(heading.filter(Boolean).join('  ')),
        `  ${shortLabel(label)}`,
        ...files.slice(0, MAX_FILE_LINES).map((file) => `  ${fileLine(file)}`),
        ...(rest > 0 ? [`    and ${rest} more`] : []),
        ...notes.map(({ message }) => visible(`  Note: ${message}`)),
      ].join('\n')
    })
    if (found.length > entries.length) sections.push('There are older changes. List more with --limit.')
    print(process.stdout, sections.join('\n\n'))
  })
}

export function printPatch(ids: string[]): Promise<void> {
  return withHistory(async ({ history }) => {
    const { patch, notes } = await history.patch(await selectionOf(history, ids))
    if (!process.stdout.isTTY) process.stdout.write(patch)
    else if (patch.length) print(process.stdout, Buffer.from(patch).toString().replace(/\n$/, ''), true)
    for (const note of notes) warn(note)
    if (!patch.length && !notes.length) warn('There is no difference in files to show.')
  })
}

/** With no id, this folder's last turn that has not been taken back. So a second `revert` goes one further. */
export async function selectionOf(history: History, ids: string[]): Promise<{ ids: string[] }> {
  if (ids.length) return { ids }
  const root = historyRoot(process.cwd())
  const changes = await history.log({ folder: root })
  const reverts = standingReverts(changes)
  const last = changes.find(({ id, kind, files, notes }) => {
    // A turn that could not be recorded is still the last one, and an older one must not be reverted in its place.
    const mayHaveChanged = files.length > 0 || notes?.some(isGap)
    return mayHaveChanged && kind !== 'outside' && kind !== 'revert' && !reverts.has(id)
  })
  if (!last) throw new HashlineError('E_NOT_FOUND', visible(`No recorded turn in ${root} is left to take back.`))
  return { ids: [last.turn ?? last.id] }
}

/** For each change that is wholly reverted now, the id of that revert. `changes` are newest first. */
function standingReverts(changes: readonly ChangeSet[]): Map<string, string> {
  const revertOf = new Map<string, string>()
  for (const { id, reverts = [], isPartial } of changes) {
    if (!isPartial && !revertOf.has(id)) for (const reverted of reverts) revertOf.set(reverted, id)
  }
  return revertOf
}
