import { blankLine, hunkAt, hunkNear, mapLine } from './lines.ts'
import { bracketFaults, type Edit } from './place.ts'
import type { Language, Parse, Problem } from './types.ts'

const MOST_LINES_BLANKED = 3
/** A placeholder of Jinja, Go, ERB and the like, which no parser here reads. */
const PLACEHOLDER = /\{\{.*\}\}|\{%.*%\}|<%.*%>/

/** Of the problems that a file `has`, those that the edit brought to it when it already `had` some. */
export function gainedInBrokenFile(
  language: Language,
  parse: Parse,
  edit: Edit,
  had: Problem[],
  has: Problem[],
): Problem[] {
  const { hunks } = edit
  if (PLACEHOLDER.test(edit.before.split('\n')[had[0]!.line] ?? '')) return []

  const brackets = bracketFaults(language, edit)
  if (!brackets.before && brackets.after) return hunkNear(hunks, brackets.after) ? [brackets.after] : []

  const isOld = (problem: Problem): boolean =>
    had.some(
      ({ line, message }) =>
        message === problem.message &&
        (language.hasGaps || hunkAt(hunks, problem, 1) === hunkAt(hunks, { ...mapLine(hunks, line), message }, 1)),
    )
  const isGained = (problem: Problem): boolean => !!hunkAt(hunks, problem, 1) && !isOld(problem)

  // Past a bracket that was already missing, a parser faults sound lines.
  const lostFrom = brackets.before ? mapLine(hunks, brackets.before.line).line : Infinity
  const gained = has.filter((problem) => problem.line <= lostFrom && !!hunkAt(hunks, problem) && !isOld(problem))
  return gained.length ? gained : behindOldProblems(parse, edit, had).filter(isGained)
}

/** A parser may stop at the first error. If blanking a few lines mends the old text, this gives what is left in the new. */
function behindOldProblems(parse: Parse, { before, after, hunks }: Edit, had: Problem[]): Problem[] {
  for (let blanked = 0; had[0]; blanked++) {
    const { line, survives } = mapLine(hunks, had[0].line)
    if (!survives || blanked === MOST_LINES_BLANKED) return []
    before = blankLine(before, had[0].line)
    after = blankLine(after, line)
    had = parse(before)
  }
  return parse(after)
}
