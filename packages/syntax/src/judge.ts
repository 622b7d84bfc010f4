import { gainedInBrokenFile } from './already-broken.ts'
import { type Edit, place } from './place.ts'
import type { Language, Parse, Problem, SyntaxReport } from './types.ts'

/** Decides what to say of an edit. */
export function judge(language: Language, path: string, edit: Edit): SyntaxReport | undefined {
  const [strictest, ...looser] = language.dialects(path, edit.after, edit.before)
  if (!strictest) return undefined
  const report = (errors: SyntaxReport['errors']): SyntaxReport =>
    language.bracketsOnly ? { errors, bracketsOnly: true } : { errors }

  const strictProblems = strictest(edit.after)
  if (!strictProblems.length) return report([])

  // A new file has no past that shows which dialect it is in, so it is held to the one that its name implies.
  const { parse, had } = edit.before.trim() ? dialectOf(edit.before, strictest, looser) : { parse: strictest, had: [] }
  const has = parse === strictest ? strictProblems : parse(edit.after)
  // What looks like a looser dialect may be the last edit's mistake, so this is no pass.
  if (!has.length) return undefined

  const gained = had.length ? gainedInBrokenFile(language, parse, edit, had, has) : has
  return gained.length ? report(place(language, edit, gained)) : undefined
}

/** The strictest dialect that reads furthest into the text, with the problems that it finds there. */
function dialectOf(text: string, strictest: Parse, looser: Parse[]): { parse: Parse; had: Problem[] } {
  let best = { parse: strictest, had: strictest(text) }
  for (const parse of looser) {
    if (!best.had[0]) break
    const had = parse(text)
    if (!had[0] || had[0].line > best.had[0].line) best = { parse, had }
  }
  return best
}
