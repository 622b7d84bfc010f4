import { type Hunk, invertHunks } from '../text/change.ts'

// These shapes are stored, so changing one takes a new store format.

/** What one call did to files, as plain data. It is the unit of proposal, commit, undo, review and history. */
export interface ChangeSet {
  id: string
  /** `edit` and `undo` come from Hashline's tools. The others are recorded or made by `@hashline/history`. */
  kind: 'edit' | 'undo' | 'revert' | 'command' | 'outside'
  /** The agent or person who made it. */
  author: string
  /** Milliseconds since the epoch. */
  time: number
  /** For a person: the tool's name, or the command line. */
  label: string
  /** The host's ids for the turn, and for the call in it. */
  turn?: string
  callId?: string
  conversation?: string
  /** The folder that was compared to find it, or that its call ran in. */
  folder?: string
  /** Its files are on another machine. */
  isRemote?: boolean
  notes?: ChangeNote[]
  /** The ids of the changes that it takes back, and whether it leaves some of them in place. */
  reverts?: string[]
  isPartial?: boolean
  /** The ids that a total gave to the hunks that it takes back. */
  revertedHunks?: string[]
  files: FileChange[]
}

/** What a person should know about a recorded change. */
export interface ChangeNote {
  /** All but `head-moved` and `folder-stays` mean that the call may have changed more than is recorded as its own. */
  code:
    | 'head-moved'
    | 'not-recorded'
    | 'too-many-files'
    | 'overlap'
    | 'remote'
    | 'background'
    | 'not-kept'
    | 'folder-stays'
    | 'forgotten'
    | 'damaged'
  message: string
}

/** A creation has no `before`, a deletion no `after`, and a rename two paths. */
export interface FileChange {
  before?: FileSide
  after?: FileSide
  /**
   * Where the bytes differ, by 0-based lines that end at each LF and include it. All other lines are the same bytes on
   * both sides. Only text files have any.
   */
  hunks: Hunk[]
  /** Files of a lower wave are written first, so that moved lines are always in some file. Default: 0. */
  wave?: number
  /** For a creation: the file is older than the change, so it came from somewhere that is not recorded. */
  isMovedIn?: boolean
  /** The path as the call wrote it. */
  name?: string
  /** The file system's key for the file, if that is not its path: hard links have one in common. */
  key?: string
}

/** A file, link or folder as it is on one side of a change. */
export interface FileSide {
  /** It holds no link but perhaps its last name, and leads to the file from any folder. */
  path: string
  type: 'file' | 'link' | 'folder'
  /** Permission bits. Without them a file keeps its own, or gets the umask's. */
  mode?: number
  /** Of a file's bytes or a link's target. A folder has none, and nor has a file that was too large to keep. */
  hash?: string
  size?: number
}

export function newChangeId(): string {
  const part = () => (2 ** 24 + Math.floor(Math.random() * 2 ** 24)).toString(16).slice(1)
  return part() + part()
}

export const sidesOf = ({ before, after }: FileChange): FileSide[] => [before ?? [], after ?? []].flat()

export const pathOf = ({ before, after }: FileChange): string => (after ?? before)!.path

/** Every key and path by which a change may be looked up. */
export const keysOf = (files: readonly FileChange[]): string[] => [
  ...new Set(files.flatMap((file) => [...sidesOf(file).map(({ path }) => path), ...(file.key ? [file.key] : [])])),
]

/** Whether both are absent, or the same kind of thing with the same bytes. Paths and modes may differ. */
export const isSameContent = (a: FileSide | undefined, b: FileSide | undefined): boolean =>
  a?.type === b?.type && (a?.hash && b?.hash ? a.hash === b.hash : a?.size === b?.size)

export const changesMode = ({ before, after }: FileChange): boolean =>
  before?.mode !== undefined && after?.mode !== undefined && before.mode !== after.mode

export const changesAnything = (file: FileChange): boolean =>
  file.before?.path !== file.after?.path || !isSameContent(file.before, file.after) || changesMode(file)

export const invertFile = ({ before, after, hunks, wave, ...names }: FileChange): FileChange => ({
  ...names,
  before: after,
  after: before,
  hunks: invertHunks(hunks),
  wave: wave && -wave,
})

/**
 * What two changes come to together, following renames. Undefined if they do not meet: a file that both touch was
 * changed by something else in between.
 */
export function composeFiles(earlier: readonly FileChange[], later: readonly FileChange[]): FileChange[] | undefined {
  const all = new Set(earlier)
  const left = new Map(earlier.flatMap((file) => (file.after ? [[file.after.path, file]] : [])))
  const deleted = new Map(earlier.flatMap((file) => (file.after ? [] : [[file.before!.path, file]])))
  for (const second of later) {
    const first = second.before ? left.get(second.before.path) : deleted.get(second.after!.path)
    if (first && !isSameContent(first.after, second.before)) return undefined
    if (first) all.delete(first)
    all.add(
      first ? { before: first.before, after: second.after, hunks: composeHunks(first.hunks, second.hunks) } : second,
    )
  }
  return [...all].filter(changesAnything)
}

/** Hunks that overlap or touch, in the text between the two changes, become one. */
function composeHunks(first: readonly Hunk[], second: readonly Hunk[]): Hunk[] {
  const growthOf = ({ start, end, newStart, newEnd }: Hunk) => newEnd - newStart - (end - start)
  const spans = [
    ...first.map((hunk) => ({ start: hunk.newStart, end: hunk.newEnd, earlier: growthOf(hunk), later: 0 })),
    ...second.map((hunk) => ({ start: hunk.start, end: hunk.end, earlier: 0, later: growthOf(hunk) })),
  ].sort((a, b) => a.start - b.start)
  const hunks: Hunk[] = []
  let [reach, earlier, later] = [-1, 0, 0]
  for (const span of spans) {
    if (span.start > reach) hunks.push({ start: span.start - earlier, end: 0, newStart: span.start + later, newEnd: 0 })
    reach = Math.max(reach, span.end)
    earlier += span.earlier
    later += span.later
    Object.assign(hunks.at(-1)!, { end: reach - earlier, newEnd: reach + later })
  }
  return hunks.filter(({ start, end, newStart, newEnd }) => start < end || newStart < newEnd)
}
