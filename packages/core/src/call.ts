import type { FileSystem } from './ports.ts'
import type { ChangedFile, Proposal } from './proposal.ts'
import type { FileDiff } from './text/line-diff.ts'

/** What a host calls the tools that a remedy may name. One that it lacks is left out. */
export interface ToolNames {
  read: string
  /** The tool that takes a list of edits. */
  edit?: string
  /** A tool that replaces a whole file. */
  write?: string
  image?: string
  /** How a parameter is written, if not as in JSON: on a command line, say. With no value, only its name. */
  parameter?: (name: string, value?: string | number | true) => string
}

/** The most that one result may take and still reach the model whole. */
export interface ResultLimit {
  bytes: number
  lines: number
}

/** By anchor: the text that it was last shown with, and the number of that result. */
export type InheritedRows = ReadonlyMap<number, { text: string; result: number }>

/** Who makes a call, and what it may touch. */
export interface Call {
  fs: FileSystem
  /** What has been seen is kept for each agent. */
  agent: string
  /**
   * `watched`, the default, if the host knows that its results reach this one agent. If it cannot know, it says
   * whether `agent` is one agent's name, a name that is `shared` with its sub-agents, or a default for anyone.
   */
  caller?: 'watched' | 'named' | 'shared' | 'unnamed'
  /**
   * The same for all the calls that a model wrote at once. They cannot rely on rows that were
   * first shown to one of them.
   */
  step?: string
  /** For an agent that began as a copy of another, as a fork does. `inheritedRows` makes it. */
  inherited?: InheritedRows
  /** The host's ids for the turn and for this call. They are kept with the change that it makes. */
  turn?: string
  callId?: string
  signal?: AbortSignal
  toolNames?: ToolNames
  resultLimit?: ResultLimit
  /** Plans a write and returns its diff. It shows no anchors and marks nothing as seen. */
  dryRun?: boolean
  /**
   * Asked once a write is planned, with no lock held. That diff is written or nothing is.
   * Reject to stop it, or resolve to `{ acceptedHunks }` to write only those hunks of the proposal.
   */
  confirm?: (diff: FileDiff, proposal: Proposal) => Promise<unknown>
  /** Asked before a write, after `confirm` and with no lock held. Reject to stop it. */
  vet?: (files: ChangedFile[]) => Promise<void>
}

/** A call of one of the writing tools, with the model's arguments unchecked. */
export interface WriteCall extends Call {
  tool: string
  args: unknown
}

export const toolNamesOf = (call: Call): ToolNames => call.toolNames ?? { read: 'hashline_read', edit: 'hashline_edit' }

export function spellParameter(tools: ToolNames, name: string, value?: string | number | true): string {
  if (tools.parameter) return tools.parameter(name, value)
  if (value === undefined) return name
  return typeof value === 'number' ? `${name}=${value}` : `${name}: ${JSON.stringify(value)}`
}

export const resultLimitOf = (call: Call): ResultLimit => call.resultLimit ?? { bytes: 48_000, lines: Infinity }
