// Turns history's files into those of the diff view.

import { relative, sep } from 'node:path'
import { type ChangeSet, isWithin, pathOf } from '@hashline/core'
import { reviewChange, splitText } from '@hashline/core/diff'
import type { TotalFile, TotalHunk } from '@hashline/history'
import type { ChangedFile, Part } from '../protocol.ts'
import type { RecordedTurn } from './turns.ts'

/** A diff within all of these is sent whole. The files of a larger one are sent as they come into view. */
const SMALL = { files: 50, lines: 3000, bytes: 2 * 2 ** 20 }
/** Stands for a binary file's bytes, which history does not hand over. */
const BINARY = Uint8Array.of(0)

export const nameIn = (folder: string, path: string): string =>
  isWithin(path, folder) ? relative(folder, path).replaceAll(sep, '/') : path

/** The reverts that have not been undone, newest first. */
export function standingAmong(reverts: readonly ChangeSet[]): ChangeSet[] {
  const undone = new Set<string>()
  return reverts.toReversed().filter(({ id, isPartial, reverts: taken = [] }) => {
    if (undone.has(id)) return false
    if (!isPartial) for (const other of taken) undone.add(other)
    return true
  })
}

export class Diff {
  readonly #files: readonly TotalFile[]
  readonly #folder: string
  readonly #calls = new Map<string, Part['calls'][number]>()
  readonly #standing: readonly ChangeSet[]
  readonly #paths = new Map<TotalFile, string>()

  constructor(
    files: readonly TotalFile[],
    folder: string,
    turns: readonly RecordedTurn[],
    standing: readonly ChangeSet[],
  ) {
    this.#files = files
    this.#folder = folder
    this.#standing = standing
    for (const { number, changes } of turns) {
      for (const { id, label, author, conversation } of changes) {
        this.#calls.set(id, { label, turn: number, isSubagent: author !== conversation && !author.startsWith('cli:') })
      }
    }
    // A file comes twice if someone else changed the same lines in between, and the view tells files apart by path.
    for (const [name, same] of Map.groupBy(files, (file) => nameIn(folder, pathOf(file)))) {
      for (const [index, file] of same.entries()) this.#paths.set(file, index ? `${name} (${index + 1})` : name)
    }
  }

  get isReverted(): boolean {
    return this.#files.every((file) => this.#isReverted(file))
  }

  list(): ChangedFile[] {
    const sum = (of: (file: TotalFile) => number) => this.#files.reduce((total, file) => total + of(file), 0)
    const isSmall =
      this.#files.length <= SMALL.files &&
      sum(({ added, removed }) => added + removed) <= SMALL.lines &&
      sum(({ bytes }) => (bytes ? bytes.before.length + bytes.after.length : 0)) <= SMALL.bytes
    return this.#files.map((file) => (isSmall || !file.hunks.length ? this.#whole(file) : this.#pending(file)))
  }

  file(partId: string): ChangedFile {
    return this.#whole(this.#find(partId))
  }

  /** From 1, and without `end`, of the file before the change. */
  lines(partId: string, start: number, end: number): string[] {
    const text = Buffer.from(this.#find(partId).bytes?.before ?? []).toString()
    return splitText(text).lines.slice(start - 1, end - 1)
  }

  #find(partId: string): TotalFile {
    const file = this.#files.find(({ id }) => id === partId)
    if (!file) throw new Error('That file is not part of this change.')
    return file
  }

  #whole(file: TotalFile): ChangedFile {
    const contents = file.isBinary ? { before: BINARY, after: BINARY } : (file.bytes ?? {})
    const shown = reviewChange(file, contents, (path) => nameIn(this.#folder, path))
    const hunks = shown.hunks.map((hunk) => ({ ...hunk, ...this.#part(file.hunks[Number(hunk.id)] ?? file, file) }))
    return { ...shown, ...this.#part(file, file), name: shown.path, path: this.#paths.get(file)!, hunks }
  }

  #pending(file: TotalFile): ChangedFile {
    const { before, after, added, removed } = file
    const oldPath = before && after && before.path !== after.path ? nameIn(this.#folder, before.path) : undefined
    const status = !before ? 'created' : !after ? 'deleted' : oldPath ? 'renamed' : 'modified'
    const names = { name: nameIn(this.#folder, pathOf(file)), path: this.#paths.get(file)!, oldPath }
    return { ...names, ...this.#part(file, file), status, added, removed, hunks: [], isPending: true }
  }

  #part(part: TotalFile | TotalHunk, file: TotalFile): Part {
    const own = part === file ? [file, ...file.hunks] : file.hunks.length === 1 ? [part, file] : [part]
    const ids = new Set(own.map(({ id }) => id))
    const revert = this.#standing.find(({ id }) => own.some(({ revertedBy }) => revertedBy === id))
    const isReverted = this.#isReverted(file) || this.#isReverted(part)
    return {
      partId: part.id,
      calls: part.changes.flatMap((id) => this.#calls.get(id) ?? []),
      isReverted,
      ownRevert: isReverted && revert?.revertedHunks?.every((id) => ids.has(id)) ? revert.id : undefined,
    }
  }

  /** A revert of several turns together has ids of its own for their files, so it is known by the changes that it names. */
  #isReverted(part: TotalFile | TotalHunk): boolean {
    const isTaken = (id: string) => this.#standing.some(({ isPartial, reverts }) => !isPartial && reverts?.includes(id))
    return part.revertedBy !== undefined || (part.changes.length > 0 && part.changes.every(isTaken))
  }
}
