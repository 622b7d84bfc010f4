import type { AnchorTable } from '../anchors/table.ts'
import type { Call, ToolNames } from '../call.ts'
import type { HashlineError } from '../errors.ts'
import type { AgentMemory } from '../state/agent-memory.ts'
import type { LineHistory } from '../state/line-history.ts'
import type { Seen } from '../state/seen.ts'
import type { Encoding } from '../text/encoding.ts'
import type { Text } from '../text/text.ts'

/** What a new file takes from its project, and from the files whose lines it is made of. */
export interface Template {
  ending?: string
  encoding?: string
  hasBom?: boolean
  mode?: number
}

/** One file as one call finds it. Planning only reads it. */
export interface View {
  key: string
  realPath: string
  path: string
  /** The path, short enough for a message. */
  name: string
  /** Why the file cannot be used. If that is because it is absent, its text is empty. */
  problem: HashlineError | undefined
  text: Text
  encoding: Encoding | undefined
  template: Template | undefined
  anchors: AnchorTable
  changes: LineHistory
  questions: readonly string[]
  seen: Seen
  memory: AgentMemory
  call: Call
  tools: ToolNames
}

export const isAbsent = ({ problem }: View): boolean => problem?.code === 'E_NOT_FOUND'

export function usable(view: View): View {
  if (view.problem) throw view.problem
  return view
}
