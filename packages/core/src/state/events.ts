import type { Anchor } from '../anchors/anchor.ts'
import type { Placement, TableData } from '../anchors/table-data.ts'
import type { Change } from '../text/change.ts'
import type { LoggedChange } from './change-log.ts'
import type { Author, HistoryData, Transaction } from './history.ts'
import type { Marks, SeenData } from './seen.ts'

// These are stored, so a change to their shape or meaning needs a new store format.

export type FileEvent =
  | Checkpoint
  | { type: 'intended'; intent: Intent }
  | { type: 'written' | 'abandoned' }
  | { type: 'changedOutside'; change: Change; candidates: [Anchor, number[]][] }
  | { type: 'anchored'; placements: Placement[] }
  | { type: 'marked'; agent: string; marks: Marks; step?: string }
  | { type: 'retracted'; agent: string; step?: string; anchors: Anchor[] }
  | { type: 'reclaimed' }
  | { type: 'asked'; question: string }
  | { type: 'encodingSet'; encoding?: string }

export interface Checkpoint {
  type: 'checkpoint'
  bytes: Uint8Array
  anchors: TableData
  seen: [agent: string, SeenData][]
  history: HistoryData
  changes: LoggedChange[]
  questions: string[]
  encoding?: string
  intent?: Intent
}

/** A write that is about to happen. */
export interface Intent {
  action: 'edit' | 'undo'
  change: Change
  author: Author
  /** Whether outside changes separate it from the last edit. */
  followsDrift: boolean
  /** Set if the file is absent before the write, or after it. */
  absent?: 'before' | 'after'
  /** With `absent`: how many of the folders above the file come and go with it. */
  newFolders?: number
  transaction?: Transaction
}
