import { statSync } from 'node:fs'
import { join, resolve, sep } from 'node:path'
import { type ChangeRecord, type FileChange, keysOf, sidesOf } from '@hashline/core'
import { realPath } from '@hashline/core/node'
import type { Archive } from './archive.ts'
import { rewriteTable } from './blobs.ts'
import type { Database } from './database.ts'
import { fileKey, pathOf } from './keys.ts'
import { EMPTY_ENTRIES_TRIGGER } from './schema.ts'

/** How the local file system keys a file with hard links. Such a key does not tell where the file is. */
const INODE_PREFIX = 'file:inode:'

/** They hold names and hashes, of which a deleted row can leave a copy behind. */
const NAMING_TABLES = ['logs', 'contents', 'change_keys', 'unfinished_changes', 'snapshots', 'snapshot_parts']

/** What history has of a path, or of everything. `files` are keys, as their logs have them. */
export function findInHistory(archive: Archive, path: string | undefined) {
  const isCovered = coversPath(path)
  const isFile = path === undefined || statSync(path, { throwIfNoEntry: false })?.isFile() === true
  // Changes know where a file with hard links was, so they need no guess.
  const isWanted = (key: string) => isCovered(fileKey(key)) && (!fileKey(key).startsWith(INODE_PREFIX) || isFile)
  const ids = new Set(archive.log.fileKeys().flatMap(({ key, id }) => (isWanted(key) ? [id] : [])))
  const entries = path === undefined ? [...archive.log.all()] : [...ids].flatMap((id) => archive.log.get(id) ?? [])
  const isForgotten = (file: FileChange) => keysOf([file]).some(isWanted)
  const files = entries
    .flatMap(({ change }) => change?.files.filter(isForgotten) ?? [])
    .flatMap((file) => sidesOf(file).flatMap((side) => (side.type === 'folder' ? [] : [file.key ?? side.path])))

  // A snapshot goes whole: with one file missing, the next scan would take that file for a new one.
  const real = path === undefined ? '' : realPath(resolve(path))
  const folders = archive.snapshots
    .heads()
    .filter(
      ({ folder, state }) =>
        isCovered(fileKey(folder)) ||
        coversPath(folder)(fileKey(real)) ||
        state.includes(JSON.stringify(real).slice(0, -1)),
    )
    .map(({ folder }) => folder)

  function erase(): void {
    const gone: string[] = []
    for (const { id, change } of entries) {
      const rest = change && without(change, isForgotten)
      if (rest) archive.put(rest, [])
      else gone.push(id)
    }
    archive.remove(gone, folders, true)
    while (archive.tidy());
  }
  return { files: files.map(fileKey), folders, erase }
}

/** Undefined if nothing is left that can be taken back by itself. */
function without(change: ChangeRecord, isForgotten: (file: FileChange) => boolean): ChangeRecord | undefined {
  const files = change.files.filter((file) => !isForgotten(file))
  const movesLines = change.files.some(({ wave }) => wave)
  if (!files.length || movesLines) return undefined
  const { unfinished, notes = [] } = change
  const kept = new Set(keysOf(files))
  return {
    ...change,
    files,
    // A command line can hold the text that it wrote.
    label: change.kind === 'command' ? '(forgotten)' : change.label,
    notes: [
      ...notes.filter(({ code }) => code === 'head-moved'),
      { code: 'forgotten', message: 'Some of its files were erased from history.' },
    ],
    unfinished: unfinished && {
      ...unfinished,
      versions: Object.fromEntries(Object.entries(unfinished.versions).filter(([path]) => kept.has(path))),
    },
  }
}

/** In a transaction. It takes no longer with a large history, as a `VACUUM` would. */
export function eraseNames(database: Database): void {
  database.exec('DROP TRIGGER empty_entries')
  for (const table of NAMING_TABLES) rewriteTable(database, table)
  database.exec(EMPTY_ENTRIES_TRIGGER)
}

/** Picks the keys of the logs that may hold text from `path`, a file or a folder that need no longer exist. */
export function coversPath(path: string | undefined): (key: string) => boolean {
  if (path === undefined) return () => true
  const real = realPath(resolve(path))
  const folder = join(real, sep)
  const stats = statSync(real, { bigint: true, throwIfNoEntry: false })
  return (key) => {
    if (key.startsWith(INODE_PREFIX)) return !stats?.isFile() || key.endsWith(`:${stats.dev}:${stats.ino}`)
    const keyPath = pathOf(key)
    return keyPath !== undefined && (keyPath + sep).startsWith(folder)
  }
}
