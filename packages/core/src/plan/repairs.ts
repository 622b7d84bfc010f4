import { type Anchor, ANCHOR_PATTERN, parseAnchor, SEPARATOR } from '../anchors/anchor.ts'
import { abridge, type Warning } from '../errors.ts'
import type { AgentMemory } from '../state/agent-memory.ts'
import { UNSEEN } from '../state/seen.ts'
import type { Span } from '../text/change.ts'
import { EditRefusal } from './refusal.ts'
import { type Splice, splitLines } from './splice.ts'
import type { View } from './view.ts'

/** What leads a row of an outline. */
const SPAN = '(?:\\d+(?:-\\d+)? )?'
const REFERENCE = new RegExp(`^\\s*[+-]?${SPAN}(${ANCHOR_PATTERN})(?:${SEPARATOR}[^\\n]*)?\\s*$`)
const ROW = new RegExp(`^([ +-]?)${SPAN}(${ANCHOR_PATTERN})${SEPARATOR}`)

/** Takes a bare anchor, or with a warning one whole row. */
export function readReference(view: View, value: string, warnings: Warning[]): Anchor {
  const anchor = REFERENCE.exec(value)?.[1]
  if (anchor === undefined) {
    const advice = `Send the 3 characters before ${SEPARATOR} in one row from ${view.tools.read}, such as "wox".`
    throw new EditRefusal(view, 'E_BAD_REF', `${JSON.stringify(abridge(value, 24))} is not an anchor.`, advice)
  }
  if (anchor !== value) {
    warnings.push({ code: 'E_BAD_REF', message: `A row was taken as its anchor, "${anchor}". Send only the anchor.` })
  }
  return parseAnchor(anchor)
}

/** Removes the prefixes of rows that were pasted into new text. What merely looks like a row is content. */
export function stripPastedPrefixes(view: View, range: Span, lines: string[], warnings: Warning[]): string[] {
  const { anchors, seen, memory } = view
  let nearby: Set<Anchor> | undefined
  const belongsToRange = (anchor: Anchor) => {
    const around = { start: Math.max(0, range.start - 1), end: Math.min(view.text.lineCount, range.end + 1) }
    nearby ??= new Set(anchors.placementsIn(around.start, around.end).map(([, placed]) => placed))
    const formerLine = anchors.retired.get(anchor)?.line ?? -1
    return nearby.has(anchor) || (formerLine >= around.start && formerLine < range.end + 1)
  }
  const isPasted = (anchor: Anchor, text: string) =>
    memory.wasShown(anchor, text) || ((memory.has(anchor) || seen.markOf(anchor) !== UNSEEN) && belongsToRange(anchor))

  let count = 0
  const stripped = lines.map((line, index) => {
    const row = ROW.exec(line)
    const text = row ? line.slice(row[0].length) : line
    if (!row || !isPasted(parseAnchor(row[2]!), text)) return line
    if (row[1] === '-') {
      const advice = 'Send only the lines that the file should have, with no diff signs or anchors.'
      throw new EditRefusal(
        view,
        'E_INVALID_PATCH',
        `Line ${index + 1} of the new text is the diff row "${row[0]}".`,
        advice,
      )
    }
    count++
    return text
  })
  if (count) {
    const message = `Removed the pasted anchor from ${count} line(s) of the new text. Send only file content.`
    warnings.push({ code: 'E_BARE_HASH_PREFIX', message })
  }
  return stripped
}

/** Whether a whole file's text is pasted rows, and not a text that quotes one or two. */
export function isPastedPage(memory: AgentMemory, text: string): boolean {
  if (!text.includes(SEPARATOR)) return false
  const { lines } = splitLines(text)
  const rows = lines.flatMap((line) => {
    const row = ROW.exec(line)
    return row ? [{ anchor: parseAnchor(row[2]!), text: line.slice(row[0].length) }] : []
  })
  const known = rows.filter(({ anchor }) => memory.has(anchor)).length
  const exact = rows.filter((row) => memory.wasShown(row.anchor, row.text)).length
  const isMostlyRows = known * 2 >= lines.filter((line) => line.trim()).length
  return exact > 2 || (isMostlyRows && (exact > 0 || known > 1))
}

/** A repeat may be meant, as with nested closing braces, so it is pointed out and never dropped. */
export function noteRepeatedNeighbours({ text }: View, splices: readonly Splice[], warnings: Warning[]): void {
  for (const [index, { start, end, lines, origins }] of splices.entries()) {
    if (origins[0]!.form !== 'lines') continue
    const edges = [
      { side: 'above', sent: lines[0], outside: start - 1, inside: start, isEdited: splices[index - 1]?.end === start },
      { side: 'below', sent: lines.at(-1), outside: end, inside: end - 1, isEdited: splices[index + 1]?.start === end },
    ]
    for (const { side, sent, outside, inside, isEdited } of edges) {
      if (isEdited || !sent?.trim() || outside < 0 || outside >= text.lineCount || text.line(outside) !== sent) continue
      if (start < end && text.line(inside) === sent) continue
      const repeat = `The new text repeats the line just ${side} it, ${JSON.stringify(abridge(sent, 40))}.`
      warnings.push({
        code: 'W_REPEATED_LINE',
        message: `${repeat} It was written as sent; delete the duplicate if you did not mean it.`,
      })
    }
  }
}
