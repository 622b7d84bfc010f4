import { type Anchor, BASE, LETTERS } from './anchor.ts'

/** The other anchors that are one slip away: one character is wrong, or only the case differs. */
export function slipsOf(anchor: Anchor): Anchor[] {
  const slips: Anchor[] = []
  let casings = [anchor]
  for (const weight of [1, BASE, BASE ** 2]) {
    const digit = Math.floor(anchor / weight) % BASE
    for (let other = 0; other < BASE; other++) slips.push(anchor + (other - digit) * weight)
    const toOtherCase = digit < LETTERS ? LETTERS : digit < 2 * LETTERS ? -LETTERS : 0
    casings = casings.flatMap((casing) => [casing, casing + toOtherCase * weight])
  }
  return [...new Set([...slips, ...casings])].filter((slip) => slip !== anchor)
}
