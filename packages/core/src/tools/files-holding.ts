import type { Call } from '../call.ts'
import { abridge, HashlineError } from '../errors.ts'
import type { Gap } from '../ports.ts'
import { encodedFiles, find } from './search/find.ts'
import { describeGaps, listPaths } from './search/notes.ts'
import { escapeRegex, type Pattern, toPattern } from './search/pattern.ts'
import { scopeOf } from './search/scope.ts'

const MAX_FILES = 1000
const MAX_NAMED_FILES = 20
/** Enough to tell files apart, and short enough for a command line. */
const MAX_SEARCHED_CHARACTERS = 2000
/** To an edit, a lone CR and the end of the file end a line too. */
const LINE_END = String.raw`(?:\n|\r|\z)`

const WHY_UNCHANGED: Partial<Record<Gap['gap'], string>> = {
  binary: 'Not changed, though they match, as they hold NUL bytes',
  large: 'Not changed, though they match, as they are over 100 MB',
  unreadable: 'Could not be read, so not changed',
  link: 'Not changed, as symbolic links are followed only if path names them',
}

export interface Holders {
  /** The text files that may hold the text, sorted. They stop past 1,000. */
  files: string[]
  /** Sentences that name what may hold it too and is not among them. With no files, that includes what is ignored. */
  notes: string[]
}

/** Looks among the files that a search of this folder or glob covers. With `regex`, the text is a search's pattern. */
export async function filesHolding(
  call: Call,
  folder: string,
  text: string,
  { word = false, regex = false } = {},
): Promise<Holders> {
  const scope = await scopeOf(call, folder)
  const pattern = regex ? toPattern(text) : patternFor(text, word)
  const { files, gaps } = await find(call, pattern, scope, { limit: MAX_FILES, perFile: 1, wantsLinks: true })
  const described = (kind: Gap['gap']) =>
    describeGaps(
      gaps.filter(({ gap }) => gap === kind),
      scope,
    )
  if (described('hidden').length) {
    const cause = `Not all of ${abridge(folder)} can be searched. ${described('hidden').join()}`
    throw new HashlineError('E_ACCESS', `${cause} Nothing was written. Name each file in an edit of its own.`)
  }

  const missed = await withoutIdleLinks(call, pattern, gaps)
  const notes = Object.entries(WHY_UNCHANGED).flatMap(([kind, why]) => {
    const paths = missed.filter(({ gap }) => gap === kind)
    return paths.length ? `${why}: ${listPaths(paths, MAX_NAMED_FILES)}.` : []
  })
  const holding = files.filter(({ matches }) => matches.length).map(({ path }) => path)
  return {
    files: [...new Set([...holding, ...(await encodedFiles(call, pattern, scope))])].sort(),
    notes: [...notes, ...[...described('empty'), ...described('ignored')].map(asSentence)],
  }
}

const asSentence = (bracketed: string): string => bracketed.slice(1, -1).replace(/\.?$/, '.')

function patternFor(text: string, isWord: boolean): Pattern {
  const part = Array.from(text.slice(0, 2 * MAX_SEARCHED_CHARACTERS))
    .slice(0, MAX_SEARCHED_CHARACTERS)
    .join('')
  // An ASCII boundary passes all that any stricter idea of a word would.
  const boundary = (edge: RegExp) => (isWord && part === text && edge.test(text) ? String.raw`(?-u:\b)` : '')
  const lines = part.split(/\r?\n/).map(escapeRegex)
  return toPattern(boundary(/^\w/) + lines.join(LINE_END) + boundary(/\w$/))
}

/** Drops the links whose file does not match. One to a folder is not looked into: it may lead to a whole disk. */
async function withoutIdleLinks(call: Call, pattern: Pattern, gaps: readonly Gap[]): Promise<Gap[]> {
  const idle = new Set<Gap>()
  for (const link of gaps.filter(({ gap, isFolder }) => gap === 'link' && !isFolder).slice(0, MAX_NAMED_FILES)) {
    try {
      const found = await find(call, pattern, { path: link.path!, wants: () => true, globs: [] }, { limit: 1 })
      if (!found.files.length && !found.gaps.length) idle.add(link)
    } catch (error) {
      if (!(error instanceof HashlineError)) throw error
    }
  }
  return gaps.filter((gap) => !idle.has(gap))
}
