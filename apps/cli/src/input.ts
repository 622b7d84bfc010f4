import { HashlineError, MAX_FILE_BYTES } from '@hashline/core'
import { stdinBytes } from './streams.ts'

/** Empty input is refused: an agent's shell often has it by accident, and it would delete the range. */
export async function readStdin(advice: string): Promise<string> {
  const bytes = await stdinBytes(MAX_FILE_BYTES)
  if (!bytes) throw new HashlineError('E_FILE_TOO_LARGE', 'Stdin is over the limit of 100 MB.')
  let text: string
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch (cause) {
    throw new HashlineError('E_NOT_UTF8', 'Stdin is not valid UTF-8. Convert it first, for example with iconv.', {
      cause,
    })
  }
  if (!text) throw new HashlineError('E_BAD_SHAPE', `Stdin is empty. ${advice}`)
  return text
}
