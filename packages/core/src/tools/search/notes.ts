import { type Call, spellParameter, toolNamesOf } from '../../call.ts'
import { abridge } from '../../errors.ts'
import type { Gap } from '../../ports.ts'
import { find } from './find.ts'
import { escapeRegex, toPattern } from './pattern.ts'
import type { SearchScope } from './scope.ts'

const MAX_NAMED_FILES = 3

export function listPaths(items: readonly { path?: string }[], most = MAX_NAMED_FILES): string {
  const names = items.slice(0, most).map(({ path = '' }) => abridge(path, 100))
  return names.join(', ') + (items.length > names.length ? ` and ${items.length - names.length} more` : '')
}

/** One line for each way in which the search fell short. */
export function describeGaps(gaps: readonly Gap[], { globs }: SearchScope): string[] {
  const wording: Record<Gap['gap'], (paths: string) => string> = {
    unreadable: (paths) => `Could not be read, so not searched: ${paths}`,
    binary: (paths) => `Matches in binary files are not shown: ${paths}`,
    large: (paths) => `Matches in files of over 100 MB are not shown: ${paths}`,
    link: (paths) => `Symbolic links are followed only if path names them: ${paths}`,
    encoding: (paths) =>
      `Only ASCII is found in a file that is not UTF-8, until it is read with its encoding: ${paths}`,
    hidden: () => 'This host searches hidden files and folders only if path names them.',
    empty: () =>
      globs.length ? `The glob ${abridge(globs.join(' with '))} matched no file.` : 'There is no file to search.',
    ignored: (paths) => `Ignored files were left out. They are searched only if path names them: ${paths}`,
  }
  return Array.from(
    Map.groupBy(gaps, ({ gap }) => gap),
    ([gap, group]) => `[${wording[gap](listPaths(group))}]`,
  )
}

/** Why a search that found nothing may have missed what was meant. */
export async function explainNoMatch(
  call: Call,
  scope: SearchScope,
  { pattern, literal, ignore_case: ignoreCase }: { pattern: string; literal?: boolean; ignore_case?: boolean },
): Promise<string[]> {
  if (literal) return []
  if (pattern.includes('\\|')) return ['[\\| is a plain bar. For "or", write |.]']
  // Code such as f(x), a[0] or $name is also a regex, but for other text.
  if (!/\w[([]|\$\w| [*+?] /.test(pattern) || /\\|\.[*+]/.test(pattern)) return []
  const asText = toPattern(escapeRegex(pattern), ignoreCase)
  const { files } = await find(call, asText, scope, { limit: 1 })
  return files.length ? [`[With ${spellParameter(toolNamesOf(call), 'literal', true)} there are matches.]`] : []
}
