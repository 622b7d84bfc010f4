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

/** Blanks the directives, and all but one branch of each conditional. */
function keepOneBranch(code: string, keep: Branch): string | Problem {
  const lines = code.split('\n')
  const open: { line: number; keep: Branch; branches: { start: number; end: number; isDead: boolean }[] }[] = []
  for (let line = 0; line < lines.length; line++) {
    const [, name, condition] = /^\s*#\s*(\w*)\s*(.*)/.exec(lines[line]!) ?? []
    if (name === undefined) continue
    const start = line
    while (lines[line]?.endsWith('\\')) line++
    lines.fill('', start, line + 1)

    // `extern "C" {` often has an `#else` where its closing brace has none.
    if (/^if(n?def)?$/.test(name))
      open.push({ line: start, keep: condition!.includes('__cplusplus') ? 'first' : keep, branches: [] })
    else if (!/^(else|elif(n?def)?|endif)$/.test(name)) continue
    const branches = open.at(-1)?.branches
    if (!branches) return { line: start, message: `#${name} without #if` }
    if (branches.length) branches.at(-1)!.end = start
    if (name !== 'endif') {
      branches.push({ start, end: start, isDead: /^(0|false)\s*$/.test(condition!) })
      continue
    }
    const kept = branches.filter(({ isDead }) => !isDead).at(open.pop()!.keep === 'first' ? 0 : -1)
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

function languageWith(literals: (text: string) => string): Language {
  const parser =
    (...branches: Branch[]) =>
    (text: string): Problem[] => {
      const code = literals(text)
      return branches.flatMap((keep) => count(code, keep) ?? []).slice(0, 1)
    }
  return {
    // MATLAB's files end in `.m` too.
    dialects: (path, text) =>
      path.endsWith('.m') && !/^[^\S\n]*(#\s*(import|include)|@(import|implementation))\b/m.test(text)
        ? []
        : [parser('first', 'last'), parser('first'), parser('last')],
    codeOf(text) {
      const code = keepOneBranch(literals(text), 'first')
      return typeof code === 'string' ? code : ''
    },
    bracketsOnly: true,
  }
}

export const c = languageWith(cLiterals)
export const csharp = languageWith(sharpLiterals)
