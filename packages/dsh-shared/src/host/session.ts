import type { Context } from './context.ts'

export type Outcome = 'allowed-once' | 'rejected' | 'cancelled' | 'unavailable'

export interface TextBlock {
  type: 'text'
  text: string
}

export interface UserMessage {
  id: string
  role: 'user'
  content: TextBlock[]
  source: { kind: string }
}

export interface Session {
  header: { id: string; cwd?: string }
}

export interface SessionEvent {
  type: string
  /** `approval/decided` has an outcome. The message of a `tool/result` differs between releases. */
  data: { outcome?: Outcome; message?: unknown }
}

export interface Agent {
  session: Session
  ctx: Context
  /** Queues a message for the next step, without waking an idle agent. */
  inject(message: UserMessage): void
  cancel(cause: { kind: 'user' }, options: { keepInbox: boolean }): void
}

export interface ApprovalRequest {
  agent: Agent
  toolName: string
  callId?: string
  reason?: string
  /** The reason for a person, by language. Hosts before 0.1.7 ignore it. */
  displayReason?: Record<string, string>
  signal?: AbortSignal
}
