import { changesAnything, type FileChange, type FileSide, sidesOf } from './change-set.ts'

// The order in which a change is written. No text is removed before it has arrived elsewhere, and no path is taken
// before it is free.
const MAKE_FOLDER = 0
const WRITE = 1
const REMOVE = 2
const REMOVE_FOLDER = 3
/** Added to the phase of what takes a path that the change first frees. */
const ONCE_FREED = 4
const FOLDER_MODE = 6

export const isFolder = (side: FileSide | undefined): boolean => side?.type === 'folder'

/** The paths of a change's files and links. */
export const entriesOf = (files: readonly FileChange[]): string[] => [
  ...new Set(files.flatMap(sidesOf).flatMap((side) => (isFolder(side) ? [] : [side.path]))),
]

/** Only on Windows is a backslash not part of a name. */
const withSlashes = (path: string): string => (path.startsWith('/') ? path : path.replaceAll('\\', '/'))

/** Whether a path is this one, or lies in it. */
export const isWithin = (path: string, outer: string): boolean =>
  path === outer || withSlashes(path).startsWith(withSlashes(outer).replace(/\/?$/, '/'))

/** What comes before the slash of a file system's root: nothing, a drive or a share. */
const ROOT = /^(|[a-z]:|\/\/[^/]+\/[^/]+)$/i

/** Innermost first. */
export function foldersAbove(path: string): string[] {
  const slashed = withSlashes(path)
  const end = slashed.lastIndexOf('/')
  if (end < 0) return []
  if (ROOT.test(slashed.slice(0, end))) return end + 1 < path.length ? [path.slice(0, end + 1)] : []
  return [path.slice(0, end), ...foldersAbove(path.slice(0, end))]
}

/**
 * Cuts a change into steps that a file system makes at once: a write, a rename, a removal or a change of mode.
 * The steps of one wave may run together. Their inverses, in reverse order, take the change back.
 */
export function wavesOf(files: readonly FileChange[]): FileChange[][] {
  const old = new Map(files.flatMap(({ before }) => (before ? [[before.path, before]] : [])))
  const isTaken = (path: string) =>
    old.has(path) || foldersAbove(path).some((folder) => old.has(folder) && !isFolder(old.get(folder)))
  const steps: { phase: number; order: number; step: FileChange }[] = []
  function add(phase: number, step: FileChange): void {
    const side = (step.before ?? step.after)!
    // A folder is made before those in it. It goes, or gets a mode that may close it, after them.
    const depth = () => foldersAbove(side.path).length * (step.before ? -1 : 1)
    steps.push({ phase, step, order: isFolder(side) ? depth() : (step.wave ?? 0) })
  }

  for (const file of files) {
    const { before, after } = file
    const isKept = before && after && before.type === after.type
    if (isKept && before.path === after.path) add(isFolder(after) ? FOLDER_MODE : WRITE, file)
    else if (isKept && !isFolder(after) && !isTaken(after.path)) {
      const written = { ...file, after: { ...after, path: before.path } }
      if (changesAnything(written)) add(WRITE, written)
      add(REMOVE, { ...file, before: written.after, hunks: [] })
    } else {
      if (before) add(isFolder(before) ? REMOVE_FOLDER : REMOVE, after ? { ...file, after: undefined } : file)
      if (!after) continue
      const phase = (isFolder(after) ? MAKE_FOLDER : WRITE) + (isTaken(after.path) ? ONCE_FREED : 0)
      add(phase, before ? { ...file, before: undefined } : file)
      if (isFolder(after) && after.mode !== undefined)
        add(FOLDER_MODE, { before: { ...after, mode: undefined }, after, hunks: [] })
    }
  }
  steps.sort((a, b) => a.phase - b.phase || a.order - b.order)
  const waves = Map.groupBy(steps, ({ phase, order }) => `${phase} ${order}`)
  return Array.from(waves.values(), (wave) => wave.map(({ step }) => step))
}
