// What differs between two snapshots of a folder.
import { join } from 'node:path'
import { identityOf, type ListedEntry, type Listing } from './listing.ts'
import type { Snapshot } from './snapshot.ts'

export interface Difference {
  before?: ListedEntry
  after?: ListedEntry
}

export function compare(old: Snapshot, now: Snapshot, folders: string[], strays: Listing) {
  const differences = new Map<string, Difference>()
  const uncovered: string[] = []
  const vanished = new Map<string, string>()
  const paths = new Set<string>()
  for (const folder of folders) {
    for (const [path, entry] of old.entriesIn(folder)) {
      if (!entry.isLeftOut) paths.add(path)
      else if (entry.inode && now.at(path) === undefined) vanished.set(identityOf(entry), path)
    }
    for (const [path, entry] of now.entriesIn(folder)) if (!entry.isLeftOut) paths.add(path)
  }

  /** What was ignored under one name and is covered under another was moved, not created. */
  function originOf(path: string, entry: ListedEntry | undefined | 'unknown'): string | undefined {
    if (!vanished.size || typeof entry !== 'object' || old.at(path)) return undefined
    const parent = join(path, '..')
    const above = vanished.get(identityOf(entry)) ? undefined : originOf(parent, now.at(parent))
    return above ? above + path.slice(parent.length) : vanished.get(identityOf(entry))
  }

  for (const path of paths) {
    const [before, found] = [old.at(path), now.at(path)]
    const after = found === 'unknown' ? strays.get(path) : found
    const origin = originOf(path, after)
    if (origin) differences.set(origin, { before: after })
    if (before === 'unknown') uncovered.push(path)
    else if (differs(before, after)) differences.set(path, { before, after })
  }
  return { differences, uncovered }
}

function differs(a: ListedEntry | undefined, b: ListedEntry | undefined): boolean {
  if (!a || !b) return a !== b
  if (a.type !== b.type || (a.type !== 'link' && a.mode !== b.mode)) return true
  if (a.type === 'folder') return false
  return a.hash && b.hash
    ? a.hash !== b.hash
    : a.size !== b.size || a.modifiedAt !== b.modifiedAt || a.inode !== b.inode
}
