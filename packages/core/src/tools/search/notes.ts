import type { Call } from '../../call.ts'
import { abridge } from '../../errors.ts'
import type { Gap } from '../../ports.ts'
import { find } from './find.ts'
import { escapeRegex, NOT_UTF8, type Pattern, toPattern } from './pattern.ts'
import type { Scope } from './scope.ts'

const MAX_NAMED_FILES = 3

function listPaths(items: readonly { path?: string }[]): string {
  const names = items.slice(0, MAX_NAMED_FILES).map(({ path = '' }) => abridge(path, 100))
  return names.join(', ') + (items.length > names.length ? ` and ${items.length - names.length} more` : '')
}

/** One line for each way in which the search fell short. */
export function describeGaps(gaps: readonly Gap[], { globs }: Scope): string[] {
  const ignored = 'Ignored files are searched only if path names them or their folder.'
  const wording: Record<Gap['gap'], (paths: string) => string> = {
    unreadable: (paths) => `Could not be read, so not searched: ${paths}`,
    binary: (paths) => `Matches in binary files are not shown: ${paths}`,
    large: (paths) => `Matches in files of over 100 MB are not shown: ${paths}`,
    link: (paths) => `Symbolic links are followed only if path names them: ${paths}`,
    hidden: () => 'This host searches hidden files and folders only if path names them.',
    empty: () =>
      `${globs.length ? `The glob ${abridge(globs.join(' with '))} matched no file` : 'There is no file to search'}. ${ignored}`,
  }
  return Array.from(
    Map.groupBy(gaps, ({ gap }) => gap),
    ([gap, group]) => `[${wording[gap](listPaths(group))}]`,
  )
}

/** Why a search that found nothing may have missed what was meant. */
export async function explainNoMatch(
  call: Call,
  scope: Scope,
  { pattern, literal, ignore_case: ignoreCase }: { pattern: string; literal?: boolean; ignore_case?: boolean },
): Promise<string[]> {
  const notes: string[] = []
  async function probe(other: Pattern, note: string) {
    const { files } = await find(call, other, scope, { limit: MAX_NAMED_FILES, perFile: 1 })
    const listed = files.filter(({ matches }) => matches.length)
    const withheld = listed.length ? await call.fs.withhold?.(listed.map(({ path }) => path)) : undefined
    const named = listed.filter(({ path }) => !withheld?.has(path))
    if (named.length) notes.push(`[${note} ${listPaths(named)}]`)
  }
  if (!literal && pattern.includes('\\|')) notes.push('[\\| is a plain bar. For "or", write |.]')
  else if (!literal && /[$()[\]*+?^]/.test(pattern) && !/\\|\.[*+]/.test(pattern)) {
    await probe(toPattern(escapeRegex(pattern), ignoreCase), 'With literal: true it is found, as in')
  }
  if (/\P{ASCII}/u.test(pattern)) await probe(NOT_UTF8, 'Only ASCII can be found in files that are not UTF-8, such as')
  return notes
}
