import type { Line } from './scenarios.ts'

/** The most lines that the two lists have in the same order. */
function longestCommon(a: readonly Line[], b: readonly Line[], isSame: (a: Line, b: Line) => boolean): number {
  const lengths = new Uint32Array(b.length + 1)
  for (const line of a) {
    let diagonal = 0
    for (const [index, other] of b.entries()) {
      const above = lengths[index + 1]!
      lengths[index + 1] = isSame(line, other) ? diagonal + 1 : Math.max(above, lengths[index]!)
      diagonal = above
    }
  }
  return lengths[b.length]!
}

/**
 * Whether another history, in which `line` did become `landing`, gives the same bytes
 * with no more lines inserted and deleted than the true one. Then the bytes cannot show that the landing is wrong.
 */
export function hasRivalHistory(
  before: readonly Line[],
  after: readonly Line[],
  line: number,
  landing: number,
): boolean {
  const hasSameText = (a: Line, b: Line) => a.text === b.text
  if (!hasSameText(before[line]!, after[landing]!)) return false
  const above = longestCommon(before.slice(0, line), after.slice(0, landing), hasSameText)
  const below = longestCommon(before.slice(line + 1), after.slice(landing + 1), hasSameText)
  return above + 1 + below >= longestCommon(before, after, Object.is)
}
