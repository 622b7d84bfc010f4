import { type Call, toolNamesOf } from '../../call.ts'
import { HashlineError } from '../../errors.ts'
import type { Gap, Match } from '../../ports.ts'
import { type Pattern, refusePattern } from './pattern.ts'
import type { Scope } from './scope.ts'

export interface FoundFile {
  path: string
  /** How many of its lines match. */
  count: number
  /** The first of them, as far as the limit reaches. */
  matches: Match[]
}

export interface Findings {
  /** Sorted by path. */
  files: FoundFile[]
  gaps: Gap[]
}

export const tidyPath = (path: string): string => path.replace(/^(\.[\\/])+/, '')

/** Gives the same findings in whatever order the host reports them. */
export async function find(
  call: Call,
  { regex, ...options }: Pattern,
  { path, wants }: Scope,
  { limit, perFile = limit + 1 }: { limit: number; perFile?: number },
): Promise<Findings> {
  const { fs, signal } = call
  if (!fs.search) throw new HashlineError('E_ACCESS', `This host has no search. Use ${toolNamesOf(call).read}.`)
  const byPath = new Map<string, FoundFile & { lines: number }>()
  const gaps: Gap[] = []
  try {
    // A tally counts a match of several lines as one, so only a line past the limit proves that there are more.
    for await (const found of fs.search(regex, path, { ...options, wants, limit: limit + 1, perFile, signal })) {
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
  return { files: withinLimit(files, limit), gaps: gaps.sort(byName) }
}

/** Sorts the files, and keeps the first `limit` matches. */
export const withinLimit = (files: readonly FoundFile[], limit: number): FoundFile[] =>
  files.toSorted(byName).map((file) => {
    const matches = file.matches.slice(0, limit)
    limit -= matches.length
    return { ...file, matches }
  })

const byName = (a: { path?: string }, b: { path?: string }) => ((a.path ?? '') < (b.path ?? '') ? -1 : 1)
