import { diffLines } from '@hashline/core/diff'
import type { CallFacts } from './call-facts.ts'
import type { PreviewedFile } from './preview/previewed-file.ts'

/** Bounds the work of a diff. Past it, everything between the first and the last change is one hunk. */
const MAX_EDIT_LENGTH = 1000

/** A change without its place in the file, or its spacing: for each hunk, its lines, led by `-` or `+`. */
type Hunks = string[][]

/** The calls that the person rejected in one conversation. It errs toward a repeat, which costs one more panel. */
export class Rejections {
  readonly #fingerprints = new Set<string | undefined>()
  readonly #changes: [realPath: string, Hunks][] = []
  #hasUnknownChange = false

  add({ fingerprint, files }: CallFacts): void {
    this.#fingerprints.add(fingerprint)
    this.#hasUnknownChange ||= !files
    for (const file of files ?? []) this.#changes.push([realPathOf(file), hunksOf(file)])
  }

  /** True unless the call is known to repeat none of them, and no part of one, by whatever tool. */
  mayRepeat({ fingerprint, files }: CallFacts): boolean {
    if (fingerprint === undefined || !files || this.#fingerprints.has(fingerprint)) return true
    return files.some((file) => {
      if (this.#hasUnknownChange) return true
      const earlier = this.#changes.filter(([path]) => path === realPathOf(file))
      const hunks = earlier.length ? hunksOf(file) : []
      // Both ways, since a hunk can come back with a neighbour or in pieces.
      return earlier.some(([, rejected]) => hasHunkOf(hunks, rejected) || hasHunkOf(rejected, hunks))
    })
  }
}

const realPathOf = ({ path, linksTo }: PreviewedFile) => linksTo ?? path

function hasHunkOf(change: Hunks, other: Hunks): boolean {
  const lines = new Set(change.flat())
  return other.some((hunk) => hunk.every((line) => lines.has(line)))
}

function hunksOf({ before, after }: PreviewedFile): Hunks {
  const hunks = diffLines(linesOf(before), linesOf(after), () => MAX_EDIT_LENGTH).map(({ removed, added }) => [
    ...removed.map((line) => `-${line}`),
    ...added.map((line) => `+${line}`),
  ])
  // A change of spacing alone, or of an empty file.
  return hunks.length ? hunks : [['no line']]
}

const linesOf = (text: string | null | undefined) =>
  (text ?? '')
    .split(/\r\n?|\n/)
    .map((line) => line.replaceAll(/\s+/g, ''))
    .filter(Boolean)
