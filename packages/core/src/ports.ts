import type { Call } from './call.ts'
import type { ChangeSet } from './change/change-set.ts'
import type { Content } from './change/content.ts'
import type { Hunk } from './text/change.ts'

export interface FileSystem {
  /** Set by a host that can write only valid UTF-8. */
  readonly textOnly?: boolean
  /**
   * With `isExact` the path names the thing itself, as for `mv` or `rm`: it is not respelled, a link at its end is not
   * followed, and a file is not protected by being read-only.
   */
  resolve(path: string, options?: { isExact?: boolean }): Promise<FileHandle>
  /**
   * The lines under `path` that match a ripgrep pattern, in order within each file, among the files of `list`.
   * It rejects a bad pattern with `E_BAD_SHAPE` and ripgrep's words.
   */
  search?(pattern: string, path: string, options: SearchOptions): AsyncIterable<Finding>
  /** What is in a folder, at any depth and level by level, less what git ignores. */
  list?(path: string, signal?: AbortSignal): AsyncIterable<ProjectPath>
  /** Of the paths that a search or a read is about to show, those that it must not, each with the reason. */
  withhold?(paths: string[]): Promise<Map<string, string>>
}

export interface ProjectPath {
  /** From the folder that is listed, with forward slashes. */
  path: string
  /**
   * A `link` is not followed. An `ignored` file or folder is left out, with all that is in it.
   * `unreadable` is a folder that cannot be listed, or a `.git` whose index cannot be read.
   */
  kind: 'file' | 'link' | 'folder' | 'ignored' | 'unreadable'
  /** Of one that is ignored. */
  isFolder?: boolean
  /** Of a folder, from a host that lists only one level. */
  isUnopened?: boolean
}

/** A host may ignore all but `multiline` and `encoding`, and report every match in any order of files. */
export interface SearchOptions {
  /** Whether a match may run over several lines, each of which is then reported. */
  multiline: boolean
  /** Read the files in this encoding, by its WHATWG name. A host that cannot reports a gap, and no match. */
  encoding?: string
  /** Whether a file's matches are of use. */
  wants: (path: string) => boolean
  /** How many lines are of use, taking files in the order of their paths, and how many of one file. */
  limit: number
  perFile: number
  /** Report the links that were not followed even if lines are found. */
  wantsLinks?: boolean
  signal?: AbortSignal
}

export type Finding = Match | Tally | Gap

export interface Match {
  /** As `resolve` takes it. */
  path: string
  /** 1-based. */
  line: number
  /** Without its line ending; the first 60 characters are enough. Undefined if it is not valid UTF-8. */
  text: string | undefined
  /** The byte of the line at which the match starts, from 0. */
  column?: number
}

/** How many matches a file has, from a host that does not report them all. */
export interface Tally {
  path: string
  count: number
}

/**
 * Where a search fell short: a path that is `unreadable`, a file that matches but is `binary` or too `large`,
 * a `link` to what was not searched, a file in another `encoding`, `hidden` files that the host skips,
 * or no wanted file at all (`empty`). Links and what is `ignored` matter only if nothing was found.
 */
export interface Gap {
  gap: 'unreadable' | 'binary' | 'large' | 'link' | 'encoding' | 'hidden' | 'empty' | 'ignored'
  path?: string
  /** Of a link: whether it leads to a folder. */
  isFolder?: boolean
}

/** A resolved path. The file need not exist. */
export interface FileHandle {
  /** The same for every path that leads to this file. */
  readonly key: string
  /** Other keys of this file. They are locked with it, and state that lies under one of them moves to `key`. */
  readonly aliases?: readonly string[]
  /** What `resolve` takes to find this file from any folder. Default: `key`. */
  readonly path?: string
  stat(): Promise<FileInfo | undefined>
  /** The exact bytes, or a link's target. Neither side may modify the array afterwards. */
  read(maxBytes: number): Promise<Uint8Array>
  /**
   * Replaces the file atomically and returns its new version, or `undefined` if it is no longer at `version`.
   * With no version it creates the file and its folders, if it is still absent.
   * `bytes` has a buffer of its own, which the host may keep or free.
   */
  write(
    bytes: Uint8Array<ArrayBuffer>,
    version: string | undefined,
    options?: WriteOptions,
  ): Promise<string | undefined>
  /** Rejects if `write` would be denied. Every file of a change is asked before the first is written. */
  checkWritable?(): Promise<void>
  /** For a file that is missing: how many of the folders above it are missing too. */
  readonly newFolders?: number
  /** Deletes a file or a link unless it is no longer at `version`, or a folder if it is empty, and says whether it did. */
  remove?(version: string): Promise<boolean>
  /** Renames a file or a link, and creates the folders for it. False if it has changed, or the new name is taken. */
  moveTo?(destination: FileHandle, version: string): Promise<boolean>
  setMode?(mode: number): Promise<void>
  /** The names in a folder, hidden and ignored ones too. */
  children?(): Promise<string[]>
  /** For a file that is missing: the line ending that its project asks for, if it does. */
  lineEnding?(): Promise<string | undefined>
  /** For a file that is missing: the path of an existing one that was probably meant. */
  twin?(): Promise<string | undefined>
  /** Called, under the file's lock, when a write was never finished: removes what it left behind. */
  cleanUp?(): Promise<void>
}

export interface WriteOptions {
  /** Only a host whose `stat` tells of links and modes is asked for them. A link's bytes are its target. */
  type?: 'link' | 'folder'
  /** Default: the file's own, or for a new one the umask's. */
  mode?: number
  /** Creates the file and its folders for this user alone. */
  isPrivate?: boolean
  /** Gives this path a file of its own, so that its other hard links keep the old bytes. */
  splitsLinks?: boolean
}

export interface FileInfo {
  type: 'file' | 'directory' | 'link' | 'other'
  size: number
  /** Permission bits. */
  mode?: number
  /** Differs after any change to the file. */
  version: string
  /** When it last changed (ctime), in milliseconds since the epoch. With it, an unchanged file is not read again. */
  changedAt?: number
}

export const CLOCK_TICK_MS = 20

/**
 * Whether a further change must give the file a later timestamp, and so another version.
 * Whole seconds betray a coarse file system; the others tick at least every 16 ms.
 */
export const isSettled = (changedAt: number | undefined): boolean =>
  changedAt !== undefined && Date.now() - changedAt > (changedAt % 1000 === 0 ? 2000 : CLOCK_TICK_MS)

/** A position in a log. `epoch` tells a log from an earlier one under the same key. */
export interface Cursor {
  epoch: number
  length: number
}

/**
 * Keeps one append-only log of opaque entries for each key. It may evict a whole log at any time.
 * Any method may reject: the editor then carries on from memory.
 */
export interface Store {
  /** The entries after `since`, or all of them if `since` is of another epoch. */
  read(key: string, since?: Cursor): Promise<{ cursor: Cursor; entries: Uint8Array[] } | undefined>
  /** Adds an entry only if the log still ends at `end`, and says whether it did. */
  append(key: string, end: Cursor, entry: Uint8Array): Promise<boolean>
  /** Atomically replaces the log with one that holds only `entry`, whose buffer the store may keep or free. */
  restart(key: string, epoch: number, entry: Uint8Array<ArrayBuffer>): Promise<void>
  /**
   * Excludes the store's other users from `key` until the returned function is called.
   * Rejecting with a `HashlineError` refuses the call.
   */
  lock(key: string, signal?: AbortSignal): Promise<() => void>
  /** Locks several keys at once. Without it they are locked one by one, in sorted order. */
  lockAll?(keys: readonly string[], signal?: AbortSignal): Promise<() => void>
  /** Erases a log. */
  remove?(key: string): Promise<void>
  /** The log of changes. Without it, changes and their contents are kept in logs of the store, under `history:` keys. */
  readonly changes?: ChangeStore
}

/** A change as it is stored. It may have fields of its own beyond these, which must be kept too. */
export interface ChangeRecord extends ChangeSet {
  /** Set while its files are being written or rolled back, and after a kill until it is mended. It is no history yet. */
  unfinished?: {
    direction: 'forward' | 'back'
    /** The version that each path had before the change. */
    versions: Record<string, string>
  }
  /** What the rules on whose edits an agent may undo need to know. `run` names the editor that made it. */
  origin?: { run: number; caller?: Call['caller'] }
  /** Of a change from an earlier store format: the files whose part of it is still in their own logs. */
  awaits?: string[]
}

/** Keeps changes, and the bytes of their files by hash. It may drop the oldest, but never to make room for a log. */
export interface ChangeStore {
  /** SHA-256, in lower-case hex. */
  hash(bytes: Uint8Array): string
  /**
   * Atomically adds a change or replaces the one with its id, and keeps those of the contents that it lacks.
   * A delta's base comes before it in the list.
   */
  put(change: ChangeRecord, contents: readonly Content[]): Promise<void>
  get(id: string): Promise<ChangeRecord | undefined>
  /** Also erases the contents that nothing else needs. */
  remove(id: string): Promise<void>
  /**
   * The latest changes that have any of these among their `keysOf`, newest first: by when a change was first put
   * with that key, and not by its `time`.
   */
  idsOf(keys: readonly string[], limit: number): Promise<string[]>
  /** Those of them that are unfinished. Every call asks, so it must be quick. */
  unfinishedOf(keys: readonly string[]): Promise<string[]>
  /** Undefined if it is not kept, or is damaged: the bytes that it gives do have this hash. */
  content(hash: string): Promise<Uint8Array | undefined>
}

/** Finds the syntax errors that a file gains in an edit. */
export interface SyntaxChecker {
  /** A larger file is not passed to `check`, which spares copying it. */
  readonly maxBytes?: number
  /** `before` is undefined for a new file. Resolves to undefined if the file was not checked. */
  check(
    path: string,
    before: Uint8Array | undefined,
    after: Uint8Array,
    hunks: readonly Hunk[],
  ): Promise<SyntaxReport | undefined>
}

export interface SyntaxReport {
  errors: SyntaxFault[]
  /** Set if no parser read the file, and only its brackets were counted. */
  bracketsOnly?: boolean
}

export interface SyntaxFault {
  /** 0-based, in the file after the edit. */
  line: number
  /** The parser's words. */
  message: string
  /** The file was broken before the edit, and still is. */
  isOld?: boolean
}
