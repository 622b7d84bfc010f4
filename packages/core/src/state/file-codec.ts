import { concat, type Patch, patchPieces } from '../text/bytes.ts'
import type { Change } from '../text/change.ts'
import { checksum } from '../text/checksum.ts'
import type { EventCodec, Swap } from './codec.ts'
import type { Checkpoint, FileEvent, Intent } from './events.ts'
import type { Author } from './history.ts'

const swapPatches = (patches: Patch[], swap: Swap): Patch[] =>
  patches.map((patch) => ({ ...patch, insert: swap(patch.insert) }))

const swapChange = (change: Change, swap: Swap): Change => ({ ...change, patches: swapPatches(change.patches, swap) })

const swapIntent = (intent: Intent, swap: Swap): Intent => ({ ...intent, change: swapChange(intent.change, swap) })

function swapCheckpoint(event: Checkpoint, swap: Swap): Checkpoint {
  const { bytes, history, intent } = event
  const steps = history.steps.map((step) => ({ ...step, inverse: swapChange(step.inverse, swap) }))
  return { ...event, bytes: swap(bytes), history: { ...history, steps }, intent: intent && swapIntent(intent, swap) }
}

/** Format 1 did not say which agents had no name of their own. These are the ones that the command and MCP made up. */
function markUnnamed(authored: { author: Author } | undefined): void {
  if (authored && /^(cli:default$|mcp:)/.test(authored.author.agent)) authored.author.caller = 'unnamed'
}

export const fileCodec: EventCodec<FileEvent> = {
  swapBytes(event, swap) {
    if (event.type === 'checkpoint') return swapCheckpoint(event, swap)
    if (event.type === 'intended') return { ...event, intent: swapIntent(event.intent, swap) }
    return event.type === 'changedOutside' ? { ...event, change: swapChange(event.change, swap) } : event
  },

  // Format 1 had no change log or questions, and kept the outside changes since the last edit as patches.
  fromFormat1(event, read) {
    if (event.type === 'intended') markUnnamed(event.intent)
    if (event.type !== 'checkpoint') return event
    for (const authored of [...event.history.steps, event.intent]) markUnnamed(authored)
    const { drift, ...history } = event.history as Checkpoint['history'] & { drift: Patch[][] }
    const left = drift.reduceRight((old, patches) => patchPieces(old, swapPatches(patches, read)).pieces, [event.bytes])
    if (drift.length) history.left = checksum(concat(left))
    return { ...event, history, changes: [], questions: [] }
  },
}
