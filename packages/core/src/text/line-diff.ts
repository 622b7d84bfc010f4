import { diffArrays } from 'diff'

/** What an edit does to a file, for a person to look at. */
export interface FileDiff {
  path: string
  added: number
  removed: number
  hunks: DiffHunk[]
}

export interface DiffHunk {
  /** 1-based, in the file before the edit. */
  line: number
  removed: string[]
  added: string[]
}

export function fileDiff(path: string, hunks: DiffHunk[]): FileDiff {
  const count = (side: 'added' | 'removed') => hunks.reduce((sum, hunk) => sum + hunk[side].length, 0)
  return { path, added: count('added'), removed: count('removed'), hunks }
}

/**
 * The stretches in which two lists of lines differ. `maxDistance` bounds the work, given what lies between
 * the common ends: with more differing lines than it allows, all of that is one hunk.
 */
export function diffLines(
  before: readonly string[],
  after: readonly string[],
  maxDistance: (removed: string[], added: string[]) => number,
): DiffHunk[] {
  const shorter = Math.min(before.length, after.length)
  let head = 0
  while (head < shorter && before[head] === after[head]) head++
  let tail = 0
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  const removed = before.slice(head, before.length - tail)
  const added = after.slice(head, after.length - tail)
  if (!removed.length && !added.length) return []

  let line = head + 1
  const sharesNothing = !removed.length || !added.length || removed.length + added.length === 2
  const parts = sharesNothing ? undefined : diffArrays(removed, added, { maxEditLength: maxDistance(removed, added) })
  if (!parts) return [{ line, removed, added }]

  const hunks: DiffHunk[] = []
  let open: DiffHunk | undefined
  for (const part of parts) {
    if (part.added || part.removed) {
      if (!open) hunks.push((open = { line, removed: [], added: [] }))
      const side = part.added ? 'added' : 'removed'
      open[side] = open[side].concat(part.value)
    } else open = undefined
    if (!part.added) line += part.count
  }
  return hunks
}
