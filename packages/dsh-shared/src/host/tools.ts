import type { Agent, TextBlock } from './session.ts'

/** One tool call. */
export interface Execution {
  name: string
  arguments: unknown
  callId: string
  rootCallId: string
  token: symbol
  signal?: AbortSignal
  agent?: Agent
  /** Set for a call that a program makes inside `run_code`. */
  parent?: symbol
  /**
   * Set on a stand-in, which puts a file of that Hashline call before the user's hooks under a built-in tool's name.
   * It never runs, so it has no event after `tools/pre-execute`.
   */
  standsFor?: Execution
}

export interface HostToolSchema {
  parameters?: { properties?: object }
}

export interface HostTool<Value> {
  name: string
  description: string
  parameters: object
  output: {
    schema: object
    render: (args: unknown, value: Value) => TextBlock[]
    presentationMeta?: (args: unknown, value: Value) => object
  }
  isConcurrencySafe?: () => boolean
  execute: (args: unknown, exec: Execution) => Promise<Value>
  presentCall?: (args: unknown) => object | undefined
  presentResult?: (args: unknown, result: { isError: boolean; meta?: unknown }) => object | undefined
}

export type PreDecision =
  | { kind: 'allow' }
  | { kind: 'deny'; reason: string }
  | { kind: 'cancel' }
  | { kind: 'ask'; reason?: string; displayReason?: Record<string, string> }

export interface PostDecision {
  kind: string
  content?: TextBlock[]
}

export interface ToolOutcome {
  value?: unknown
  error?: { message: string; info?: { code?: string } }
}

export interface HostTools {
  register<Value>(tool: HostTool<Value>): void
  get(name: string, agent?: Agent): HostToolSchema | undefined
  execute(call: Omit<Execution, 'token'>): Promise<ToolOutcome>
  /** On a host that has `setExecutor`. */
  execute(batch: {
    calls: { id: string; name: string; arguments: string }[]
    agent?: Agent
    signal?: AbortSignal
  }): Promise<{ results: { result: ToolOutcome }[] }>
  restrict(filter: { deny: string[] }): void
  setExecutor?: unknown
  /** Private, so a later host may lack it. */
  guardReason?(exec: Execution): string | undefined
}
