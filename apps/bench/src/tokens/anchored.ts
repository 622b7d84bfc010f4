import { strict as assert } from 'node:assert'
import { anchorsIn } from '../host.ts'
import type { ReplayedHunk } from './changes.ts'
import type { CallTool } from './task.ts'

/** The anchors that a model has been shown, by 0-based line. */
export type Shown = Map<number, string>

/** Takes in the rows of a result. A heading gives the number of the row under it. */
export function takeRows(shown: Shown, result: string): Shown {
  let line = 0
  for (const row of result.split('\n')) {
    const heading = /^\[?lines? (\d+)/.exec(row)
    if (heading) line = Number(heading[1]) - 1
    for (const anchor of anchorsIn(row)) shown.set(line++, anchor)
  }
  return shown
}

/** The stretches round these 0-based lines, with those that touch made one. */
export function rangesFor(lines: readonly number[], rangeOf: (line: number) => [number, number]): [number, number][] {
  const ranges: [number, number][] = []
  for (const [first, last] of lines.map((line) => rangeOf(line + 1))) {
    const previous = ranges.at(-1)
    if (previous && first <= previous[1] + 1) previous[1] = last
    else ranges.push([first, last])
  }
  return ranges
}

/** Opens the stretch of 1-based lines that `rangeOf` gives for each line that has not been shown. */
export async function openMissing(
  call: CallTool,
  path: string,
  shown: Shown,
  lines: readonly number[],
  rangeOf: (line: number) => [number, number],
): Promise<void> {
  for (let missing; (missing = lines.filter((line) => !shown.has(line))).length;) {
    const ranges = rangesFor(missing, rangeOf)
    // After a result that was cut short, the next call carries on from where it ended.
    for (const range of ranges) while (shown.has(range[0] - 1)) range[0]++
    const known = shown.size
    takeRows(shown, await call('hashline_read', { path, ranges: ranges.map((range) => range.join('-')).join() }))
    assert.ok(shown.size > known, `No new row of ${path} was shown`)
  }
}

/** The block of an outline that holds a line: its innermost definition, or the stretch between two. */
export function blocksOf(outline: string, lineCount: number): (line: number) => [number, number] {
  const spans = Array.from(outline.matchAll(/^(\d+)-(\d+) /gm), (span) => [Number(span[1]), Number(span[2]) + 1])
  const starts = [1, ...spans.flat(), lineCount + 1].sort((a, b) => a - b)
  return (line) => [starts.findLast((start) => start <= line)!, starts.find((start) => start > line)! - 1]
}

/** The shortest text that means these lines: a final newline is needed only after a blank one. */
export const asText = (lines: readonly string[]): string => lines.join('\n') + (lines.at(-1) === '' ? '\n' : '')

export function toEdit({ start, removed, added }: ReplayedHunk, shown: Shown) {
  const text = asText(added)
  if (!removed.length) return start ? { after: shown.get(start - 1), text } : { before: shown.get(0), text }
  return { from: shown.get(start), ...(removed.length > 1 && { to: shown.get(start + removed.length - 1) }), text }
}
