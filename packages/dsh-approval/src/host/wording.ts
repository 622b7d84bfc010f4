// What the model and the conversation are told of an answer. `call` names the call, such as `write "a.txt"`.

import type { Outcome } from '@hashline/dsh-shared/host'
import { noteAsText } from '../note-text.ts'
import type { Note } from '../protocol.ts'

export function commentMessage(call: string, outcome: Outcome, note: Note): string {
  const verdict = outcome === 'rejected' ? `Rejected ${call}` : `Allowed ${call} once`
  return `${verdict}, with this comment:\n${noteAsText(note)}`.toWellFormed()
}

export const grantNotice = (call: string, mode: string | undefined): string =>
  `Allowed ${call} once without a panel (${mode}), as the user granted with their last comment. They did not see it.`

export const subAgentCall = (call: string): string => `a sub-agent's ${call}`

export const stopNotice = (call: string): string => `The user rejected ${call}, and stopped the work there.`
