import { markerLeft, mayHoldConflict } from './conflicts.ts'
import { languageOf, plainPath } from './file-names.ts'
import { editOf } from './lines.ts'
import { ParserRunner } from './runner.ts'
import type { Hunk, SyntaxReport } from './types.ts'

export interface SyntaxCheckerOptions {
  /** A larger file is not checked. Default 2 MiB. */
  maxBytes?: number
  /** The longest that `check` takes, with any wait for earlier checks. Default 5,000. */
  timeoutMs?: number
}

export interface SyntaxChecker {
  readonly maxBytes: number
  /**
   * Finds the syntax errors that a file gains in an edit, or the first that it still has. `before` is undefined for a new file.
   *
   * Never rejects. Gives `undefined` if there is nothing to say: the language is unknown, the file is too large, the
   * parser failed or ran out of time, or its complaints about the file as it was may be its own mistake.
   */
  check(
    path: string,
    before: Uint8Array | undefined,
    after: Uint8Array,
    hunks: readonly Hunk[],
  ): Promise<SyntaxReport | undefined>
  /** Frees the parsers now. They never keep a process alive, and a later check loads them again. */
  close(): Promise<void>
}

/** Loads nothing until the first check, and then only that language's parser. */
export function createSyntaxChecker({
  maxBytes = 2 * 1024 * 1024,
  timeoutMs = 5000,
}: SyntaxCheckerOptions = {}): SyntaxChecker {
  const runner = new ParserRunner(timeoutMs)
  return {
    maxBytes,
    async check(givenPath, before, after, givenHunks) {
      const path = plainPath(givenPath)
      if (Math.max(after.length, before?.length ?? 0) > maxBytes) return undefined
      // A caller's hunks may carry more, which need not be copied to the worker.
      const hunks = givenHunks.map(({ start, end, newStart, newEnd }) => ({ start, end, newStart, newEnd }))
      const marker = before && mayHoldConflict(before) ? markerLeft(path, editOf({ before, after, hunks })) : undefined
      if (marker && !marker.isOld) return { errors: [marker] }

      const language = languageOf(path, after)
      const report = language && (await runner.run({ language, path, before, after, hunks }))
      // If a parser passes the file, its markers are in a string.
      const hasOwnNews = report && !report.errors[0]?.isOld
      return marker && !hasOwnNews ? { errors: [marker] } : report
    },
    close: () => runner.stop(),
  }
}
