import type { Text } from '../text/text.ts'
import { applyInline, comparePoints, type InlineEdit, type Point } from './inline.ts'
import type { Origin, Splice } from './splice.ts'

// How the edits of one call fit together in one file.

/** What an edit does at one place. */
export type EditPart = Splice | InlineEdit

export const isInline = (part: EditPart): part is InlineEdit => 'from' in part

export const boundsOf = (part: EditPart): { from: Point; to: Point } =>
  isInline(part) ? part : { from: { line: part.start, column: 0 }, to: { line: part.end, column: 0 } }

/** Of insertions at one place, those after the line above come first, then in the order sent. */
export function inFileOrder(a: EditPart, b: EditPart): number {
  const [first, second] = [boundsOf(a), boundsOf(b)]
  const rank = (part: EditPart) => (isInline(part) ? part.start + 1 : part.model)
  return (
    comparePoints(first.from, second.from) ||
    comparePoints(first.to, second.to) ||
    rank(a) - rank(b) ||
    a.origins[0]!.edit - b.origins[0]!.edit
  )
}

/** Whether `b` deletes or joins lines on which `a` adds indentation, which would be left astray. */
const strandsIndent = (a: InlineEdit, b: InlineEdit): boolean =>
  a.origins[0]!.form === 'indent' && b.to.line > b.from.line && !b.text.endsWith('\n')

const canShareLine = (a: EditPart, b: EditPart): boolean =>
  isInline(a) && isInline(b) && comparePoints(a.to, b.from) <= 0 && !strandsIndent(a, b) && !strandsIndent(b, a)

/** Pairs of edits that clash. They may share a line only if both change a part of it, and different parts. */
export function* overlaps(sorted: readonly EditPart[]): Generator<[Origin, Origin]> {
  for (const [position, a] of sorted.entries()) {
    for (let next = position + 1; next < sorted.length && sorted[next]!.start < a.end; next++) {
      const b = sorted[next]!
      if (!canShareLine(a, b)) yield [a.origins[0]!, b.origins[0]!]
    }
  }
}

export const areApart = (sorted: readonly EditPart[]): boolean => overlaps(sorted).next().done === true

export function toSplices(text: Text, sorted: readonly EditPart[]): Splice[] {
  const groups: { start: number; end: number; parts: EditPart[] }[] = []
  for (const part of sorted) {
    const group = groups.at(-1)
    if (group && part.start < group.end) {
      group.end = Math.max(group.end, part.end)
      group.parts.push(part)
    } else groups.push({ start: part.start, end: part.end, parts: [part] })
  }
  return groups.map(({ parts, ...lines }) =>
    isInline(parts[0]!) ? applyInline(text, lines, parts.filter(isInline)) : parts[0]!,
  )
}
