import type { ScannedLine } from './scan.ts'
import type { Statement } from './statements.ts'

export interface Signature {
  /** The statement up to its body, on one line, with brackets emptied and decorators removed: `async get(): T {`. */
  text: string
  /** The line after it. */
  end: number
}

const MAX_LINES = 200
export const MAX_SIGNATURE_CHARACTERS = 300
const DECORATORS = /^(?:(?:@(?!interface\b)[\w.:]+(?:\(\))?|#\[\]|\[\](?=$| \w)|template ?<.*>$)\s*)+/

export function signatureOf({ head, end }: Statement, lines: readonly ScannedLine[]): Signature {
  let text = ''
  let depth = 0
  let line = head
  for (const last = Math.min(end, head + MAX_LINES); line < last && text.length < MAX_SIGNATURE_CHARACTERS;) {
    const { code } = lines[line++]!
    for (let at = 0; at < code.length; at++) {
      const character = code[at]!
      if (character === ')' || character === ']' || character === '}') depth = Math.max(0, depth - 1)
      if (!depth) text += character
      if (character === '(' || character === '[' || (character === '{' && (depth || at < code.length - 1))) depth++
    }
    if (depth) continue
    if (/[{:;]$/.test(code)) break
    if (code) text += ' '
  }
  return { text: text.slice(0, MAX_SIGNATURE_CHARACTERS).trim().replace(DECORATORS, ''), end: line }
}
