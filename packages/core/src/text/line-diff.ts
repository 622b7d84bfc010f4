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
  /** Only in a diff of several files: the one that this hunk is in. */
  path?: string
  /** Only in a proposal or a result's `files`: the first line that it removes, else the line that it follows. */
  anchor?: string
}

export function fileDiff(path: string, hunks: DiffHunk[]): FileDiff {
  const count = (side: 'added' | 'removed') => hunks.reduce((sum, hunk) => sum + hunk[side].length, 0)
  return { path, added: count('added'), removed: count('removed'), hunks }
}

/** One plain diff for all the files of a change. `path` names it if there are none. */
export function joinDiffs(files: readonly FileDiff[], path: string): FileDiff {
  const hunks = files.flatMap((file) =>
    file.hunks.map(({ line, removed, added }) => ({
      line,
      removed,
      added,
      ...(files.length > 1 && { path: file.path }),
    })),
  )
  return fileDiff(files.map((file) => file.path).join(', ') || path, hunks)
}

/** Whether both remove and add the same text at the same lines: by anchor where both have one, else by number. */
export const isSameChange = (a: FileDiff, b: FileDiff): boolean =>
  a.hunks.length === b.hunks.length &&
  a.hunks.every((one, index) => {
    const other = b.hunks[index]!
    const content = ({ path, removed, added }: DiffHunk) => JSON.stringify([path, removed, added])
    const isSamePlace = one.anchor && other.anchor ? one.anchor === other.anchor : one.line === other.line
    return isSamePlace && content(one) === content(other)
  })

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
