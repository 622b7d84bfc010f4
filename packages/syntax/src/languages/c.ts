import { findUnbalanced } from '../brackets.ts'
import { lineAt } from '../lines.ts'
import type { Language, Problem } from '../types.ts'
import { DOUBLE_QUOTED, withoutLiterals } from './literals.ts'

const COMMENT = /\/\/(?:\\\n|.)*|\/\*[^]*?\*\//
const RAW_STRING = /R"(?<tag>[^\s()\\"]{0,16})\([^]*?\)\k<tag>"/
/** Not the separator in `1'000`. */
const CHARACTER = /'(?<!\b\d[\w.']*')(?:[^'\\\n]|\\.){1,10}'/
const cLiterals = withoutLiterals(COMMENT, RAW_STRING, DOUBLE_QUOTED, CHARACTER)

const SHARP_RAW = /(?<quotes>"{3,})[^]*?\k<quotes>/
const SHARP_VERBATIM = /@"(?:[^"]|"")*"/

/** The `{…}` of an interpolated string holds code, and so other literals, up to `depth` deep. */
function sharpInterpolated(depth: number): string {
  const inner = [...(depth ? [sharpInterpolated(depth - 1)] : []), SHARP_VERBATIM.source, DOUBLE_QUOTED.source]
  const literals = [...inner, CHARACTER.source].join('|')
  // A quote that starts no character is part of a format, as in `{date:d' of 'MMMM}`.
  const code = String.raw`${literals}|[^{}"'$@]|[$@](?![$@]?")|(?!${CHARACTER.source})'`
  const hole = String.raw`\{(?!\{)(?:${code}|\{(?:${code})*\})*\}`
  return String.raw`\$"(?:[^"\\{\n]|\\.|\{\{|${hole})*"|(?:\$@|@\$)"(?:[^"{]|""|\{\{|${hole})*"`
}

const SHARP_INTERPOLATED = new RegExp(sharpInterpolated(2))
const sharpLiterals = withoutLiterals(
  /\/\/.*|\/\*[^]*?\*\//,
  SHARP_RAW,
  SHARP_VERBATIM,
  SHARP_INTERPOLATED,
  DOUBLE_QUOTED,
  CHARACTER,
)

/** Branches of an `#if` often open the same brace, so only one of each can be counted. */
type Branch = 'first' | 'last'

/** Blanks the directives, and all but one branch of each conditional. `onChoice` is given the code of its branches. */
function keepOneBranch(code: string, keep: Branch, onChoice?: (branches: string[]) => void): string | Problem {
  const lines = code.split('\n')
  const open: { line: number; isForCpp: boolean; branches: { start: number; end: number; isDead: boolean }[] }[] = []
  for (let line = 0; line < lines.length; line++) {
    const [, name, condition] = /^\s*#\s*(\w*)\s*(.*)/.exec(lines[line]!) ?? []
    if (name === undefined) continue
    const start = line
    while (lines[line]?.endsWith('\\')) line++
    lines.fill('', start, line + 1)

    // `extern "C" {` often has an `#else` where its closing brace has none.
    if (/^if(n?def)?$/.test(name))
      open.push({ line: start, isForCpp: condition!.includes('__cplusplus'), branches: [] })
    else if (!/^(else|elif(n?def)?|endif)$/.test(name)) continue
    const branches = open.at(-1)?.branches
    if (!branches) return { line: start, message: `#${name} without #if` }
    if (branches.length) branches.at(-1)!.end = start
    if (name !== 'endif') {
      branches.push({ start, end: start, isDead: /^(0|false)\s*$/.test(condition!) })
      continue
    }
    const { isForCpp } = open.pop()!
    const live = branches.filter(({ isDead }) => !isDead)
    if (!isForCpp) onChoice?.(live.map((branch) => lines.slice(branch.start, branch.end).join('\n')))
    const kept = live.at(isForCpp || keep === 'first' ? 0 : -1)
    for (const branch of branches) if (branch !== kept) lines.fill('', branch.start, branch.end)
  }
  return open.length ? { line: open.at(-1)!.line, message: 'An #if has no #endif' } : lines.join('\n')
}

function count(code: string, keep: Branch): Problem | undefined {
  const kept = keepOneBranch(code, keep)
  if (typeof kept !== 'string') return kept
  const stray = /\/\*|\*\/(?![/*])/.exec(kept)
  if (stray) return { line: lineAt(kept, stray.index), message: `This "${stray[0]}" has no partner` }
  return findUnbalanced(kept, [])
}

/** Whether a bracket that only one side of an `#if` opens may be closed under another. Only the macros can then pair them. */
function hasDependentBranches(code: string): boolean {
  const surplus = (branch: string) => branch.split(/[([{]/).length - branch.split(/[)\]}]/).length
  let uneven = 0
  keepOneBranch(code, 'first', (branches) => {
    const sides = branches.length > 1 ? branches : [...branches, '']
    if (new Set(sides.map(surplus)).size > 1) uneven++
  })
  return uneven > 1
}

/** MATLAB's files end in `.m` too. */
const isMatlab = (path: string, text: string) =>
  path.endsWith('.m') && !/^[^\S\n]*(#\s*(import|include)|@(import|implementation))\b/m.test(text)

function languageWith(literals: (text: string) => string): Language {
  const parser =
    (...branches: Branch[]) =>
    (text: string): Problem[] => {
      const code = literals(text)
      return branches.flatMap((keep) => count(code, keep) ?? []).slice(0, 1)
    }
  const dialects = [parser('first', 'last'), parser('first'), parser('last')]
  /** A new file is held to the first dialect, and an edit to any that the file was in. */
  function isBeyondCounting(after: string, before: string): boolean {
    const [text, tried] = before.trim() ? [before, dialects] : [after, dialects.slice(0, 1)]
    return text.includes('#') && tried.every((parse) => parse(text).length) && hasDependentBranches(literals(text))
  }
  return {
    dialects: (path, after, before) => (isMatlab(path, after) || isBeyondCounting(after, before) ? [] : dialects),
    codeOf(text) {
      const code = keepOneBranch(literals(text), 'first')
      return typeof code === 'string' ? code : ''
    },
    bracketsOnly: true,
  }
}

export const c = languageWith(cLiterals)
export const csharp = languageWith(sharpLiterals)
