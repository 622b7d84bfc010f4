import { spellParameter, type ToolNames } from '../../call.ts'
import { abridge, HashlineError } from '../../errors.ts'

export interface Pattern {
  /** For ripgrep. The options are in it, so that every host's takes them. */
  regex: string
  multiline: boolean
  encoding?: string
}

const LINE_BREAK = String.raw`(?:\r?\n)`
/** An escape, a class of characters, or a line break as such. */
const TOKEN = /(?:\\r\??)?\\n|\r?\n|\\.|\[(?:\\.|[^\]\\]){1,200}\]/gs
const SPANS_LINES = /^\[(?!\^).*(\\n|\n|\\s\\S|\\S\\s|\\w\\W|\\d\\D)/s
/** Line by line, ripgrep would take these for the edges of each line. */
const FILE_EDGE = /^\\[Az]$/

export const escapeRegex = (text: string): string => text.replaceAll(/[\\.+*?()|[\]{}^$]/g, '\\$&')

/** A line break in the pattern stands for either line ending, and `R` lets `$` match before CRLF. */
export function toPattern(source: string, ignoreCase = false): Pattern {
  let multiline = /\(\?([imxU]*s[imxU]*|[isxU]*-[isxU]*m[isxU]*)[:)]/.test(source)
  const regex = source.replaceAll(TOKEN, (token) => {
    const isBreak = /^(?:(?:\\r\??)?\\n|\r?\n)$/.test(token)
    multiline ||= isBreak || SPANS_LINES.test(token) || FILE_EDGE.test(token)
    return isBreak ? LINE_BREAK : token
  })
  return { regex: `(?R${ignoreCase ? 'i' : ''})${regex}`, multiline }
}

/** Keeps ripgrep's cause, and drops its advice, which is about flags that our tool lacks. */
export function refusePattern({ message }: HashlineError, tools: ToolNames): HashlineError {
  const cause = /^error: (.*)/m.exec(message)?.[1] ?? message.split('\n')[0]!.replace(/^\[\w+\] (.*rg: )?/, '')
  const advice = /look-around|backreferences/.test(cause)
    ? 'Match the text itself instead.'
    : `Put a backslash before a special character, or send ${spellParameter(tools, 'literal', true)}.`
  return new HashlineError('E_BAD_SHAPE', `"pattern" was refused: ${abridge(cause, 300)}. ${advice}`)
}
