import type { Reading } from '../structure/reading.ts'
import { findHeadings } from '../structure/sections.ts'
import { nest, TOP_LEVEL } from '../structure/statements.ts'
import { addedSpan, type Span } from '../text/change.ts'
import { type Pairing, UNPAIRED } from './pairing.ts'

/** Flags for a head. */
const BLOCK_CHANGED = 1
const SIGNATURE_CHANGED = 2
const TITLE_CHANGED = 4
const HOLDS_PIN = 8

const CONTROL = /^(if|else|elif|for|while|switch|case|match|try|with|catch|except)\b/
const CLASS = /^(?:[a-z]+ )*((?:class|interface|trait) \w+)(?= ?([(<{]|:(?!:)|extends|implements|$))/

const MAX_SIGNATURE_LINES = 30

/** Only so much of a line is compared. */
const textOf = (text: Reading, line: number) => text.written(line).slice(0, 1000)

const isListOpen = (text: Reading, line: number) => '(,'.includes(text.last(line))

/** A class is known by its name, and any other head by all that a formatter would leave of its signature. */
function nameOf(text: Reading, head: number): string {
  let name = textOf(text, head)
  const last = Math.min(head + MAX_SIGNATURE_LINES, text.lineCount - 1)
  for (let line = head; isListOpen(text, line) && line < last;) name += textOf(text, ++line)
  return CLASS.exec(name)?.[1] ?? name.replaceAll(/[\s,;]/g, '').replaceAll("'", '"')
}

export interface ScopeVerdict {
  /** The old lines that are paired with a line in another function, class or section. */
  strays: number[]
  /** Whether an old line is in a block that holds a unique line and did not change at all. */
  isIntact: (line: number) => boolean
}

/** Holds a pairing against the blocks that its lines are in. */
export function compareScopes(
  before: Reading,
  after: Reading,
  pairing: Pairing,
  uniqueMatches: Int32Array,
): ScopeVerdict {
  const { newLineOf, oldLineOf } = pairing
  const gaps = pairing.gaps()
  const [oldHeads, oldFlags] = survey(before, gaps)
  const [newHeads, newFlags] = survey(after, gaps.map(addedSpan))

  /** A head with the same text may differ in its title or, as overloads do, in its decorators or parameters. */
  function mayBeNamesake(line: number, newLine: number): boolean {
    const marks = uniqueMatches[line] === newLine ? TITLE_CHANGED : TITLE_CHANGED | SIGNATURE_CHANGED
    return ((oldFlags[line]! | newFlags[newLine]!) & marks) !== 0
  }

  function isSameHead(head: number, newHead: number): boolean {
    if (newLineOf[head] !== UNPAIRED || oldLineOf[newHead] !== UNPAIRED) {
      return newLineOf[head] === newHead && !mayBeNamesake(head, newHead)
    }
    const [old, now] = [textOf(before, head), textOf(after, newHead)]
    if (old === now) return !mayBeNamesake(head, newHead)
    // Below the two outermost levels, a condition may be rewritten.
    const isDeep = (oldHeads[oldHeads[head]!] ?? TOP_LEVEL) !== TOP_LEVEL
    return nameOf(before, head) === nameOf(after, newHead) || (isDeep && CONTROL.test(old) && CONTROL.test(now))
  }

  /** For each old head, the new head that it was last compared with plus 1, negated if their scopes differ. */
  const verdicts = new Int32Array(oldHeads.length)
  function isSameScope(head: number, newHead: number): boolean {
    if (head === TOP_LEVEL || newHead === TOP_LEVEL) return head === newHead
    if (Math.abs(verdicts[head]!) !== newHead + 1) {
      const isSame = isSameHead(head, newHead) && isSameScope(oldHeads[head]!, newHeads[newHead]!)
      verdicts[head] = isSame ? newHead + 1 : -newHead - 1
    }
    return verdicts[head]! > 0
  }

  const strays: number[] = []
  for (let line = 0; line < oldHeads.length; line++) {
    const newLine = newLineOf[line]!
    if (newLine === UNPAIRED) continue
    const block = oldHeads[line + 1] === line ? line : oldHeads[line]!
    if (mayBeNamesake(line, newLine) || !isSameScope(oldHeads[line]!, newHeads[newLine]!)) strays.push(line)
    else if (uniqueMatches[line] === newLine) flag(oldHeads, oldFlags, block, HOLDS_PIN)
  }

  function isIntact(line: number): boolean {
    let head = line
    while (head !== TOP_LEVEL && !(oldFlags[head]! & HOLDS_PIN)) head = oldHeads[head]!
    const newHead = newLineOf[head] ?? UNPAIRED
    return newHead !== UNPAIRED && !((oldFlags[head]! | newFlags[newHead]!) & BLOCK_CHANGED)
  }
  return { strays, isIntact }
}

/** Finds the heads of one side, and flags those that the gaps touch. */
function survey(text: Reading, gaps: readonly Span[]): [heads: Int32Array, flags: Uint8Array] {
  const heads = findHeads(text)
  const flags = new Uint8Array(heads.length)
  for (const { start, end } of gaps) {
    for (let line = start; line < end; line++) {
      const head = heads[line]!
      if (head === TOP_LEVEL) continue
      flag(heads, flags, head, BLOCK_CHANGED)
      if (head > line || (isListOpen(text, head) && isListOpen(text, line - 1))) flags[head]! |= SIGNATURE_CHANGED
      // A long title, as of a test, is put on the line after the call's name.
      if (head === line - 1 && text.last(head) === '(' && /^["'`].*,$/.test(textOf(text, line))) {
        flags[head]! |= TITLE_CHANGED
      }
      // The line is among a decorator's arguments.
      if (heads[head]! > head) flags[heads[head]!]! |= SIGNATURE_CHANGED
    }
  }
  return [heads, flags]
}

/** Flags a head and those around it. */
function flag(heads: Int32Array, flags: Uint8Array, head: number, bit: number): void {
  for (; head !== TOP_LEVEL && !(flags[head]! & bit); head = heads[head]!) flags[head]! |= bit
}

/** Each line's head. It is above the line, except that a decorator's is the definition below it. */
export function findHeads(text: Reading): Int32Array {
  // A title holds no sections, or a new title would cost every line its anchor.
  const headings = findHeadings(text).map(({ line, level }) => ({ line, level: Math.max(2, level) }))
  const { heads, ends } = nest(text, headings)
  for (let line = text.lineCount - 1; line >= 0; line--) {
    const first = text.first(line)
    if (!ends[line] || (first !== '@' && first !== '#') || !/^(@[\w.]+(\(|$)|#\[)/.test(text.code(line))) continue
    let next = ends[line]!
    while (next < text.lineCount && text.kind(next) !== 'code') next++
    if (!ends[next] || text.indents[next] !== text.indents[line]) continue
    heads[line] = heads[next]! > next ? heads[next]! : next
  }
  return heads
}
