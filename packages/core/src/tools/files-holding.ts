import type { Call } from '../call.ts'
import { abridge, HashlineError } from '../errors.ts'
import { encodedFiles } from './search/encoded.ts'
import { find } from './search/find.ts'
import { describeGaps } from './search/notes.ts'
import { escapeRegex, toPattern } from './search/pattern.ts'
import { scopeOf } from './search/scope.ts'

const MAX_FILES = 1000
/** Enough to tell files apart, and short enough for a command line. */
const MAX_SEARCHED_CHARACTERS = 2000
/** To an edit, a lone CR and the end of the file end a line too. */
const LINE_END = String.raw`(?:\n|\r|\z)`

/**
 * The text files under a folder that a search covers and that may hold this text, sorted. It stops past 1,000.
 * It rejects if the search could have missed one.
 */
export async function filesHolding(call: Call, folder: string, text: string, { word = false } = {}): Promise<string[]> {
  const scope = await scopeOf(call, folder)
  const part = Array.from(text.slice(0, 2 * MAX_SEARCHED_CHARACTERS))
    .slice(0, MAX_SEARCHED_CHARACTERS)
    .join('')
  // An ASCII boundary passes all that any stricter idea of a word would.
  const boundary = (edge: RegExp) => (word && part === text && edge.test(text) ? String.raw`(?-u:\b)` : '')
  const lines = part.split(/\r?\n/).map(escapeRegex)
  const pattern = toPattern(boundary(/^\w/) + lines.join(LINE_END) + boundary(/\w$/))
  const { files, gaps } = await find(call, pattern, scope, { limit: MAX_FILES, perFile: 1 })
  const missed = gaps.filter(({ gap }) => gap === 'unreadable' || gap === 'large' || gap === 'hidden')
  if (missed.length) {
    const cause = `Not all of ${abridge(folder)} can be searched. ${describeGaps(missed, scope).join(' ')}`
    throw new HashlineError('E_ACCESS', `${cause} Nothing was written. Name each file in an edit of its own.`)
  }
  const holding = files.filter(({ matches }) => matches.length).map(({ path }) => path)
  return [...new Set([...holding, ...(await encodedFiles(call, pattern, scope))])].sort()
}
