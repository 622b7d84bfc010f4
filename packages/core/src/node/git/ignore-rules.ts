// The patterns of gitignore(5). Git matches bytes, so the patterns and paths here have one character for each byte.
import { matchesInOrder, type Wildcard } from '../../paths/wildcards.ts'

export const asBytes = (text: string): string => (/\P{ASCII}/u.test(text) ? Buffer.from(text).toString('latin1') : text)

/** As git does it under `core.ignoreCase`: ASCII only. */
export const foldCase = (text: string): string => text.replaceAll(/[A-Z]+/g, (letters) => letters.toLowerCase())

interface IgnoreRule {
  isNegated: boolean
  isForFolders: boolean
  /** What every name that it matches ends with. */
  ending: string
  matches: (folder: string, name: string) => boolean
}

/** The rules of one ignore file. */
export class IgnoreRules {
  /** The last rule first, since it wins. */
  readonly #rules: IgnoreRule[]
  readonly #byLastCharacter: IgnoreRule[][] = []
  readonly #base: string

  /** `base` is the folder that the rules start from: empty for the root, and else with a slash at its end. */
  constructor(text: string, base: string) {
    const lines = text.replace(/^\xef\xbb\xbf/, '').split(/\r?\n|\r$/)
    this.#rules = lines.flatMap(parseRule).reverse()
    this.#base = base
  }

  /** Undefined if no rule speaks of this name. `folder` is spelled as `base` is, and lies in it. */
  ignores(folder: string, name: string, isFolder: boolean): boolean | undefined {
    const rules = (this.#byLastCharacter[name.charCodeAt(name.length - 1)] ??= this.#rules.filter(({ ending }) =>
      name.endsWith(ending.slice(-1)),
    ))
    for (const { isNegated, isForFolders, ending, matches } of rules) {
      if ((isForFolders && !isFolder) || !name.endsWith(ending)) continue
      if (matches(folder.slice(this.#base.length), name)) return !isNegated
    }
    return undefined
  }
}

function parseRule(line: string): IgnoreRule[] {
  // Spaces at the end are dropped, unless a backslash keeps them.
  const trimmed = line.replaceAll(/(\\.| +(?=[^ ]))| +$/gs, '$1')
  const isNegated = trimmed.startsWith('!')
  const isForFolders = trimmed.endsWith('/')
  const pattern = trimmed.slice(isNegated ? 1 : 0, isForFolders ? -1 : undefined)
  if (!pattern || line.startsWith('#')) return []

  const last = namesOf(pattern).at(-1)!
  const ending = last.split(/[*?\\\]]/).at(-1)!
  const matchesName = nameMatcher(last)
  const matchesPath = pattern.includes('/') ? pathMatcher(pattern.replace(/^\//, '')) : undefined
  const matches = (folder: string, name: string) => matchesName(name) && (matchesPath?.(folder + name) ?? true)
  return [{ isNegated, isForFolders, ending, matches }]
}

export function pathMatcher(pattern: string): (path: string) => boolean {
  const wildcards = namesOf(pattern).map((name) => (/^\*{2,}$/.test(name) ? undefined : nameMatcher(name)))
  // `a/**` stands for what is in the folder, and not for the folder itself.
  if (!wildcards.at(-1)) wildcards.push(() => true)
  const [start = ''] = pattern.split(/[*?\\[]/)
  return (path) => path.startsWith(start) && matchesInOrder(wildcards, path.split('/'))
}

const TOKEN = /\[[!^]?\]?(?:\[:\w+:\]|\\.|[^\]])*\]?|\\.|./gs
const SET = /^\[(?:([!^])|(?![!^]))(.+)\]$/s
const SET_MEMBER = /\[:(\w+):\]|\\?(.)(?:-\\?(.))?/gs
const CLASSES = new Map(
  Object.entries({
    alnum: /[\da-z]/i,
    alpha: /[a-z]/i,
    blank: /[ \t]/,
    cntrl: /[^ -~\x80-\xff]/,
    digit: /\d/,
    graph: /[!-~]/,
    lower: /[a-z]/,
    print: /[ -~]/,
    punct: /[!-/:-@[-`{-~]/,
    space: /[ \t\n\r]/,
    upper: /[A-Z]/,
    xdigit: /[\da-f]/i,
  }),
)

/** A slash in brackets does not part two names. */
const namesOf = (pattern: string) =>
  pattern.replaceAll(TOKEN, (token) => (/^\\?\/$/.test(token) ? '\n' : token)).split('\n')

function nameMatcher(pattern: string): (name: string) => boolean {
  // Most names are turned away by a pattern's plain parts, which is far quicker.
  const plain = pattern.split(/[\\[]/)[0]!.split(/[*?]/)
  if (plain[0] === pattern) return (name) => name === pattern
  const wildcards = pattern.match(TOKEN)!.map(characterMatcher)
  return (name) =>
    name.startsWith(plain[0]!) && plain.every((part) => name.includes(part)) && matchesInOrder(wildcards, name)
}

function characterMatcher(token: string): Wildcard {
  if (token === '*') return undefined
  if (token === '?') return () => true
  if (token !== '\\' && !token.startsWith('[')) return (character) => character === token.at(-1)
  // A pattern with an open bracket or a last backslash matches nothing.
  const [, negation, set = ''] = SET.exec(token) ?? []
  const members = Array.from(
    set.matchAll(SET_MEMBER),
    ([, name, low = '', high = low]) =>
      (character: string) =>
        name ? CLASSES.get(name)?.test(character) : character === low || (character > low && character <= high),
  )
  return (character) => members.some((has) => has(character)) === !negation
}
