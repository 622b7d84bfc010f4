// What a change to a file comes to, wherever in the file it lies and however it is laid out.

import { diffLines } from '@hashline/core/diff'
import type { PreviewedFile } from './preview/previewed-file.ts'

/** Bounds the work of a diff. Past it, everything between the first and the last change is one hunk. */
const MAX_EDIT_LENGTH = 1000

const COMMENT = /(?:^|[\s;])(?:\/\/|\/\*|#(?![a-z])|-- |<!--).*/
/** A number, a Chinese character, a name or an operator. */
const WORD = /\d[\w.]*|\p{Script=Han}|[[\p{L}\p{N}_]--\p{Script=Han}]+|[^\s.;,'"`\(\)\[\]\{\}。，；]/gv

/** For each hunk, what it removes and adds, led by `-` or `+`. */
export interface Gist {
  /** Its lines, without their spacing. */
  lines: string[][]
  /** The words that it brings in, or else takes out. Case, punctuation and comments do not count. */
  words: string[][]
}

export function gistOf({ before, after }: Pick<PreviewedFile, 'before' | 'after'>): Gist {
  const hunksAs = (plain: (line: string) => string) =>
    diffLines(linesOf(before, plain), linesOf(after, plain), () => MAX_EDIT_LENGTH)
  const lines = hunksAs(withoutSpacing).map(signedLines)
  // A change of spacing alone, or of an empty file, has no hunk.
  return { lines: lines.length ? lines : [['no line']], words: hunksAs(asWords).map(signedWords) }
}

/** Whether either change holds a hunk of the other, since a hunk can come back with more or in pieces. */
export const overlaps = (one: Gist, other: Gist): boolean =>
  (['lines', 'words'] as const).some((by) => hasHunkOf(one[by], other[by]) || hasHunkOf(other[by], one[by]))

function hasHunkOf(change: string[][], other: string[][]): boolean {
  const parts = new Set(change.flat())
  return other.some((hunk) => hunk.every((part) => parts.has(part)))
}

interface Hunk {
  removed: readonly string[]
  added: readonly string[]
}

const signed = (sign: string, parts: readonly string[]) => parts.map((part) => sign + part)

const signedLines = ({ removed, added }: Hunk) => [...signed('-', removed), ...signed('+', added)]

function signedWords(hunk: Hunk): string[] {
  const brought = signed('+', wordsBeyond(hunk.added, hunk.removed))
  const words = brought.length ? brought : signed('-', wordsBeyond(hunk.removed, hunk.added))
  // It may only change their order.
  return words.length ? words : signedLines(hunk)
}

/** Those that `lines` has more often than `others`. */
function wordsBeyond(lines: readonly string[], others: readonly string[]): string[] {
  const surplus = new Map<string, number>()
  const count = (line: string, by: number) => {
    for (const word of line.split(' ')) surplus.set(word, (surplus.get(word) ?? 0) + by)
  }
  for (const line of lines) count(line, 1)
  for (const line of others) count(line, -1)
  return [...surplus].flatMap(([word, more]) => (more > 0 ? word : []))
}

const linesOf = (text: string | null | undefined, plain: (line: string) => string) =>
  (text ?? '')
    .split(/\r\n?|\n/)
    .map(plain)
    .filter(Boolean)

const withoutSpacing = (line: string) => line.replaceAll(/\s+/g, '')

const asWords = (line: string) => (line.toLowerCase().replace(COMMENT, '').match(WORD) ?? []).map(plainNumber).join(' ')

/** `5_00`, `500.0` and `5e2` are all 500. */
function plainNumber(word: string): string {
  const value = /^\d/.test(word) ? Number(word.replaceAll('_', '')) : NaN
  return Number.isNaN(value) ? word : String(value)
}
