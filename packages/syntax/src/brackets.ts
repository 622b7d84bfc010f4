import { hunkNear, indentOf } from './lines.ts'
import type { Hunk, Problem } from './types.ts'

const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' }

interface Opener {
  bracket: string
  line: number
  /** Of the line where its statement starts, which is where its closer belongs. */
  indent: number
}

/** Empties what `literals` matches, keeping the lines. A comment, which is its first group, leaves nothing; a string leaves `""`. */
export const emptyLiterals = (text: string, literals: RegExp): string =>
  text.replace(literals, (literal, comment?: string) => {
    const breaks = literal.match(/\\?\n/g) ?? []
    return comment === undefined ? `"${'\\\n'.repeat(breaks.length)}"` : breaks.join('')
  })

/**
 * Finds a bracket without a partner in code that has no comments or strings.
 *
 * Counting shows that one is missing only at the end, as each later closer takes the wrong opener. Indentation shows
 * where: at the first pair that does not line up, preferring one beside a change.
 */
export function findUnbalanced(code: string, hunks: readonly Hunk[]): Problem | undefined {
  const lines = code.split('\n')
  const open: Opener[] = []
  const unclosed: Opener[] = []
  const unopened: Problem[] = []

  const likeliest = (suspects: Problem[], counted: Problem): Problem =>
    [...suspects, counted].find((suspect) => hunkNear(hunks, suspect)) ?? suspects.at(-1) ?? counted
  const missingCloser = (opener: Opener): Problem =>
    likeliest(
      unclosed.filter(({ line }) => line >= opener.line).map((suspect) => notClosed(lines, suspect)),
      notClosed(lines, opener),
    )

  for (const [line, text] of lines.entries()) {
    const start = indentOf(text)
    let indent = start
    for (const { 0: bracket, index } of text.matchAll(/[()[\]{}]/g)) {
      if (bracket in CLOSERS) {
        open.push({ bracket, line, indent })
        continue
      }
      const opener = open.pop()
      if (!opener) return likeliest(unopened, notOpened(bracket, line))
      if (CLOSERS[opener.bracket] !== bracket) {
        const isStray = start > opener.indent || !open.some((outer) => CLOSERS[outer.bracket] === bracket)
        return isStray && line > opener.line ? likeliest(unopened, notOpened(bracket, line)) : missingCloser(opener)
      }
      if (index === start && start < opener.indent) unclosed.push(opener)
      if (index === start && start > opener.indent) unopened.push(notOpened(bracket, line))
      indent = Math.min(indent, opener.indent)
    }
  }
  return open.length ? missingCloser(open.at(-1)!) : undefined
}

const notOpened = (bracket: string, line: number): Problem => ({ line, message: `This "${bracket}" closes nothing` })

/** Points at the last line that is indented under the opener, after which its closer belongs. */
function notClosed(lines: string[], { bracket, line, indent }: Opener): Problem {
  let last = line
  for (let next = line + 1; next < lines.length; next++) {
    const text = lines[next]!
    if (!text.trim() || lines[next - 1]!.endsWith('\\')) continue
    if (indentOf(text) <= indent) break
    last = next
  }
  return { line: last, message: `The "${bracket}" of line ${line + 1} is not closed` }
}
