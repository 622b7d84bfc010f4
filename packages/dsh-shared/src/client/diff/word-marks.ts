import { diffArrays } from 'diff'
import type { Range } from '../right-to-left.ts'
import type { Emphasis } from '../visible-text.tsx'

/** Chinese and Japanese have no spaces between words, so each such character is a token. */
const TOKEN = /[ \t]+|(?:(?![\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}])[\p{L}\p{N}\p{M}_])+|./gsu
/** How far down the added lines a removed line's counterpart is looked for. */
const LOOKAHEAD = 12
/** After this many lines in a row with none, the hunk is a rewrite, and the search is not worth its time. */
const MAX_MISSES = 200
const MAX_MARKED_LINES = 5000
export const MIN_LIKENESS = 0.45
const MAX_DIFFERING_TOKENS = 200
/** In a longer word, such as a hash, only the differing middle is marked. */
const LONG_WORD = 32

export interface HunkMarks {
  /** By the index of the line. */
  removed: (Emphasis[] | undefined)[]
  added: (Emphasis[] | undefined)[]
}

/** What differs between each removed line and the added line that took its place. */
export function markWords(removed: readonly string[], added: readonly string[]): HunkMarks {
  const marks: HunkMarks = { removed: [], added: [] }
  let [next, misses] = [0, 0]
  for (const [index, line] of removed.slice(0, MAX_MARKED_LINES).entries()) {
    if (misses > MAX_MISSES) break
    const surplus = added.length - next - (removed.length - index)
    const partner = findPartner(line, added.slice(next, next + LOOKAHEAD), surplus === 0)
    misses = partner < 0 ? misses + 1 : 0
    if (partner < 0) continue
    next += partner
    ;[marks.removed[index], marks.added[next]] = markPair(line, added[next]!)
    next++
  }
  return marks
}

function findPartner(line: string, candidates: string[], prefersFirst: boolean): number {
  if (prefersFirst && likeness(line, candidates[0]!) >= MIN_LIKENESS) return 0
  // A blank line is like every other, and would skip the lines between.
  if (!line.trim()) return -1
  const scores = candidates.map((candidate) => likeness(line, candidate))
  const best = Math.max(...scores)
  return best >= MIN_LIKENESS ? scores.indexOf(best) : -1
}

/** From 0 to 1: the share of the two lines that is common to them, in words or at their ends. */
export function likeness(first: string, second: string): number {
  const [a, b] = [first.trim(), second.trim()]
  if (a === b) return 1
  const [head, tail] = commonEnds(a, b)
  const byEnds = (2 * (head + tail)) / (a.length + b.length)
  if (byEnds > 0.8) return byEnds
  const [tokens, others] = [new Set(tokensOf(a)), new Set(tokensOf(b))]
  const weight = (set: Iterable<string>) => Array.from(set).join('').replaceAll(' ', '').length
  const common = [...tokens].filter((token) => others.has(token))
  return Math.max(byEnds, (2 * weight(common)) / (weight(tokens) + weight(others)))
}

const tokensOf = (line: string): string[] => line.match(TOKEN) ?? []

function commonEnds(a: ArrayLike<string>, b: ArrayLike<string>): [head: number, tail: number] {
  const shorter = Math.min(a.length, b.length)
  let [head, tail] = [0, 0]
  while (head < shorter && a[head] === b[head]) head++
  while (head + tail < shorter && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++
  return [head, tail]
}

function markPair(before: string, after: string): [Emphasis[], Emphasis[]] {
  const changes = differences(tokensOf(before), tokensOf(after)).map(([old, fresh]): [Range, Range] => {
    const [a, b] = [before.slice(...old), after.slice(...fresh)]
    if (![a, b].every((text) => text.length > LONG_WORD && /^\w+$/.test(text))) return [old, fresh]
    const [head, tail] = commonEnds(a, b)
    return [
      [old[0] + head, old[1] - tail],
      [fresh[0] + head, fresh[1] - tail],
    ]
  })
  const marksOn = (line: string, side: 0 | 1) => changes.flatMap((change) => marksOf(line, change[side]))
  return [marksOn(before, 0), marksOn(after, 1)]
}

/** The ranges of characters, on each side, in which two lists of tokens differ. */
function differences(before: string[], after: string[]): [Range, Range][] {
  const [head, tail] = commonEnds(before, after)
  const [old, fresh] = [before.slice(head, before.length - tail), after.slice(head, after.length - tail)]
  const parts = diffArrays(old, fresh, { maxEditLength: MAX_DIFFERING_TOKENS }) ?? [
    { value: old, removed: true, added: false },
    { value: fresh, removed: false, added: true },
  ]
  const changes: [Range, Range][] = []
  let oldAt = before.slice(0, head).join('').length
  let newAt = oldAt
  let open: [Range, Range] | undefined
  for (const { value, added, removed } of parts) {
    const text = value.join('')
    if (added || removed) {
      if (!open)
        changes.push(
          (open = [
            [oldAt, oldAt],
            [newAt, newAt],
          ]),
        )
      open[0][1] = oldAt += removed ? text.length : 0
      open[1][1] = newAt += added ? text.length : 0
    } else {
      // One space between two changed words is no reason for two marks.
      if (text !== ' ') open = undefined
      oldAt += text.length
      newAt += text.length
    }
  }
  return changes
}

/** White space is drawn where it is the whole change, and at either end of the line. */
function marksOf(line: string, [start, end]: Range): Emphasis[] {
  const text = line.slice(start, end)
  const lead = /^[ \t]*/.exec(text)![0].length
  const from = start === 0 || lead === text.length ? start + lead : start
  const to = end === line.length && from < end ? end - /(?<![ \t])[ \t]*$/.exec(text)![0].length : end
  const marks: Emphasis[] = [
    { range: [start, from], style: 'changed-blank' },
    { range: [from, to], style: 'word' },
    { range: [to, end], style: 'changed-blank' },
  ]
  return marks.filter(({ range }) => range[0] < range[1])
}
