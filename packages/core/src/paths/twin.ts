import { diffChars } from 'diff'

export interface FolderProbe {
  exists: (path: string) => boolean | Promise<boolean>
  /** The names in a folder, or none if it may not be listed. */
  list: (folder: string) => string[] | Promise<string[]>
}

/** As in `a.ts:12:3`, `a.ts#L12-L20` and `a.ts(12,3)`, or at the end of a sentence. */
const TRAILER = /(?::\d+(?:[:-]\d+)?|#L\d+(?:-L?\d+)?|\(\d+(?:, ?\d+)?\))?[.,:;]?$/
const MAX_PATH_LENGTH = 4096
const MAX_NAMES_TRIED = 3
/** Shorter names are all a slip apart. */
const MIN_MISSPELLED_LENGTH = 4

/** Names that look alike come out the same. */
const fold = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{Mn}\p{Cf}]/gu, '')
    .replace(/[‘’ʼ′`]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\s\p{Pd}_]+/gu, ' ')
    .trim()

const stemOf = (name: string): string => name.replace(/(?<=.)\.[^.]*$/s, '')

/** Closest first. Each takes two folded names. */
const LIKENESSES: ((wanted: string, name: string) => boolean)[] = [
  (wanted, name) => name === wanted,
  (wanted, name) => stemOf(name) === stemOf(wanted) || stemOf(name) === wanted || name === `.${wanted}`,
  (wanted, name) =>
    stemOf(wanted).length >= MIN_MISSPELLED_LENGTH &&
    Math.abs(name.length - wanted.length) <= 1 &&
    diffChars(wanted, name, { maxEditLength: 2 }) !== undefined,
]

/** The names that are like `wanted`, closest first. */
function namesLike(wanted: string, names: string[]): string[] {
  const target = fold(wanted)
  const folded = names.toSorted().map((name) => ({ name, key: fold(name) }))
  const alike = LIKENESSES.flatMap((isLike) => folded.filter(({ key }) => isLike(target, key)))
  return [...new Set(alike.map(({ name }) => name))]
}

/** Existing paths that are like `path` name by name, closest first. */
async function* pathsLike(path: string, probe: FolderProbe, depth = 0): AsyncGenerator<string> {
  const exists = await probe.exists(path)
  if (exists) yield path
  const cut = path.lastIndexOf('/') + 1
  const name = path.slice(cut)
  // Of the folders that exist, only the file's own is doubted: `test` for `tests`.
  if (!name || (exists && depth > 1)) return
  for await (const folder of cut > 1 ? pathsLike(path.slice(0, cut - 1), probe, depth + 1) : [undefined]) {
    const prefix = folder === undefined ? path.slice(0, cut) : `${folder}/`
    const others = namesLike(name, await probe.list(prefix || '.')).map((other) => prefix + other)
    for (const other of others.slice(0, MAX_NAMES_TRIED)) if (other !== path && (await probe.exists(other))) yield other
  }
}

/** An existing path that was probably meant by a missing one. It is only ever suggested, never used in its place. */
export async function findTwin(path: string, probe: FolderProbe): Promise<string | undefined> {
  if (path.length > MAX_PATH_LENGTH) return undefined
  const tidy = path
    .replace(TRAILER, '')
    .replaceAll(/[\\/]+/g, '/')
    .replace(/(?<=.)\/$/, '')
  // A diff's `a/`, the project's own folder, or a slash that stands for it.
  const shortened = tidy.slice(tidy.indexOf('/') + 1)
  for await (const twin of pathsLike(tidy, probe)) if (twin !== path) return twin
  return shortened && shortened !== tidy && (await probe.exists(shortened)) ? shortened : undefined
}
