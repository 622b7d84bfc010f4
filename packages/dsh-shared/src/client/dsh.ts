// The part of DSH's browser client that the plugins use.

import type { ComponentType } from 'react'

export interface Connection {
  rpc: {
    call(
      channel: string,
      endpoint: string,
      payload: unknown,
      signal: AbortSignal,
    ): Promise<{ ok: boolean; value?: unknown }>
  }
  // Up to 0.1.1.
  api?: { subscribeEnvelopes?(listener: (batch: Envelope[]) => void): () => void }
  /** Its snapshot is undefined while the connection is down. */
  hostDescription?: { getSnapshot(): unknown; subscribe(listener: () => void): () => void }
}

/** One message between the page and the host. */
export interface Envelope {
  payload?: { type?: string; sessionId?: string; approvalId?: string }
}

/** A file or a conversation that the person picked with `@`, by its place in the draft. */
interface Reference {
  offset: number
  length: number
}

export interface InputState {
  draft: string
  occurrences?: readonly Reference[]
  /** The slash command that the draft starts with. */
  claim?: { token: string }
}

/** What DSH gives every component in a conversation's slots. */
export interface SessionProps<T = unknown> {
  sessionId: string
  t: T
  useInput?<Value>(this: void, select: (input: InputState) => Value): Value
  useProjection?(this: void, name: 'permissions'): unknown
  useSession<Value>(this: void, select: (session: { running?: boolean; subagent?: unknown }) => Value): Value
  inputActions?: {
    /** Plain text turns the box's references into text. Only a host that has `persistDraft` takes more. */
    setDraft(draft: string | { text: string; references: Reference[]; command?: { token: string } }): void
    persistDraft?: unknown
  }
}

interface SlotEntry {
  name: string
  locale: string
}

export interface Context {
  connection: Connection
  locale: { register(namespace: string, dictionaries: object): () => void }
  slots: {
    inject(slot: string, start: () => () => void): unknown
    register<T, Matched>(
      entry: SlotEntry & { priority: number; select: (owner: object) => Matched | null },
      component: ComponentType<SessionProps<T> & { matched: Matched }>,
    ): () => void
    register<T, Given = unknown>(
      entry: SlotEntry & ({ id: string; order: number } | { key: string }),
      component: ComponentType<SessionProps<T> & Given>,
    ): () => void
  }
  sessions: { handleMuxEnvelope?(envelope: Envelope): void }
  /** A service that this host may lack. */
  get(name: string): unknown
  on(event: 'connection/reset', listener: () => void): unknown
  inject(services: string[], start: (scope: Context) => void): unknown
  effect(start: () => () => void): unknown
}

/** A slot that cannot be filled costs what was to go there, and no more. */
export function fillSlot({ slots }: Context, slot: string, fill: () => () => void): void {
  slots.inject(slot, () => {
    try {
      return fill()
    } catch (error) {
      console.error(`Hashline could not use ${slot}:`, error)
      return () => {}
    }
  })
}
