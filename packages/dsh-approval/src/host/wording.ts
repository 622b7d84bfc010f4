// What the model and the conversation are told of an answer. `call` names the call, such as `write "a.txt"`.

import type { Outcome, Question } from '@hashline/dsh-shared/host'
import { noteAsText } from '../note-text.ts'
import type { Note, PausedSubAgent } from '../protocol.ts'

const MAX_QUOTED_LENGTH = 160

export function commentMessage(call: string, outcome: Outcome, note: Note): string {
  const verdict = outcome === 'rejected' ? `Rejected ${call}` : `Allowed ${call} once`
  return `${verdict}, with this comment:\n${noteAsText(note)}`.toWellFormed()
}

/** A page cuts this and `grantLine` to one row, so both start with what matters. */
export const grantNotice = (call: string, mode: string | undefined): string =>
  `Not shown to the user. Allowed ${call} once without a panel (${mode}), as they granted with their last comment.`

export const grantLine = (call: string): string => `Without a panel, unseen by you: ${call}`

export const subAgentCall = (call: string): string => `a sub-agent's ${call}`

export const stopNotice = (call: string): string => `The user rejected ${call}, and stopped the work there.`

export function pausedNotice(paused: readonly PausedSubAgent[]): string {
  const lines = paused.map(
    ({ id, label, calls }) =>
      `- ${quote(label)} (agent_id ${id})${calls.length ? `, about to run ${calls.join(', ')}` : ''}`,
  )
  const advice =
    "They go on after your next step. If the user's new message rules that out, call interrupt_agent for each in that step."
  return ["These sub-agents have been paused since the user's rejection:", ...lines, advice].join('\n')
}

export const askedBy = (label: string): Question => ({
  reason: `Asked by the sub-agent ${quote(label)}.`,
  displayReason: { zh: `由子智能体 ${quote(label)} 发起。` },
})

/** The text is the model's, and goes among the person's words or ours: it must stay on one line, inside its quotes. */
export const quote = (text: string): string => JSON.stringify(shorten(text))

export function shorten(text: string): string {
  const half = MAX_QUOTED_LENGTH / 2
  return text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, half)}…${text.slice(-half)}` : text
}
