// Takes the changes that are in the log already out of what a comparison found, so that each appears once.
import { changesMode, type FileSide, isSameContent, sidesOf } from '@hashline/core'
import type { LogEntry } from '@hashline/store'
import type { Transition } from './files.ts'

export type Sides = Map<string, FileSide | undefined>

export const isSameSide = (before: FileSide | undefined, after: FileSide | undefined): boolean =>
  isSameContent(before, after) && (before?.type === 'link' || !changesMode({ before, after, hunks: [] }))

export const pathsOf = (entries: readonly LogEntry[]): string[] =>
  entries.flatMap(({ change }) => change?.files.flatMap(sidesOf).map(({ path }) => path) ?? [])

/**
 * Moves `baseline` forward over the known changes. Where one started from other bytes than the baseline's, something
 * else came first: those gaps are returned, by the position of the change that they came before.
 * `earlier` gives what was at a path that the baseline lacks.
 */
export function replay(
  baseline: Sides,
  known: readonly LogEntry[],
  earlier: (path: string) => FileSide | undefined | 'unknown' | 'elsewhere',
): Map<number, Transition[]> {
  const gaps = new Map<number, Transition[]>()
  for (const { change, position } of known) {
    const steps = new Map<string, Transition>()
    for (const { before, after } of change!.files) {
      if (before) steps.set(before.path, { ...steps.get(before.path), before })
      if (after) steps.set(after.path, { ...steps.get(after.path), after })
    }
    for (const [path, { before, after }] of steps) {
      const found = baseline.has(path) ? baseline.get(path) : earlier(path)
      if (found === 'elsewhere') continue
      const last = found === 'unknown' ? before : found
      if (!isSameSide(last, before)) {
        // The scan of another folder may have started from an older snapshot than this one.
        if (change!.folder) continue
        if (!gaps.has(position)) gaps.set(position, [])
        gaps.get(position)!.push({ before: last, after: before })
      }
      const mode = after?.mode ?? (last?.type === after?.type ? last?.mode : undefined)
      baseline.set(path, after && { ...after, ...(mode !== undefined && { mode }) })
    }
  }
  return gaps
}
