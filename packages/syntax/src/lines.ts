import type { EditedText, Hunk, Problem } from './types.ts'

/** How far from a change a parser may notice what the change broke, and still be pointing at it. */
const NEARBY = 2

/** Numbers lines as the editor does: a lone CR ends one only in a file with no LF. */
function decode(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes)
  return text.replaceAll(text.includes('\n') ? '\r\n' : '\r', '\n')
}

export const editOf = ({
  before,
  after,
  hunks,
}: {
  before?: Uint8Array
  after: Uint8Array
  hunks: Hunk[]
}): EditedText => ({
  before: before ? decode(before) : '',
  after: decode(after),
  hunks,
})

export function lineAt(text: string, offset: number): number {
  let line = 0
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++
  return line
}

export const lastLineOf = (text: string): number => lineAt(text, text.trimEnd().length)

export const indentOf = (line: string): number => line.search(/[^ \t]|$/)

/** The hunk that wrote one of a problem's lines, or that is at most `margin` lines from them. */
export const hunkAt = (hunks: readonly Hunk[], { line, lastLine = line }: Problem, margin = 0): Hunk | undefined =>
  hunks.find(({ newStart, newEnd }) => newStart - margin <= lastLine && line < newEnd + margin)

export const hunkNear = (hunks: readonly Hunk[], problem: Problem): Hunk | undefined =>
  hunkAt(hunks, problem) ?? hunkAt(hunks, problem, NEARBY)

/** Where a line of the old text is in the new one. One that was replaced gives the start of what replaced it. */
export function mapLine(hunks: readonly Hunk[], line: number): { line: number; survives: boolean } {
  const hunk = hunks.findLast(({ start }) => start <= line)
  if (hunk && line < hunk.end) return { line: hunk.newStart, survives: false }
  return { line: hunk ? line - hunk.end + hunk.newEnd : line, survives: true }
}

export const blankLine = (text: string, line: number): string =>
  text
    .split('\n')
    .map((content, index) => (index === line ? '' : content))
    .join('\n')
