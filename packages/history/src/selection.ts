// Finds the changes that ids stand for, and follows each of their files through all that the log has of it since.
import { type ChangeNote, type ChangeSet, type FileChange, HashlineError, pathOf } from '@hashline/core'
import type { LogEntry, SqliteChanges } from '@hashline/store'
import { splitFolders } from './files.ts'
import { pathsOf } from './known.ts'

const MIN_ID_LENGTH = 4
const MAX_NAMED_IDS = 8
const RANDOM_ID = /^[\da-f]{12}$/

/** Each id is a turn's or a change's. Of one that is twelve hex digits, enough of the start to tell it will do. */
export type Selection = { ids: readonly string[] } | { conversation: string }

export interface Selected {
  /** Oldest first. */
  entries: (LogEntry & { change: ChangeSet })[]
  /** Theirs, and what is missing from them. */
  notes: ChangeNote[]
}

export interface LineageStep {
  change: ChangeSet
  file: FileChange
}

/** One file or folder over time, under all its names. */
export interface Lineage {
  /** The selected changes to it, oldest first. */
  steps: LineageStep[]
  /** Where the log last saw it. */
  path: string
  /** It was deleted, and another file has been moved to its path. */
  isDisplaced: boolean
  isFolder: boolean
}

export async function select(log: SqliteChanges, selection: Selection): Promise<Selected> {
  const found: LogEntry[] = []
  const notes: ChangeNote[] = []
  async function addGroup(group: { turn: string } | { conversation: string }): Promise<boolean> {
    const entries = await log.find(group)
    found.push(...entries)
    if (await log.isCut(group))
      notes.push({ code: 'forgotten', message: 'Some of its changes are no longer in history.' })
    return entries.length > 0
  }
  if ('conversation' in selection) {
    await addGroup(selection)
    // Hashline's own edits may know their turn and no more.
    for (const turn of new Set(found.flatMap(({ change }) => change?.turn ?? []))) await addGroup({ turn })
  } else {
    for (const id of selection.ids) {
      if (await addGroup({ turn: id })) continue
      const named = await lookUp(log, id)
      if (typeof named === 'string') await addGroup({ turn: named })
      else found.push(named)
    }
  }

  const entries = [...new Map(found.map((entry) => [entry.id, entry])).values()].sort((a, b) => a.position - b.position)
  for (const { id, change } of entries) {
    if (!change) notes.push({ code: 'damaged', message: `The record of change ${id} is damaged.` })
    else if (change.unfinished) notes.push({ code: 'not-recorded', message: `Change ${id} has not been finished.` })
    else notes.push(...(change.notes ?? []))
  }
  return {
    entries: entries.filter(isDone),
    notes: [...new Map(notes.map((note) => [note.message, note])).values()],
  }
}

export const isDone = (entry: LogEntry): entry is LogEntry & { change: ChangeSet } =>
  entry.change !== undefined && !entry.change.unfinished

/** The change, or the turn, whose id is this or starts so. */
async function lookUp(log: SqliteChanges, id: string): Promise<LogEntry | string> {
  const changes = await log.find({ id, limit: MAX_NAMED_IDS })
  const exact = changes.find((entry) => entry.id === id)
  if (exact) return exact
  // A host's own ids may count up, and turn 1 must never stand for turn 10.
  const turns = (await log.turnsFrom(id, MAX_NAMED_IDS)).filter((turn) => RANDOM_ID.test(turn))
  const matches = id.length < MIN_ID_LENGTH ? [] : [...changes, ...turns]
  if (matches.length === 1) return matches[0]!
  const shown = JSON.stringify(id.slice(0, 80))
  const ids = matches.map((match) => (typeof match === 'string' ? match : match.id)).join(', ')
  throw new HashlineError(
    'E_NOT_FOUND',
    ids ? `${shown} is the start of several ids: ${ids}.` : `History has no change or turn with the id ${shown}.`,
  )
}

/** The selected changes and the later ones to the same files, under whatever names, oldest first. */
export async function relatedTo(log: SqliteChanges, { entries }: Selected): Promise<Selected['entries']> {
  if (!entries.length) return []
  const related = new Map(entries.map((entry) => [entry.id, entry]))
  const isRemote = entries[0]!.change.isRemote
  const asked = new Set(pathsOf(entries))
  for (let paths = [...asked]; paths.length;) {
    const found = await log.find({ paths, after: entries[0]!.position })
    paths = []
    for (const entry of found.filter(isDone)) {
      if (isRemote || !entry.change.isRemote) related.set(entry.id, entry)
      for (const { before, after } of entry.change.files) {
        if (before && after && asked.has(before.path) && !asked.has(after.path)) {
          asked.add(after.path)
          paths.push(after.path)
        }
      }
    }
  }
  return [...related.values()].sort((a, b) => a.position - b.position)
}

export function lineagesOf({ entries }: Selected, related: Selected['entries']): Lineage[] {
  const selected = new Set(entries.map(({ id }) => id))
  const lineages = new Set<Lineage>()
  const [files, folders] = [new Map<string, Lineage>(), new Map<string, Lineage>()]
  for (const { change } of related) {
    const renamed = new Set(change.files.flatMap(({ before, after }) => (before && after ? [before.path] : [])))
    // All of a change's files leave their paths before any arrives, since two may swap.
    const moves = change.files.flatMap(splitFolders).map((file) => {
      const { path, type } = (file.before ?? file.after)!
      const places = type === 'folder' ? folders : files
      const isVacated = !file.before && renamed.has(path)
      const lineage = (!isVacated && places.get(path)) || {
        steps: [],
        path,
        isDisplaced: false,
        isFolder: type === 'folder',
      }
      return { file, places, lineage }
    })
    for (const { places, lineage } of moves) places.delete(lineage.path)
    for (const { file, places, lineage } of moves.toSorted((a, b) => Number(!!a.file.after) - Number(!!b.file.after))) {
      lineage.path = pathOf(file)
      const displaced = places.get(lineage.path)
      if (displaced && displaced !== lineage) displaced.isDisplaced = true
      places.set(lineage.path, lineage)
      if (!selected.has(change.id)) continue
      lineage.steps.push({ change, file })
      lineages.add(lineage)
    }
  }
  return [...lineages]
}
