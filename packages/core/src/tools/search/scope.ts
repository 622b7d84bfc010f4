// Which files a search takes in: a path, narrowed by globs.
import type { Call } from '../../call.ts'
import { abridge, HashlineError } from '../../errors.ts'
import { expandBraces, matchesInOrder, MAX_ALTERNATIVES, type Wildcard } from '../../paths/wildcards.ts'

/** Where to search. */
export interface SearchScope {
  /** An existing file or folder. */
  path: string
  /** Takes a path as the search reports it. */
  wants: (path: string) => boolean
  /** The globs that narrow it, for a message. */
  globs: string[]
}

export async function scopeOf({ fs }: Call, spelled: string, glob?: string): Promise<SearchScope> {
  let path = spelled
  let handle = await fs.resolve(path)
  let info = await handle.stat()
  const globs = glob?.trim() ? [glob] : []
  const filters = globs.map(globFilter)
  if (!info && isGlob(spelled)) {
    const cut = spelled.slice(0, spelled.search(/[*?[{]/)).search(/[^\\/]*$/)
    const rest = spelled.slice(cut)
    path = spelled.slice(0, cut) || '.'
    globs.push(spelled)
    filters.push(globFilter(cut ? `./${rest.replace(/(?<=^|\/)\*$/, '**')}` : rest))
    handle = await fs.resolve(path)
    info = await handle.stat()
  }
  if (!info || info.type === 'other') {
    const twin = info ? undefined : await handle.twin?.()
    const advice = twin ? `Did you mean ${abridge(twin)}?` : 'Check the path.'
    throw new HashlineError('E_NOT_FOUND', `${abridge(path)} is no file or directory. ${advice}`)
  }

  const isFile = info.type === 'file'
  const [named, real] = [segmentsOf(path), segmentsOf(handle.path ?? handle.key)]
  function wants(reported: string): boolean {
    const names = segmentsOf(reported)
    // A host may report a path in another way than it was asked for.
    const root = [named, real].find((each) => each.every((name, at) => name === names[at])) ?? []
    const place = isFile
      ? { inside: names.slice(-1), roots: [names.slice(0, -1), real.slice(0, -1)] }
      : { inside: names.slice(root.length), roots: [named, real] }
    return filters.every((filter) => filter(place))
  }
  return { path: path.startsWith('-') ? `./${path}` : path, wants: filters.length ? wants : () => true, globs }
}

export const isGlob = (path: string): boolean => /[*?[{]/.test(path)

const segmentsOf = (path: string): string[] => path.split(/[\\/]/).filter((name) => name && name !== '.')

/** A file as the names that lead to it: from the searched folder, and to that folder in each way that it is spelled. */
interface GlobSubject {
  inside: string[]
  roots: string[][]
}

/** Takes one glob or a list of them. A file must match one that has no `!`, if there is any, and none that has. */
function globFilter(list: string): (place: GlobSubject) => boolean {
  const globs = splitList(list.trim())
  const wanted = globs.filter((glob) => !glob.startsWith('!')).flatMap((glob) => compile(glob, false))
  const unwanted = globs.filter((glob) => glob.startsWith('!')).flatMap((glob) => compile(glob.slice(1), true))
  return (place) => (!wanted.length || wanted.some((test) => test(place))) && !unwanted.some((test) => test(place))
}

function splitList(list: string): string[] {
  const braced = list.replaceAll(
    /[@+]?\(([^()]*\|[^()]*)\)/g,
    (_, choices: string) => `{${choices.replaceAll('|', ',')}}`,
  )
  return splitOutsideBraces(braced, /[,;|]/)
    .map((glob) => glob.trim().replace(/^(["'])(.*)\1$/, '$2'))
    .flatMap((glob) => {
      // A space may also be part of a name.
      const words = splitOutsideBraces(glob, /\s/).filter(Boolean)
      return words.every((word) => /^!|\*/.test(word)) ? words : glob
    })
}

function splitOutsideBraces(text: string, separator: RegExp): string[] {
  const parts = ['']
  let depth = 0
  for (const character of text) {
    depth += character === '{' ? 1 : character === '}' && depth ? -1 : 0
    if (!depth && separator.test(character)) parts.push('')
    else parts[parts.length - 1] += character
  }
  return parts
}

function compile(spelled: string, isNegated: boolean): ((place: GlobSubject) => boolean)[] {
  // A backslash escapes a bracket; anywhere else it is how Windows writes a slash.
  const plain = spelled.replaceAll(/\\([[\]()])/g, '$1').replaceAll('\\', '/')
  const globs = expandBraces(plain)
  if (!globs)
    throw new HashlineError('E_BAD_SHAPE', `"glob" has over ${MAX_ALTERNATIVES} alternatives. Send a simpler one.`)
  return globs.map((glob) => {
    const names = segmentsOf(glob.replace(/^\.\w+$/, '*$&').replaceAll(/(?<=^|\/)\*\*(?=[^/*])/g, '**/*'))
    const isAnchored = /\/./.test(glob)
    const mayBeFolder =
      isNegated || !/\*\.|\/\*$/.test(glob.slice(Math.max(0, glob.lastIndexOf('/')))) || /^\.\w+$/.test(glob)
    const steps = [...(isAnchored ? [] : ['**']), ...names, ...(mayBeFolder ? ['**'] : [])].map(nameMatcher)
    const matches = (path: string[]) => matchesInOrder(steps, path)
    return ({ inside, roots }) =>
      matches(inside) ||
      // It may also start from any folder above the one that is searched.
      (isAnchored &&
        roots.some((root) => root.some((name, at) => name === names[0] && matches([...root.slice(at), ...inside]))))
  })
}

function nameMatcher(glob: string): Wildcard {
  if (glob === '**') return undefined
  const steps = (glob.match(/\[[^\]]+\]|./gsu) ?? []).map(characterMatcher)
  // Route folders such as `[id]` are meant as written.
  return (name) => name === glob || matchesInOrder(steps, Array.from(name))
}

function characterMatcher(token: string): Wildcard {
  if (token === '*') return undefined
  if (token === '?') return () => true
  const [, negation, set] = /^\[([!^]?)(.+)\]$/su.exec(token) ?? []
  if (!set) return (character) => character === token
  const ranges = Array.from(set.matchAll(/(.)(?:-(.))?/gsu), ([, low, high = low]) => [low!, high!] as const)
  return (character) => ranges.some(([low, high]) => character >= low && character <= high) === !negation
}
