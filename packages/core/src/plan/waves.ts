import { isAbsent, type View } from './view.ts'

/**
 * The order in which files are written. One that receives moved lines comes before the one that gives them up, so
 * that they are always in some file. Other new files come last, since not every host could remove them again.
 */
export function wavesOf(moves: readonly [from: View, to: View][]): (view: View) => number {
  const waves = new Map<View, number>()
  // Files that exchange lines have no such order, and never settle. The journal holds their lines meanwhile.
  for (let round = 0; round < moves.length; round++) {
    for (const [from, to] of moves) waves.set(to, Math.min(waves.get(to) ?? 0, (waves.get(from) ?? 0) - 1))
  }
  return (view) => waves.get(view) ?? (isAbsent(view) ? 1 : 0)
}
