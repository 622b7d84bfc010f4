import { blankLine, hunkAt, hunkNear, lastLineOf, mapLine } from './lines.ts'
import { bracketFaults, place } from './place.ts'
import type { EditedText, Language, Parse, Problem, SyntaxReport } from './types.ts'

const MOST_LINES_BLANKED = 3
/** A placeholder of Jinja, Go, ERB and the like, which no parser here reads. */
const PLACEHOLDER = /\{\{.*\}\}|\{%.*%\}|<%.*%>/
/** In a new file, only these show a template, since `{{ }}` may be its own code. */
const DIRECTIVE = /\{%.*%\}|<%.*%>/

/** Decides what to say of an edit. */
export async function judge(language: Language, path: string, edit: EditedText): Promise<SyntaxReport | undefined> {
  const [strictest, ...looser] = language.dialects(path, edit.after, edit.before)
  if (!strictest) return undefined
  const report = (errors: SyntaxReport['errors']): SyntaxReport =>
    language.bracketsOnly ? { errors, bracketsOnly: true } : { errors }

  const strictProblems = await strictest(edit.after)
  if (!strictProblems.length) return language.reads?.(edit.after, edit.hunks) === false ? undefined : report([])

  // A new file has no past that shows which dialect it is in, so it is held to the one that its name implies.
  const { parse, had } = edit.before.trim()
    ? await dialectOf(edit.before, strictest, looser)
    : { parse: strictest, had: [] }
  const has = parse === strictest ? strictProblems : await parse(edit.after)
  // What looks like a looser dialect may be the last edit's mistake, so this is no pass.
  if (!has.length) return undefined

  const isTemplate = had[0]
    ? PLACEHOLDER.test(edit.before.split('\n')[had[0].line] ?? '')
    : !edit.before.trim() && DIRECTIVE.test(edit.after.split('\n')[has[0]!.line] ?? '')
  if (isTemplate) return undefined

  const gained = had.length ? await gainedInBrokenFile(language, parse, edit, had, has) : has
  if (gained.length) return report(place(language, edit, gained))
  const left = problemLeft(language, edit, had, has)
  return left && report([{ line: Math.min(left.line, lastLineOf(edit.after)), message: left.message, isOld: true }])
}

/**
 * Where a file that gained no problem is still broken. A grammar with gaps may be wrong about that, so it is believed
 * only if a bracket has no partner, or if the edit rewrote a line that it faulted.
 */
function problemLeft(language: Language, edit: EditedText, had: Problem[], has: Problem[]): Problem | undefined {
  const { after: bracket } = bracketFaults(language, { ...edit, hunks: [] })
  const isRepair = had.some(({ line }) => !mapLine(edit.hunks, line).survives)
  if (language.hasGaps && !bracket && !isRepair) return undefined
  // The count may come from an open string, which the parser meets first.
  return bracket && (language.hasGaps || bracket.line <= has[0]!.line) ? bracket : has[0]
}

/** The strictest dialect that reads furthest into the text, with the problems that it finds there. */
async function dialectOf(text: string, strictest: Parse, looser: Parse[]): Promise<{ parse: Parse; had: Problem[] }> {
  let best = { parse: strictest, had: await strictest(text) }
  for (const parse of looser) {
    if (!best.had[0]) break
    const had = await parse(text)
    if (!had[0] || had[0].line > best.had[0].line) best = { parse, had }
  }
  return best
}

/** Of the problems that a file `has`, those that the edit brought to it when it already `had` some. */
async function gainedInBrokenFile(
  language: Language,
  parse: Parse,
  edit: EditedText,
  had: Problem[],
  has: Problem[],
): Promise<Problem[]> {
  const { hunks } = edit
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
  return gained.length ? gained : (await behindOldProblems(parse, edit, had)).filter(isGained)
}

/** A parser may stop at the first error. If blanking a few lines mends the old text, this gives what is left in the new. */
async function behindOldProblems(
  parse: Parse,
  { before, after, hunks }: EditedText,
  had: Problem[],
): Promise<Problem[]> {
  for (let blanked = 0; had[0]; blanked++) {
    const { line, survives } = mapLine(hunks, had[0].line)
    if (!survives || blanked === MOST_LINES_BLANKED) return []
    before = blankLine(before, had[0].line)
    after = blankLine(after, line)
    had = await parse(before)
  }
  return parse(after)
}
