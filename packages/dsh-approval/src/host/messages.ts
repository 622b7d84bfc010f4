// The messages that this plugin puts in a conversation. Their ids tell them apart, even after a restart.

import { randomUUID } from 'node:crypto'
import type { Session, UserMessage } from '@hashline/dsh-shared/host'
import { CHANNEL } from '../protocol.ts'

/** DSH's limit for the line that stands for a notice in the conversation. */
const MAX_SUMMARY_LENGTH = 120
const WAKE_UP = `${CHANNEL}-wake-up`

/** The person's own words. Later versions of DSH refuse to load a conversation if this source has any other field. */
export const personsMessage = (text: string): UserMessage => message(CHANNEL, text, { kind: 'user' })

/** The plugin's words, which no host takes for the person's authority. */
export function notice(session: Session, text: string): UserMessage {
  const summary = text.length > MAX_SUMMARY_LENGTH ? `${text.slice(0, MAX_SUMMARY_LENGTH - 1)}…` : text
  return message(CHANNEL, text, { ...pluginSource(session), form: 'notice', summary: summary.toWellFormed() })
}

/** Opens a turn, and is taken out again before a model reads it. */
export const wakeUp = (session: Session): UserMessage =>
  message(WAKE_UP, "A sub-agent's edit waits for the user's review.", pluginSource(session))

export const isOutgoing = ({ id }: UserMessage): boolean => id.startsWith(`${CHANNEL}:`)
export const isWakeUp = ({ id }: UserMessage): boolean => id.startsWith(`${WAKE_UP}:`)

/** Each format of DSH's log refuses the other's spelling. */
const pluginSource = ({ header: { version = 0 } }: Session) =>
  version >= 4 ? { kind: `plugin:${CHANNEL}` } : { kind: 'plugin', plugin: CHANNEL }

function message(prefix: string, text: string, source: UserMessage['source']): UserMessage {
  return { id: `${prefix}:${randomUUID()}`, role: 'user', content: [{ type: 'text', text }], source }
}
