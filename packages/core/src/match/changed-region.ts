import { commonPrefixLength, commonSuffixLength } from '../text/bytes.ts'
import { firstIndex, type Hunk } from '../text/change.ts'
import type { Text } from '../text/text.ts'

/** What is left without the lines that both texts start or end with, but for `margin` and those that fit either end. */
export function changedRegion(before: Text, after: Text, margin: number): Hunk {
  const [oldBytes, newBytes] = [before.bytes(), after.bytes()]
  const prefix = commonPrefixLength(oldBytes, newBytes)
  const suffix = commonSuffixLength(oldBytes, newBytes, Math.min(before.size, after.size))
  const linesUpTo = (text: Text, offset: number) => firstIndex(text.lineCount, (line) => text.start(line) > offset)
  const head = Math.min(...[before, after].map((text) => linesUpTo(text, prefix) - 1))
  const tail = Math.min(...[before, after].map((text) => text.lineCount - linesUpTo(text, text.size - suffix)))
  const spare = Math.max(0, head + tail - Math.min(before.lineCount, after.lineCount)) + margin
  const start = Math.max(0, head - spare)
  const skipped = Math.max(0, tail - spare)
  return { start, end: before.lineCount - skipped, newStart: start, newEnd: after.lineCount - skipped }
}
