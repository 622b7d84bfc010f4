import type { Anchor } from '../anchors/anchor.ts'
import type { Placement, TableData } from '../anchors/table-data.ts'
import type { Hunk, TextChange } from '../text/change.ts'
import type { EventCodec, Swap } from './codec.ts'
import type { LineChange } from './line-history.ts'
import { fromFormat1, type OldEvent, type OldFields, swapOldFields, withoutDrift } from './old-formats.ts'
import type { SeenMarks, SeenData } from './seen.ts'

// These are stored, so a change to their shape or meaning needs a new store format.

export type FileEvent =
  | Checkpoint
  | Edited
  | { type: 'changedOutside'; change: TextChange; candidates: [Anchor, number[]][] }
  | { type: 'anchored'; placements: Placement[] }
  | { type: 'marked'; agent: string; marks: SeenMarks; step?: string }
  | { type: 'inherited'; agent: string; marks: SeenMarks }
  | { type: 'retracted'; agent: string; step?: string; anchors: Anchor[] }
  | { type: 'reclaimed' }
  | { type: 'asked'; question: string }
  | { type: 'encodingSet'; encoding?: string }
  | { type: 'upgraded'; removals: Removal[] }
  | OldEvent

export interface Checkpoint extends OldFields {
  type: 'checkpoint'
  bytes: Uint8Array
  anchors: TableData
  seen: [agent: string, SeenData][]
  removals?: Removal[]
  changes: LineChange[]
  questions: string[]
  encoding?: string
}

/** The file's part of a change that Hashline made. */
export interface Edited {
  type: 'edited'
  /** Of the `ChangeSet`: its own or, for an undo, that of the one it takes back. */
  id: string
  isUndo?: boolean
  agent: string
  change: TextChange
}

/** The anchors that an edit retired, which come back if it is taken back. */
export interface Removal {
  id: string
  /** The hunks that lead back from the edit. */
  back: Hunk[]
  /** On the lines that they had. */
  anchors: Placement[]
  /** Those of them whose lines its author had not seen whole. */
  unseen: Anchor[]
}

const swapChange = (change: TextChange, swap: Swap): TextChange => ({
  ...change,
  patches: change.patches.map((patch) => ({ ...patch, insert: swap(patch.insert) })),
})

export const fileCodec: EventCodec<FileEvent> = {
  swapBytes(event, swap) {
    const { type } = event
    if (type === 'edited' || type === 'changedOutside') return { ...event, change: swapChange(event.change, swap) }
    const swapped = swapOldFields(event, (change) => swapChange(change, swap))
    return swapped.type === 'checkpoint' ? { ...swapped, bytes: swap(swapped.bytes) } : swapped
  },
  fromFormat1(event, read) {
    if (event.type !== 'checkpoint') return fromFormat1(event)
    return { ...withoutDrift(fromFormat1(event), read), changes: [], questions: [] }
  },
}
