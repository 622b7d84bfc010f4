import { firstIndex, type Span } from '../text/change.ts'

/** Lines are 0-based. The span takes in the comments and decorators above. */
export interface Definition extends Span {
  /** The line that names it. */
  head: number
  /** `loose` is a run of imports or other short statements: it fills a row of the outline, but encloses nothing. */
  kind: 'function' | 'container' | 'loose'
  children: Definition[]
}

/** A definition of more lines than this is shown in part, so the outline also lists what is defined inside it. */
export const MAX_BLOCK_LINES = 60

export const isLong = ({ head, end }: { head: number; end: number }): boolean => end - head > MAX_BLOCK_LINES

const MIN_RUN_LINES = 25
const MAX_RUNS = 100

/**
 * Whether short statements that share a row from line `start` may take in the next. A long run ends at a gap or a
 * comment, or at twice the length, so that its rows are signposts. In a huge file they lie further apart.
 */
export function runGoesOn(start: number, last: Span, next: Definition, lineCount: number): boolean {
  const isBreak = next.head > last.end
  return last.end - start < Math.max(MIN_RUN_LINES, lineCount / MAX_RUNS) * (isBreak ? 1 : 2)
}

/** The innermost definition round a line. */
export function definitionAt(definitions: readonly Definition[], line: number): Definition | undefined {
  const found = definitions[firstIndex(definitions.length, (index) => definitions[index]!.end > line)]
  if (!found || found.start > line || found.kind === 'loose') return undefined
  return definitionAt(found.children, line) ?? found
}

/** The top-level definitions and their members, in order. */
export const outlineOf = (definitions: readonly Definition[]): Definition[] =>
  definitions.flatMap((definition) =>
    definition.kind === 'function' && !isLong(definition)
      ? definition
      : [definition, ...outlineOf(definition.children)],
  )
