// The messages that this plugin puts in a conversation. Their ids tell them apart, even after a restart.

import { pluginNotice, pluginSource, type Session, userMessage, type UserMessage } from '@hashline/dsh-shared/host'
import { CHANNEL } from '../protocol.ts'

const WAKE_UP = `${CHANNEL}-wake-up`
const HOLD = `${CHANNEL}-hold`

/** The person's own words. Later versions of DSH refuse to load a conversation if this source has any other field. */
export const personsMessage = (text: string): UserMessage => userMessage(CHANNEL, text, { kind: 'user' })

export const notice = (session: Session, text: string, line?: string): UserMessage =>
  pluginNotice(CHANNEL, session, text, line)

/** Opens a turn, and is taken out again before a model reads it. */
export const wakeUp = (session: Session): UserMessage =>
  userMessage(WAKE_UP, "A sub-agent's edit waits for the user's review.", pluginSource(CHANNEL, session))

/** Lies in the inbox of a stopped agent until the person writes. A model reads it only if the plugin has been removed. */
export const holdMarker = (session: Session): UserMessage =>
  userMessage(HOLD, 'The user rejected a call, and stopped the work there.', pluginSource(CHANNEL, session))

export const isOutgoing = ({ id }: UserMessage): boolean => id.startsWith(`${CHANNEL}:`)
export const isWakeUp = ({ id }: UserMessage): boolean => id.startsWith(`${WAKE_UP}:`)
export const isHoldMarker = ({ id }: UserMessage): boolean => id.startsWith(`${HOLD}:`)
export const isFromPerson = (message: UserMessage): boolean => message.source.kind === 'user' && !isOutgoing(message)
