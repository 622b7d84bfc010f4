import { findUnbalanced } from './brackets.ts'
import { hunkNear, lastLineOf } from './lines.ts'
import type { EditedText, Hunk, Language, Problem, SyntaxFault } from './types.ts'

const MOST_ERRORS = 3

/** The bracket that has no partner before the edit, and after it. */
export function bracketFaults({ codeOf }: Language, edit: EditedText): { before?: Problem; after?: Problem } {
  if (!codeOf) return {}
  const code = { ...edit, before: codeOf(edit.before), after: codeOf(edit.after) }
  const after = findUnbalanced(code.after, edit.hunks)
  return {
    before: findUnbalanced(code.before, []),
    after: after && (hunkNear(edit.hunks, after) ? after : (unbalancedHunk(code, after.line) ?? after)),
  }
}

/** Indentation can mislead. The count in each hunk cannot, so this gives the nearest hunk that is out as the file is. */
function unbalancedHunk({ before, after, hunks }: EditedText, near: number): Problem | undefined {
  const [oldLines, newLines] = [before.split('\n'), after.split('\n')]
  for (const pair of ['{}', '()', '[]']) {
    const surplus = (lines: string[]): number =>
      lines.reduce((sum, line) => sum + line.split(pair[0]!).length - line.split(pair[1]!).length, 0)
    const sign = Math.sign(surplus(newLines))
    const [hunk] = hunks
      .filter(({ start, end, newStart, newEnd }) => {
        const gain = surplus(newLines.slice(newStart, newEnd)) - surplus(oldLines.slice(start, end))
        return gain * sign > 0
      })
      .sort((a, b) => Math.abs(a.newStart - near) - Math.abs(b.newStart - near))
    if (!hunk) continue
    const left = sign > 0 ? `"${pair[0]}" that is not closed` : `"${pair[1]}" that closes nothing`
    return { line: hunk.newStart, message: `The change here leaves a ${left}` }
  }
  return undefined
}

/** Moves problems to where they can be mended. A parser notices many only later, or at the end of the file. */
export function place(language: Language, edit: EditedText, problems: Problem[]): SyntaxFault[] {
  const lastLine = lastLineOf(edit.after)
  return locate(language, edit, problems).map(({ line, message }) => ({ line: Math.min(line, lastLine), message }))
}

function locate(language: Language, edit: EditedText, problems: Problem[]): SyntaxFault[] {
  const { hunks } = edit
  const first = problems[0]!

  const { before, after: bracket } = bracketFaults(language, edit)
  if (bracket && !before) {
    // An error that comes first, such as an open string, may be why the count is out.
    const comesFirst = first.lastLine === undefined && first.line < bracket.line && hunkNear(hunks, first)
    const addsNothing = language.hasGaps || language.bracketsOnly || first.message === bracket.message
    if (addsNothing && !comesFirst) return [bracket]
    if (!comesFirst)
      return [{ line: bracket.line, message: `${bracket.message} (line ${first.line + 1}: ${first.message})` }]
  }

  // One error often sets off others, so each hunk gets only its first.
  const near = Map.groupBy(problems, (problem) => hunkNear(hunks, problem))
  near.delete(undefined)
  if (near.size) return Array.from(near, ([hunk, group]) => firstIn(hunk!, group)).slice(0, MOST_ERRORS)

  const above = hunks.findLast(({ newStart }) => newStart <= first.line)
  if (!above) return [first]
  return [first, { line: above.newStart, message: `The nearest change above line ${first.line + 1}` }]
}

/** Narrows a problem that spans lines: to a more exact one inside it, or else to the lines that the hunk wrote. */
function firstIn({ newStart, newEnd }: Hunk, problems: Problem[]): SyntaxFault {
  const { line, lastLine = line, message } = problems[0]!
  const exact = problems.find((problem) => problem.lastLine === undefined && problem.line <= lastLine)
  if (exact) return exact
  const [from, to] = [Math.min(Math.max(line, newStart), lastLine), Math.min(lastLine, newEnd - 1)]
  return { line: from, message: to > from + 1 ? `${message}, between here and line ${to + 1}` : message }
}
