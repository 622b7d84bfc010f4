import type { ParsedFunction } from './functions.ts'

export interface JudgedText {
  lines: string[]
  functions: ParsedFunction[]
}

export interface Verdict {
  /** The old lines whose anchor is now in another function. */
  strays: number[]
  /** The old lines of functions whose name and text did not change. */
  untouched: number[]
  /** Those of them that lost their anchor. */
  lost: number[]
}

function innermostByLine({ lines, functions }: JudgedText): (ParsedFunction | undefined)[] {
  const owners = lines.map((): ParsedFunction | undefined => undefined)
  for (const found of functions) owners.fill(found, found.start, found.end)
  return owners
}

/** `newLineOf` says where an old line's anchor now is, if it is still live. */
export function judge(before: JudgedText, after: JudgedText, newLineOf: (line: number) => number | undefined): Verdict {
  const [oldOwners, newOwners] = [innermostByLine(before), innermostByLine(after)]
  const namesakes = Map.groupBy(after.functions, ({ name }) => name)
  const textOf = ({ lines }: JudgedText, { start, end }: ParsedFunction) => lines.slice(start, end).join('\n')
  const untouchedFunctions = new Set(
    before.functions.filter((old) =>
      namesakes.get(old.name)?.some((now) => textOf(after, now) === textOf(before, old)),
    ),
  )

  function isOther(old: ParsedFunction | undefined, now: ParsedFunction | undefined): boolean {
    if (!old || !now || old.name !== now.name) return old !== now
    // A namesake is another function only if the old signature is still there.
    return (
      old.signature !== now.signature && namesakes.get(old.name)!.some(({ signature }) => signature === old.signature)
    )
  }

  const verdict: Verdict = { strays: [], untouched: [], lost: [] }
  for (const [line, owner] of oldOwners.entries()) {
    const newLine = newLineOf(line)
    if (newLine !== undefined && isOther(owner, newOwners[newLine])) verdict.strays.push(line)
    if (!owner || !untouchedFunctions.has(owner)) continue
    verdict.untouched.push(line)
    if (newLine === undefined) verdict.lost.push(line)
  }
  return verdict
}
