import { randomUUID } from 'node:crypto'
import type { Session, UserMessage } from './session.ts'

/** DSH's limit for the line that stands for a notice in the conversation. */
const MAX_SUMMARY_LENGTH = 120

export function userMessage(idPrefix: string, text: string, source: UserMessage['source']): UserMessage {
  return { id: `${idPrefix}:${randomUUID()}`, role: 'user', content: [{ type: 'text', text }], source }
}

/** Each format of DSH's log refuses the other's spelling. */
export const pluginSource = (plugin: string, { header: { version = 0 } }: Session): UserMessage['source'] =>
  version >= 4 ? { kind: `plugin:${plugin}` } : { kind: 'plugin', plugin }

/** A plugin's words, which no host takes for the person's authority. */
export function pluginNotice(plugin: string, session: Session, text: string, line = text): UserMessage {
  const summary = line.length > MAX_SUMMARY_LENGTH ? `${line.slice(0, MAX_SUMMARY_LENGTH - 1)}…` : line
  return userMessage(plugin, text, {
    ...pluginSource(plugin, session),
    form: 'notice',
    summary: summary.toWellFormed(),
  })
}
