import { LineBlock, splitIntoBlocks } from './block.ts'
import { concat, decodeUtf8, type Patch, patchPieces, startsWith, viewOf } from './bytes.ts'
import { firstIndex, type Span } from './change.ts'

const LF = 0x0a
const CR = 0x0d
const UTF8_BOM = [0xef, 0xbb, 0xbf]

/** Lines laid out for work on each of them. A line's ending is not within its bounds. */
export interface FlatText {
  /** Where `bytes` lie in the file. */
  offset: number
  bytes: Uint8Array
  view: DataView
  starts: Uint32Array
  ends: Uint32Array
}

/**
 * A file's bytes, addressed by 0-based line. Immutable: an edit makes a new one, which shares the blocks that it left.
 * LF and CRLF end lines; a lone CR does only in a file with no LF. An empty file has one blank line.
 */
export class Text {
  readonly size: number
  readonly lineCount: number
  /** The bytes, cut at line ends. */
  readonly pieces: readonly Uint8Array[]
  readonly #blocks: readonly LineBlock[]
  /** For each block, the bytes and the lines before it. */
  readonly #offsets: number[] = []
  readonly #firstLines: number[] = []
  readonly #terminator: number
  readonly #bomLength: number
  readonly #whole: Uint8Array | undefined

  private constructor(blocks: readonly LineBlock[], terminator: number, whole?: Uint8Array) {
    this.#blocks = blocks.length ? blocks : [new LineBlock(new Uint8Array(), terminator)]
    this.#terminator = terminator
    this.#whole = whole
    this.pieces = this.#blocks.map(({ bytes }) => bytes)
    this.#bomLength = startsWith(this.pieces[0]!, UTF8_BOM) ? UTF8_BOM.length : 0
    let size = 0
    let breaks = 0
    for (const { bytes, breakCount } of this.#blocks) {
      this.#offsets.push(size)
      this.#firstLines.push(breaks)
      size += bytes.length
      breaks += breakCount
    }
    this.size = size
    this.lineCount = breaks + (this.pieces.at(-1)!.at(-1) === terminator ? 0 : 1)
  }

  static of(bytes: Uint8Array): Text {
    const terminator = bytes.includes(LF) ? LF : CR
    // A plain view, because a host's subclass may give `slice` and `toJSON` other meanings.
    const whole = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length)
    return new Text(splitIntoBlocks(whole, terminator), terminator, whole)
  }

  get isEmpty(): boolean {
    return this.size === this.#bomLength
  }

  get isUtf8(): boolean {
    return this.#blocks.every((block) => block.isUtf8)
  }

  /** The offset of a line's first byte; the file's length for `lineCount`. */
  start(line: number): number {
    if (line >= this.lineCount) return this.size
    const index = this.#blockOf(line)
    return this.#offsets[index]! + this.#startIn(index, line)
  }

  /** The offset where a line's ending begins. */
  end(line: number): number {
    const index = this.#blockOf(line)
    return this.#offsets[index]! + this.#endIn(index, line)
  }

  lineBytes(line: number): Uint8Array {
    if (line >= this.lineCount) return new Uint8Array()
    const index = this.#blockOf(line)
    return this.pieces[index]!.subarray(this.#startIn(index, line), this.#endIn(index, line))
  }

  line(line: number): string {
    return decodeUtf8(this.lineBytes(line))
  }

  lines(start: number, end: number): string[] {
    return Array.from({ length: end - start }, (_, index) => this.line(start + index))
  }

  /** Empty for a last line that has no ending. */
  ending(line: number): string {
    const length = this.start(line + 1) - this.end(line)
    return length === 1 ? String.fromCharCode(this.#terminator) : length === 2 ? '\r\n' : ''
  }

  /** The bytes between two offsets, or all of them. Copied only if they do not lie in one array. */
  bytes(start = 0, end = this.size): Uint8Array {
    if (this.#whole) return this.#whole.subarray(start, end)
    const parts: Uint8Array[] = []
    for (let index = lastAtMost(this.#offsets, start); (this.#offsets[index] ?? end) < end; index++) {
      const offset = this.#offsets[index]!
      parts.push(this.pieces[index]!.subarray(Math.max(0, start - offset), end - offset))
    }
    return parts.length === 1 ? parts[0]! : concat(parts)
  }

  /** Lines `first` up to `end`. It indexes no block on the way, since an index would outlive the work. */
  flatten(first = 0, end = this.lineCount): FlatText {
    const offset = first && this.start(first)
    const bytes = this.bytes(offset, this.start(end))
    const starts = new Uint32Array(end - first)
    const ends = new Uint32Array(end - first)
    for (let line = 0, next = first ? 0 : this.#bomLength; line < starts.length; line++) {
      starts[line] = next
      next = bytes.indexOf(this.#terminator, next) + 1
      ends[line] = next ? next - (this.#terminator === LF && bytes[next - 2] === CR ? 2 : 1) : bytes.length
    }
    return { offset, bytes, view: viewOf(bytes), starts, ends }
  }

  /** Copies and scans only the blocks that the patches touch. */
  patched(patches: readonly Patch[]): Text {
    const { pieces } = patchPieces(this.pieces, patches)
    const blocks: LineBlock[] = []
    const untouched = new Map(this.#blocks.map((block) => [block.bytes, block]))
    let loose: Uint8Array[] = []
    const gatherLoose = () => {
      if (loose.length) blocks.push(...splitIntoBlocks(concat(loose), LF))
      loose = []
    }
    for (const piece of pieces) {
      const block = untouched.get(piece)
      // A block stands alone only if it still starts and ends a line.
      if (block && piece.at(-1) === LF && (!loose.length || loose.at(-1)!.at(-1) === LF)) {
        gatherLoose()
        blocks.push(block)
      } else if (piece.length) loose.push(piece)
    }
    gatherLoose()
    // With no LF left, lone CRs end the lines.
    return blocks[0]?.breakCount ? new Text(blocks, LF) : Text.of(concat(pieces))
  }

  #blockOf(line: number): number {
    return lastAtMost(this.#firstLines, line)
  }

  #startIn(index: number, line: number): number {
    const within = line - this.#firstLines[index]!
    return within > 0 ? this.#blocks[index]!.breaks[within - 1]! : index === 0 ? this.#bomLength : 0
  }

  #endIn(index: number, line: number): number {
    const { bytes, breaks } = this.#blocks[index]!
    const next = breaks[line - this.#firstLines[index]!]
    if (next === undefined) return bytes.length
    return this.#terminator === LF && bytes[next - 2] === CR ? next - 2 : next - 1
  }
}

export const withLf = (text: string): string => text.replaceAll('\r\n', '\n')

/** Every line ends with LF, also a last one that has no ending in the file. */
export function joinLines(text: Text, { start, end }: Span): string {
  const inner = decodeUtf8(text.bytes(text.start(start), text.end(end - 1)))
  return `${text.ending(start) === '\r' ? inner.replaceAll('\r', '\n') : withLf(inner)}\n`
}

const lastAtMost = (sorted: readonly number[], value: number): number =>
  firstIndex(sorted.length, (index) => sorted[index]! > value) - 1
