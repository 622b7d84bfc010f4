import type { HostHalf } from '@hashline/dsh-shared/client'
import type { AskDetails, Decision, Note, Replies, Requests } from '../protocol.ts'
import type { PendingAsk } from './adapter.ts'

export type Host = HostHalf<Requests, Replies>

/** One pending request, as the host half knows it. */
export interface HostLink {
  host: Host
  details: AskDetails
  /** Resolves to the id of the note, which has yet to be confirmed. If it throws, the note has no effect. */
  send(ask: PendingAsk, decision: Decision, note: Note): Promise<string>
}

export async function linkToHost(host: Host, { identity }: PendingAsk): Promise<HostLink> {
  const details = await host.call('describe', identity)
  return {
    host,
    details,
    async send(ask, decision, note) {
      const { noteId } = await host.call('stage', { askId: details.askId, decision, ...note })
      await ask.answer(decision)
      return noteId
    },
  }
}
