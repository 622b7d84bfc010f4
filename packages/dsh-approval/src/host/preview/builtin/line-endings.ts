import { ToolRefusal } from './refusal.ts'
import { type RehearsedFile, textOf } from './rehearsal.ts'

/** DSH tells a file's line ending from this many of its first characters. */
const SAMPLE_LENGTH = 4096

export const withLf = (text: string): string => text.replaceAll('\r\n', '\n')

/** As `edit` and `apply_patch` do it: on LF text, after which every line gets the commoner ending. */
export function rewriteAsLf(file: RehearsedFile, rewrite: (text: string) => string): string {
  const text = textOf(file)
  if (text.includes('\0')) throw new ToolRefusal(`${file.path} is a binary file.`)
  const endings = text.slice(0, SAMPLE_LENGTH).match(/\r?\n/g) ?? []
  const isCrlf = endings.filter((ending) => ending === '\r\n').length > endings.length / 2
  const result = rewrite(withLf(text))
  return isCrlf ? result.replaceAll(/\r?\n/g, '\r\n') : result
}
