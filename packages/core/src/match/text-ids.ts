import { commonLength } from '../text/bytes.ts'
import type { FlatText } from '../text/text.ts'

/** Two versions of a file as one id a line. Lines have the same id only if their bytes are the same. */
export interface TextIds {
  before: Int32Array
  after: Int32Array
}

/** A text's id is the number of the first line that has it, counting the new lines on from the old. */
export function assignTextIds(oldText: FlatText, newText: FlatText): TextIds {
  const before = new Int32Array(oldText.starts.length)
  const after = new Int32Array(newText.starts.length)

  // An open-addressed table of each id, plus 1. A Map of strings would copy the file and cap its lines.
  const table = new Int32Array(2 ** Math.ceil(Math.log2((before.length + after.length) * 1.25)))
  const mask = table.length - 1
  function idOf(text: FlatText, line: number, ifNew: number): number {
    for (let slot = hashLine(text, line) & mask; ; slot = (slot + 1) & mask) {
      const id = table[slot]! - 1
      if (id < 0) return (table[slot] = ifNew + 1) - 1
      const isOld = id < before.length
      if (isSameLine(isOld ? oldText : newText, isOld ? id : id - before.length, text, line)) return id
    }
  }

  for (let line = 0; line < before.length; line++) before[line] = idOf(oldText, line, line)
  // Most new lines are the old line that follows the last one found, and need no hash.
  for (let line = 0, guess = 0; line < after.length; line++) {
    if (guess < before.length && isSameLine(oldText, guess, newText, line)) after[line] = before[guess++]!
    else guess = (after[line] = idOf(newText, line, before.length + line)) + 1
  }
  return { before, after }
}

function isSameLine(a: FlatText, lineOfA: number, b: FlatText, lineOfB: number): boolean {
  const startOfA = a.starts[lineOfA]!
  const startOfB = b.starts[lineOfB]!
  const length = a.ends[lineOfA]! - startOfA
  return length === b.ends[lineOfB]! - startOfB && commonLength(a.view, startOfA, b.view, startOfB, length) === length
}

/** Only a bucket is needed here, and xxhashjs is too slow for whole files. */
function hashLine({ view, starts, ends }: FlatText, line: number): number {
  const end = ends[line]!
  let at = starts[line]!
  let hash = end - at
  for (; at + 4 <= end; at += 4) hash = mix(hash, view.getInt32(at, true))
  for (; at < end; at++) hash = mix(hash, view.getUint8(at))
  return hash
}

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1)
  return product ^ (product >>> 15)
}
