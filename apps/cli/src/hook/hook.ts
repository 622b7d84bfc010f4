import { messageOf, print, stdinBytes, visible } from '../streams.ts'
import { type HookEvent, parseEvent } from './events.ts'

/** An event holds a tool's whole input and result. */
const MAX_EVENT_MB = 256
const PATIENCE_MS = 5000

/**
 * Always exits with 0. It prints only `systemMessage`, which each client shows to the person and keeps from the model.
 * Plain text could be added to the prompt or taken for a verdict.
 */
export async function runHook(): Promise<void> {
  const warnings = new Set<string>()
  try {
    const event = await readEvent()
    if (event) await (await import('./record.ts')).recordEvent(event, (message) => warnings.add(message))
  } catch (error) {
    warnings.add(`Changes could not be recorded: ${messageOf(error)}`)
  }
  const systemMessage = Array.from(warnings, (message) => `hashline: ${visible(message)}`).join('\n')
  if (systemMessage) print(process.stdout, JSON.stringify({ systemMessage }))
}

async function readEvent(): Promise<HookEvent | undefined> {
  const timer = setTimeout(() => process.stdin.destroy(new Error('it did not end')), PATIENCE_MS)
  try {
    const bytes = await stdinBytes(MAX_EVENT_MB * 2 ** 20)
    if (!bytes?.length) throw new Error(bytes ? 'it is empty' : `it is over ${MAX_EVENT_MB} MB`)
    return parseEvent(new TextDecoder().decode(bytes), process.env)
  } catch (cause) {
    throw new Error(`stdin holds no hook event (${messageOf(cause)}).`, { cause })
  } finally {
    clearTimeout(timer)
  }
}
