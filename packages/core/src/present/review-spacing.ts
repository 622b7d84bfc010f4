import { dialectOf, extensionOf } from '../structure/dialects.ts'
import { findLiterals } from '../structure/literals.ts'
import { firstIndex, type Span } from '../text/change.ts'
import type { DiffHunk } from '../text/line-diff.ts'

// A person skims a hunk that is said to change only spacing, so whatever is in doubt counts as a real change.

/** Here `a+b` is `a + b`. */
const FREE_FORM = /^([cm]?[jt]sx?|py[iw]?|rs|go|java|cs|[ch](pp|xx)?|cc|hh|dart|proto|json[c5]?|lua)$/
/** Here one space is as good as several, but not as none. In any other language, all white space may have meaning. */
const WORD_BY_WORD = /^((ba|z|k)?sh|rb|php|kts?|swift|sql|s?css|less|toml|tf|hcl|txt)$/
/** Text between tags, and the preprocessor's lines, are not free-form even in a language that is. */
const TAG = /<\/[\w.]*>|\/>/
const DIRECTIVE = /^\s*#/
/** Not within a word, a number or an operator, nor between a prefix and its string. */
const NEEDLESS_SPACE =
  / (?=[()[\]{},;])|(?<=[()[\]{},;]) |(?<=[\w$"]) (?=[-+*/%=<>!&|^?:])|(?<=[-+*/%=<>!&|^?:]) (?=[\w$"])/g

/** The hunks that change only white space, and only where it means nothing. */
export function findSpacingHunks(
  path: string,
  before: readonly string[],
  after: readonly string[],
  hunks: readonly DiffHunk[],
): Set<DiffHunk> {
  const ink = (lines: string[]) => lines.join('').replaceAll(/[ \t]+/g, '')
  let shift = 0
  const candidates = hunks.flatMap((hunk) => {
    const { line, removed, added } = hunk
    const old = { start: line - 1, end: line - 1 + removed.length }
    const fresh = { start: old.start + shift, end: old.start + shift + added.length }
    shift += added.length - removed.length
    return removed.length && added.length && ink(removed) === ink(added) ? [{ hunk, old, fresh }] : []
  })
  const oldMeaning = candidates.length > 0 && meaningIn(path, before)
  const newMeaning = oldMeaning && meaningIn(path, after)
  if (!oldMeaning || !newMeaning) return new Set()
  return new Set(candidates.filter(({ old, fresh }) => oldMeaning(old) === newMeaning(fresh)).map(({ hunk }) => hunk))
}

/** Gives some of these lines in a form that only a change of meaning alters. Undefined if that cannot be told. */
function meaningIn(path: string, lines: readonly string[]): ((span: Span) => string) | undefined {
  const text = `${lines.join('\n')}\n`
  const extension = extensionOf(path, text)
  if (!FREE_FORM.test(extension) && !WORD_BY_WORD.test(extension)) return undefined
  const { literals, bodies } = dialectOf(path, text)
  const { found, unclosedAt } = findLiterals(text, literals)
  if (unclosedAt !== undefined) return undefined
  const isFreeForm = FREE_FORM.test(extension) && !TAG.test(text)
  const starts = [0]
  for (const line of lines) starts.push(starts.at(-1)! + line.length + 1)

  function meaningOf(line: number): string[] {
    const [start, end] = [starts[line]!, starts[line + 1]! - 1]
    const quoted: string[] = []
    let [code, at] = ['', start]
    for (let index = firstIndex(found.length, (n) => found[n]!.end > start); found[index]; index++) {
      const literal = found[index]!
      if (literal.start >= end) break
      const part = text.slice(Math.max(start, literal.start), Math.min(end, literal.end))
      quoted.push(literal.isComment ? oneSpaceEach(part).trim() : part)
      code += `${text.slice(at, literal.start)}"`
      at = literal.end
    }
    code += text.slice(at, end)
    // After a backslash a space is quoted, and the next line goes on where this one ends.
    if (/\\[ \t]/.test(code) || lines[line - 1]?.endsWith('\\')) return [JSON.stringify(lines[line])]
    const words = oneSpaceEach(code).replaceAll(/^ | $/g, '')
    if (!words) return []
    const indentation = bodies === 'indentation' ? /^[ \t]*/.exec(code)![0] : ''
    const tokens = isFreeForm && !DIRECTIVE.test(code) ? words.replaceAll(NEEDLESS_SPACE, '') : words
    return [JSON.stringify([indentation, tokens, quoted])]
  }
  return ({ start, end }) =>
    Array.from({ length: end - start }, (_, n) => meaningOf(start + n))
      .flat()
      .join()
}

const oneSpaceEach = (text: string) => text.replaceAll(/[ \t]+/g, ' ')
