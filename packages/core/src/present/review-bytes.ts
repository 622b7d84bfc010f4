import { encodeUtf8 } from '../text/bytes.ts'
import type { DiffHunk } from '../text/line-diff.ts'
import { joinLines, Text } from '../text/text.ts'

export interface EndingCounts {
  lf: number
  crlf: number
  cr: number
}

/** A change to a file's bytes that no row of a diff shows. */
export type ByteChange =
  | { kind: 'bom' | 'finalNewline'; isAdded: boolean }
  | { kind: 'lineEndings'; before: EndingCounts; after: EndingCounts }

/** A text as a person sees it, beside what they cannot see. */
export interface SplitText {
  hasBom: boolean
  lines: string[]
  /** One for each line, but for a last line that has none. */
  endings: string[]
}

/** Into the lines that the tools number, except that an empty text has none. */
export function splitText(whole: string): SplitText {
  const text = Text.of(encodeUtf8(whole))
  const lines = text.isEmpty ? [] : joinLines(text, { start: 0, end: text.lineCount }).split('\n').slice(0, -1)
  return { hasBom: text.start(0) > 0, lines, endings: lines.map((_, line) => text.ending(line)).filter(Boolean) }
}

export function byteChanges(before: SplitText, after: SplitText, hunks: readonly DiffHunk[]): ByteChange[] {
  const changes: ByteChange[] = []
  if (before.hasBom !== after.hasBom) changes.push({ kind: 'bom', isAdded: after.hasBom })
  if (changesEndings(before.endings, after.endings, hunks)) {
    changes.push({ kind: 'lineEndings', before: count(before.endings), after: count(after.endings) })
  }
  if (after.lines.length && endsLine(before) !== endsLine(after)) {
    changes.push({ kind: 'finalNewline', isAdded: endsLine(after) })
  }
  return changes
}

const endsLine = ({ lines, endings }: SplitText) => lines.length === endings.length

function count(endings: readonly string[]): EndingCounts {
  const of = (kind: string) => endings.filter((ending) => ending === kind).length
  return { lf: of('\n'), crlf: of('\r\n'), cr: of('\r') }
}

/** Whether a line that stays gets another ending, or a new line has one that the lines in its place did not. */
function changesEndings(before: readonly string[], after: readonly string[], hunks: readonly DiffHunk[]): boolean {
  const usual = new Set(before.length ? before : ['\n'])
  let [oldLine, newLine] = [0, 0]
  for (const { line, removed, added } of [...hunks, { line: before.length + 1, removed: [], added: [] }]) {
    for (; oldLine < line - 1; oldLine++, newLine++) {
      const ending = after[newLine]
      if (ending && (before[oldLine] ? ending !== before[oldLine] : !usual.has(ending))) return true
    }
    const replaced = new Set(before.slice(oldLine, (oldLine += removed.length)))
    const expected = replaced.size ? replaced : usual
    if (after.slice(newLine, (newLine += added.length)).some((ending) => !expected.has(ending))) return true
  }
  return false
}
