import { viewOf } from './bytes.ts'

/** Small enough to copy for an edit, and large enough that a file has few. */
const BLOCK_BYTES = 16 * 1024

/** Some whole lines of a file. They are counted at once, but indexed only when one of them is needed. */
export class LineBlock {
  readonly bytes: Uint8Array
  readonly breakCount: number
  readonly #terminator: number
  #breaks: Uint32Array | undefined
  #isUtf8: boolean | undefined

  constructor(bytes: Uint8Array, terminator: number) {
    this.bytes = bytes
    this.breakCount = countByte(bytes, terminator)
    this.#terminator = terminator
  }

  /** The offset just past each line ending. */
  get breaks(): Uint32Array {
    return (this.#breaks ??= findBreaks(this.bytes, this.#terminator, this.breakCount))
  }

  get isUtf8(): boolean {
    return (this.#isUtf8 ??= isValidUtf8(this.bytes))
  }
}

/** Cuts at line ends, without copying. No bytes give no blocks. */
export function splitIntoBlocks(bytes: Uint8Array, terminator: number): LineBlock[] {
  const blocks: LineBlock[] = []
  for (let start = 0; start < bytes.length;) {
    // The last takes up to twice the size, or each edit that grows a full block would chip a tiny one off it.
    const isLast = bytes.length - start < 2 * BLOCK_BYTES
    const end = (isLast ? 0 : bytes.indexOf(terminator, start + BLOCK_BYTES) + 1) || bytes.length
    blocks.push(new LineBlock(bytes.subarray(start, end), terminator))
    start = end
  }
  return blocks
}

/** A 1 in each byte of the word that is zero. */
const zeroBytes = (word: number): number => (~(((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word) >>> 7) & 0x01010101

/** Sixteen bytes at a time and with no branch, which is three times as fast as finding each. */
function countByte(bytes: Uint8Array, byte: number): number {
  const view = viewOf(bytes)
  const pattern = byte * 0x01010101
  const matchesAt = (offset: number) => zeroBytes(view.getInt32(offset, true) ^ pattern)
  let count = 0
  let at = 0
  for (const last = bytes.length - 16; at <= last; at += 16) {
    // The product sums the four bytes in its top one.
    count += Math.imul(matchesAt(at) + matchesAt(at + 4) + matchesAt(at + 8) + matchesAt(at + 12), 0x01010101) >>> 24
  }
  for (; at < bytes.length; at++) if (bytes[at] === byte) count++
  return count
}

function findBreaks(bytes: Uint8Array, terminator: number, count: number): Uint32Array {
  const breaks = new Uint32Array(count)
  for (let index = 0, next = 0; index < count; index++) breaks[index] = next = bytes.indexOf(terminator, next) + 1
  return breaks
}

function isValidUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes)
    return true
  } catch {
    return false
  }
}
