import { type Call, toolNamesOf } from '../../call.ts'
import { HashlineError } from '../../errors.ts'
import type { Gap, Match, SearchOptions } from '../../ports.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import { visitFiles } from '../visit-files.ts'
import { type Pattern, refusePattern } from './pattern.ts'
import type { SearchScope } from './scope.ts'

export interface MatchingFile {
  path: string
  /** How many of its lines match. */
  count: number
  /** The first of them, as far as the limit reaches. */
  matches: Match[]
}

export interface Findings {
  /** Sorted by path. */
  files: MatchingFile[]
  gaps: Gap[]
}

/** How much of what a search finds is of use. */
type Extent = Pick<SearchOptions, 'limit'> & Partial<Pick<SearchOptions, 'perFile' | 'wantsLinks'>>

const tidyPath = (path: string): string => path.replace(/^(\.[\\/])+/, '')

/** Gives the same findings in whatever order the host reports them. */
export async function find(
  call: Call,
  { regex, ...options }: Pattern,
  { path, wants }: SearchScope,
  { limit, perFile = limit + 1, wantsLinks }: Extent,
): Promise<Findings> {
  const { fs, signal } = call
  if (!fs.search) throw new HashlineError('E_ACCESS', `This host has no search. Use ${toolNamesOf(call).read}.`)
  const byPath = new Map<string, MatchingFile & { lines: number }>()
  const gaps: Gap[] = []
  try {
    // A tally counts a match of several lines as one, so only a line past the limit proves that there are more.
    const extent = { limit: limit + 1, perFile, wantsLinks }
    for await (const found of fs.search(regex, path, { ...options, ...extent, wants, signal })) {
      signal?.throwIfAborted()
      if ('gap' in found) gaps.push({ ...found, path: found.path && tidyPath(found.path) })
      else if (byPath.has(found.path) || wants(found.path)) {
        const file = byPath.get(found.path) ?? { path: tidyPath(found.path), count: 0, lines: 0, matches: [] }
        byPath.set(found.path, file)
        file.count = Math.max(file.count, 'count' in found ? found.count : ++file.lines)
        if ('line' in found && file.matches.length < perFile) file.matches.push(found)
      }
    }
  } catch (error) {
    throw error instanceof HashlineError && error.code === 'E_BAD_SHAPE'
      ? refusePattern(error, toolNamesOf(call))
      : error
  }

  const failed = new Set(gaps.map((gap) => gap.path))
  const files = [...byPath.values()].filter((file) => file.matches.length || !failed.has(file.path))
  return { files: withinLimit(files, limit), gaps: gaps.sort(byDepth) }
}

/** Sorts the files, and keeps the first `limit` matches. */
const withinLimit = (files: readonly MatchingFile[], limit: number): MatchingFile[] =>
  files.toSorted(byName).map((file) => {
    const matches = file.matches.slice(0, limit)
    limit -= matches.length
    return { ...file, matches }
  })

const byName = (a: { path?: string }, b: { path?: string }) => ((a.path ?? '') < (b.path ?? '') ? -1 : 1)

/** Only a few gaps are named, and those near the top say most. */
const byDepth = (a: Gap, b: Gap) => depthOf(a) - depthOf(b) || byName(a, b)

const depthOf = ({ path = '' }: Gap) => path.split('/').length

const MAX_ENCODED_FILES = 1000

/** Finds most lines that are not UTF-8: a byte that goes on from nothing, or a first byte with no second. */
const NOT_UTF8: Pattern = {
  regex: String.raw`(?-u)(?:^|[\x01-\x7f]|[\xc2-\xdf][\x80-\xbf])[\x80-\xbf]|[\xc2-\xf4](?:[^\x80-\xbf]|$)|[\xc0\xc1\xf5-\xff]`,
  multiline: false,
}

/**
 * The text files in which this pattern could be missed for their encoding. ripgrep reads UTF-8, and UTF-16 with a BOM.
 * In any other file it finds only ASCII, unless it is told the encoding.
 */
export async function encodedFiles(call: Call, { regex }: Pattern, scope: SearchScope): Promise<string[]> {
  if (!/\P{ASCII}|\\[pu]|\\x\{/u.test(regex)) return []
  const { files } = await find(call, NOT_UTF8, scope, { limit: MAX_ENCODED_FILES, perFile: 1 })
  return files.filter(({ matches }) => matches.length).map(({ path }) => path)
}

/** As `find`, but each file whose encoding a read has named is searched in that encoding. */
export async function findDecoding(
  workspace: Workspace,
  call: Call,
  pattern: Pattern,
  scope: SearchScope,
  extent: Extent,
): Promise<Findings> {
  const plain = await find(call, pattern, scope, extent)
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
    const decoded = await find(call, { ...pattern, encoding }, { ...scope, wants }, extent)
    files.push(...decoded.files)
    gaps.push(...decoded.gaps.filter(({ gap }) => gap === 'encoding'))
  }
  return { files: withinLimit(files, extent.limit), gaps }
}
