import { hunkAt, mapLine } from './lines.ts'
import type { EditedText, SyntaxFault } from './types.ts'

const OUTER_MARKER = /^(<{7}|>{7})( |$)/
const INNER_MARKER = /^(={7}\s*$|\|{7}( |$))/

/** Quick enough to ask of every file. */
export const mayHoldConflict = (bytes: Uint8Array): boolean =>
  ['<<<<<<<', '>>>>>>>'].some((marker) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes(marker))

/** A line of `=` may underline a heading, so it counts only after a conflict's start or before its end. */
function markersIn(lines: readonly string[]): number[] {
  const found = lines.flatMap((text, line) => (OUTER_MARKER.test(text) || INNER_MARKER.test(text) ? line : []))
  const signAt = (index: number) => lines[found[index] ?? -1]?.[0]
  return found.filter(
    (line, index) => OUTER_MARKER.test(lines[line]!) || signAt(index - 1) === '<' || signAt(index + 1) === '>',
  )
}

/**
 * The first marker that is left of the merge conflicts that a file had. It `isOld` if the edit removed none, and so
 * was no attempt to resolve one.
 */
export function markerLeft(path: string, { before, after, hunks }: EditedText): SyntaxFault | undefined {
  const lines = after.split('\n')
  const had = markersIn(before.split('\n')).map((line) => mapLine(hunks, line))
  const kept = new Set(had.filter(({ survives }) => survives).map(({ line }) => line))
  const isResolving = kept.size < had.length
  let isInFence = false
  const left = lines.flatMap((text, line) => {
    if (/\.(mdx?|markdown)$/.test(path) && /^\s*(```|~~~)/.test(text)) isInFence = !isInFence
    if (!OUTER_MARKER.test(text) && !INNER_MARKER.test(text)) return []
    // In a fence, a conflict that nobody touches is an example.
    if (!isResolving) return kept.has(line) && !isInFence ? line : []
    return kept.has(line) || hunkAt(hunks, { line, message: '' }) ? line : []
  })
  const [line] = left
  if (line === undefined) return undefined
  const more = left.length > 1 ? `, and ${left.length - 1} more up to line ${left.at(-1)! + 1}` : ''
  const message = `The conflict marker "${lines[line]!.slice(0, 7)}" is left${more}`
  return isResolving ? { line, message } : { line, message, isOld: true }
}
