import type { AnchorTable } from '../anchors/table.ts'
import type { Warning } from '../errors.ts'
import type { AgentMemory } from '../state/agent-memory.ts'
import type { Seen } from '../state/seen.ts'
import type { Change, Span } from '../text/change.ts'
import type { Text } from '../text/text.ts'

/** One file as one call finds it. Planning only reads it. */
export interface View {
  /** The path, short enough for a message. */
  name: string
  text: Text
  anchors: AnchorTable
  seen: Seen
  memory: Pick<AgentMemory, 'has' | 'wasShown'>
  step: string | undefined
}

/** A write that has passed every guard and not yet happened. */
export interface Plan {
  change: Change
  after: Text
  /** The lines of `after` that the caller knows without being shown them. */
  known: Span[]
  warnings: Warning[]
}
