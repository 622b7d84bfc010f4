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
  /** `rpcId` marks a message that came from a page, and `relay` one from another agent. */
  source: { kind: string; rpcId?: string; plugin?: string; form?: 'notice' | 'relay'; summary?: string }
}

export interface Session {
  header: {
    id: string
    cwd?: string
    /** Of the log's format. */
    version?: number
    origin?: string
    parentSession?: string
    agentPreset?: string
    /** Its log began as a copy of another's. Early hosts give the copy's length instead. */
    isSeeded?: boolean
    seedLength?: number
  }
  /** Its log, under the name of early hosts or that of later ones. */
  events?: readonly SessionEvent[]
  snapshotEvents?(): readonly SessionEvent[]
  append(type: 'user/message', message: UserMessage, options: { surfaceOp: 'append' }): void
}

export type InboxList = 'next-step' | 'next-turn'

/** The messages that wait for an agent. A turn starts with all of `nextStep` and the first of `nextTurn`. */
export interface Inbox {
  nextStep: readonly UserMessage[]
  nextTurn: readonly UserMessage[]
  append(list: InboxList, message: UserMessage): void
  prepend(list: InboxList, message: UserMessage): void
  remove(id: string): boolean
}

/** An agent is about to take a step, with these messages from its inbox. */
export interface PreStep {
  agent: Agent
  /** From 1 in each turn. */
  step: number
  messages: UserMessage[]
  signal: AbortSignal
}

export type StepDecision = { kind: 'enter'; messages: UserMessage[] } | { kind: 'reject' }

export interface SessionEvent {
  type: string
  seq: number
  time: number
  /**
   * `approval/decided` has an outcome, `subagent/descriptor` a label and a mode, and `user/message` is a message.
   * The message of a `tool/result` differs between releases.
   */
  data: Partial<UserMessage> & { turn?: number; outcome?: Outcome; label?: string; mode?: string; message?: unknown }
}

export interface Agent {
  session: Session
  ctx: Context
  inbox: Inbox
  status: string
  /** Queues a message for the next step, and wakes the agent. */
  steer(message: UserMessage): void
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
