// ripgrep reads UTF-8, and UTF-16 with a BOM. In any other file it finds only ASCII, unless it is told the encoding.
import type { Call } from '../../call.ts'
import { HashlineError } from '../../errors.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import { find, type Findings, tidyPath, withinLimit } from './find.ts'
import { visitFiles } from './opening.ts'
import type { Pattern } from './pattern.ts'
import type { Scope } from './scope.ts'

const MAX_FILES = 1000

/** Finds most lines that are not UTF-8: a byte that goes on from nothing, or a first byte with no second. */
const NOT_UTF8: Pattern = {
  regex: String.raw`(?-u)(?:^|[\x01-\x7f]|[\xc2-\xdf][\x80-\xbf])[\x80-\xbf]|[\xc2-\xf4](?:[^\x80-\xbf]|$)|[\xc0\xc1\xf5-\xff]`,
  multiline: false,
}

/** The text files in which this pattern could be missed for their encoding. */
export async function encodedFiles(call: Call, { regex }: Pattern, scope: Scope): Promise<string[]> {
  if (!/\P{ASCII}|\\[pu]|\\x\{/u.test(regex)) return []
  const { files } = await find(call, NOT_UTF8, scope, { limit: MAX_FILES, perFile: 1 })
  return files.filter(({ matches }) => matches.length).map(({ path }) => path)
}

/** As `find`, but each file whose encoding a read has named is searched in that encoding. */
export async function findDecoding(
  workspace: Workspace,
  call: Call,
  pattern: Pattern,
  scope: Scope,
  limit: number,
): Promise<Findings> {
  const plain = await find(call, pattern, scope, { limit })
  const suspects = await encodedFiles(call, pattern, scope)
  if (!suspects.length) return plain

  const { nameOf } = await import('../../encodings/converters.ts')
  const withheld = await call.fs.withhold?.(suspects)
  const open = suspects.filter((path) => !withheld?.has(path))
  const named = new Map<string, string>()
  const gaps = [...plain.gaps]
  await visitFiles(workspace, call, open, (path, file) => {
    const encoding = file instanceof HashlineError ? undefined : nameOf(file.state.encoding ?? '')
    if (encoding) named.set(path, encoding)
    else gaps.push({ gap: 'encoding', path })
    return true
  })

  const files = plain.files.filter(({ path }) => !named.has(path))
  for (const encoding of new Set(named.values())) {
    const wants = (path: string) => named.get(tidyPath(path)) === encoding
    const decoded = await find(call, { ...pattern, encoding }, { ...scope, wants }, { limit })
    files.push(...decoded.files)
    gaps.push(...decoded.gaps.filter(({ gap }) => gap === 'encoding'))
  }
  return { files: withinLimit(files, limit), gaps }
}
