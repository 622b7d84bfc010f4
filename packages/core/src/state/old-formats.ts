import type { Placement } from '../anchors/table-data.ts'
import type { Call } from '../call.ts'
import { MAX_UNDO_STEPS } from '../limits.ts'
import { concat, type Patch, patchPieces } from '../text/bytes.ts'
import type { TextChange } from '../text/change.ts'
import { checksum } from '../text/checksum.ts'
import type { Swap } from './codec.ts'

// Store formats 1 and 2 kept a file's undo steps in its own log. They are read here, and `workspace/upgrade.ts`
// moves them to the log of changes.

export interface OldStep {
  author: Pick<Call, 'agent' | 'caller'> & { run: number; time: number }
  inverse: TextChange
  anchors: Placement[]
  /** Set if the edit created the file: how many folders it created for it. */
  newFolders?: number
  /** Set if the change was of several files. A member is a file's path, and the name that the call gave it. */
  transaction?: { id: number; members: [path: string, name: string][]; wave: number }
}

/** A write that was about to happen. */
export interface OldIntent extends Pick<OldStep, 'author' | 'newFolders' | 'transaction'> {
  action: 'edit' | 'undo'
  change: TextChange
  /** Whether outside changes separate it from the last edit. */
  followsDrift: boolean
  absent?: 'before' | 'after'
}

export interface OldFields {
  /** `left` is the checksum of what the last step left, once the file has changed outside. */
  history?: { steps: OldStep[]; left?: number }
  intent?: OldIntent
}

export type OldEvent = { type: 'intended'; intent: OldIntent } | { type: 'written' | 'abandoned' }

export function swapOldFields<Event extends object>(event: Event, swap: (change: TextChange) => TextChange): Event {
  const { history, intent } = event as OldFields
  const steps = history?.steps.map((step) => ({ ...step, inverse: swap(step.inverse) }))
  return {
    ...event,
    ...(history && { history: { ...history, steps } }),
    ...(intent && { intent: { ...intent, change: swap(intent.change) } }),
  }
}

/** Format 1 did not say which agents had no name of their own. These are the ones that the command and MCP made up. */
export function fromFormat1<Event extends object>(event: Event): Event {
  const { history, intent } = event as OldFields
  for (const { author } of [...(history?.steps ?? []), ...(intent ? [intent] : [])]) {
    if (/^(cli:default$|mcp:)/.test(author.agent)) author.caller = 'unnamed'
  }
  return event
}

/** Format 1 kept the outside changes since the last edit as patches. */
export function withoutDrift<Event extends OldFields & { bytes: Uint8Array }>(checkpoint: Event, read: Swap): Event {
  const { drift, steps } = checkpoint.history as { steps: OldStep[]; drift: Patch[][] }
  const readPatches = (patches: Patch[]) => patches.map((patch) => ({ ...patch, insert: read(patch.insert) }))
  const left = drift.reduceRight((old, patches) => patchPieces(old, readPatches(patches)).pieces, [checkpoint.bytes])
  return { ...checkpoint, history: { steps, left: drift.length ? checksum(concat(left)) : undefined } }
}

/** The steps once the intended write has happened. `inverse` leads back from it, and it retired `anchors`. */
export function afterOldWrite({ history, intent }: OldFields, inverse: TextChange, anchors: Placement[]): OldFields {
  const { action, author, followsDrift, newFolders, transaction } = intent!
  const steps = history?.steps ?? []
  if (action === 'undo') return { history: { steps: steps.slice(0, -1) } }
  const step = { author, inverse, anchors, newFolders, transaction }
  return { history: { steps: [...(followsDrift ? [] : steps), step].slice(-MAX_UNDO_STEPS) } }
}
