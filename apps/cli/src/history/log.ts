// Reading history: `log`, `show`, and which turn is meant when none is named.
import { type ChangeSet, HashlineError } from '@hashline/core'
import { historyRoot } from '@hashline/history'
import type { LogEntry, SqliteStore } from '@hashline/store'
import { print, visible, warn } from '../streams.ts'
import { withHistory } from './open.ts'
import { fileLine, isGap, listedFiles, shortAuthor, shortLabel, timeOf } from './words.ts'

const [DEFAULT_LIMIT, MAX_FILE_LINES] = [20, 12]

export interface LogOptions {
  limit?: number
  json?: boolean
}

export function printLog({ json, limit = json ? undefined : DEFAULT_LIMIT }: LogOptions): Promise<void> {
  return withHistory(async ({ store }) => {
    const root = historyRoot(process.cwd())
    // One more tells whether there are older ones.
    const logged = await newestIn(store, root, limit === undefined ? limit : Math.min(limit, 2 ** 31) + 1)
    for (const { id, change } of logged) {
      if (!change || change.unfinished) warn(`Change ${id} is left out: it is ${change ? 'unfinished' : 'damaged'}.`)
    }
    const found = finishedOf(logged)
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
    if (logged.length > (limit ?? Infinity)) sections.push('There are older changes. List more with --limit.')
    print(process.stdout, sections.join('\n\n'))
  })
}

export function printPatch(ids: string[]): Promise<void> {
  return withHistory(async ({ history, store }) => {
    const { patch, notes } = await history.patch(await selectionOf(store, ids))
    if (!process.stdout.isTTY) process.stdout.write(patch)
    else if (patch.length) print(process.stdout, Buffer.from(patch).toString().replace(/\n$/, ''), true)
    for (const note of notes) warn(note)
    if (!patch.length && !notes.length) warn('There is no difference in files to show.')
  })
}

/** With no id, this folder's last turn that has not been taken back. So a second `revert` goes one further. */
export async function selectionOf(store: SqliteStore, ids: string[]): Promise<{ ids: string[] }> {
  if (ids.length) return { ids }
  const root = historyRoot(process.cwd())
  const entries = await newestIn(store, root)
  const reverts = standingReverts(finishedOf(entries))
  // One that is damaged or was not recorded is still the last, and an older one must not be reverted in its place.
  const last = entries.find(({ id, change }) => {
    if (reverts.has(id) || change?.kind === 'outside' || change?.kind === 'revert') return false
    return !change || change.files.length > 0 || change.notes?.some(isGap)
  })
  if (!last) throw new HashlineError('E_NOT_FOUND', visible(`No recorded turn in ${root} is left to take back.`))
  return { ids: [last.change?.turn ?? last.id] }
}

/** Unlike `history.log`, it has the changes that are damaged or unfinished too. */
const newestIn = async (store: SqliteStore, root: string, limit?: number) =>
  (await store.changes.find({ paths: [root], limit })).reverse()

const finishedOf = (entries: readonly LogEntry[]): ChangeSet[] =>
  entries.flatMap(({ change }) => (change && !change.unfinished ? change : []))

/** For each change that is wholly reverted now, the id of that revert. `changes` are newest first. */
function standingReverts(changes: readonly ChangeSet[]): Map<string, string> {
  const revertOf = new Map<string, string>()
  for (const { id, reverts = [], isPartial } of changes) {
    if (!isPartial && !revertOf.has(id)) for (const reverted of reverts) revertOf.set(reverted, id)
  }
  return revertOf
}
