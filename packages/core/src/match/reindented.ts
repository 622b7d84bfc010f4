import { commonLength } from '../text/bytes.ts'
import type { FlatText } from '../text/text.ts'
import { textStart } from './line-shapes.ts'
import { type Pairing, UNPAIRED } from './pairing.ts'

/** How many lines may have been put around the block, or taken from around it. */
const WRAPPER_LINES = [0, 1, -1, 2, -2]

/**
 * Re-indenting a block gives some of its lines the exact text that others had, such as its closing
 * braces. Yields the old lines that are paired elsewhere but may just have been re-indented in place.
 */
export function* reindentedLines(before: FlatText, after: FlatText, pairing: Pairing): Generator<number> {
  function differsOnlyInIndent(line: number, newLine: number): boolean {
    if (line >= before.starts.length || newLine >= after.starts.length) return false
    const start = textStart(before, line)
    const newStart = textStart(after, newLine)
    const length = before.ends[line]! - start
    if (length !== after.ends[newLine]! - newStart) return false
    if (length > 0 && start - before.starts[line]! === newStart - after.starts[newLine]!) return false
    return commonLength(before.view, start, after.view, newStart, length) === length
  }

  // No line is walked twice for one wrapper size, which keeps this linear.
  const gaps = pairing.gaps()
  for (const wrapper of WRAPPER_LINES) {
    let line = 0
    for (const { start, newStart } of gaps) {
      if (start < line) continue
      const shift = newStart - start + wrapper
      let changed = 0
      for (line = start + Math.max(0, -wrapper); differsOnlyInIndent(line, line + shift); line++) {
        const partner = pairing.newLineOf[line]!
        // One such line could be chance, and blank ones say nothing.
        if (before.ends[line]! > before.starts[line]!) changed++
        if (partner !== UNPAIRED && partner !== line + shift && changed > 1) yield line
      }
    }
  }
}
