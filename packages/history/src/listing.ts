// What a snapshot knows of one folder. It is stored and compared as it lies, in flat arrays, so that a process that has
// just started can check 100,000 files without making an object for each.
import type { Stats } from 'node:fs'
import { type FileSide, isSettled } from '@hashline/core'
import type { SnapshotPart } from '@hashline/store'
import { PERMISSION_BITS, typeOf } from './disk.ts'

export interface ListedEntry {
  type: FileSide['type']
  /** Ignored, or otherwise not part of the project. Only its name and identity are known. */
  isLeftOut: boolean
  mode: number
  size: number
  inode: number
  bornAt: number
  modifiedAt: number
  changedAt: number
  /** It changed within the clock's tick of being read, so it could change again and keep its timestamps. */
  isRacy: boolean
  hash?: string
}

/** The entry of the folder itself, which is always the first. */
export const SELF = '.'

// The stored shape. Changing it takes a new store format.
const TYPES = ['file', 'link', 'folder'] as const
const [FLAGS, MODE, SIZE, INODE, BORN_AT, MODIFIED_AT, CHANGED_AT, COLUMNS] = [0, 1, 2, 3, 4, 5, 6, 7]
const [TYPE_BITS, LEFT_OUT, RACY, HASHED] = [3, 4, 8, 16]
const HASH_BYTES = 32

/** Call it before reading the file. */
export const entryOf = (stats: Stats, isLeftOut = false): ListedEntry => ({
  type: typeOf(stats) ?? 'file',
  isLeftOut,
  mode: stats.mode & PERMISSION_BITS,
  size: stats.size,
  inode: stats.ino,
  bornAt: stats.birthtimeMs,
  modifiedAt: stats.mtimeMs,
  changedAt: stats.ctimeMs,
  isRacy: !isLeftOut && !isSettled(stats.ctimeMs),
})

export function sideOf(path: string, { type, mode, hash, size }: ListedEntry): FileSide {
  if (type === 'folder') return { path, type, mode }
  return { path, type, ...(type === 'file' && { mode }), ...(hash && { hash }), size }
}

/** Whether both are one file, under whatever names. An inode alone is soon given to another. */
export const identityOf = ({ inode, bornAt, type }: ListedEntry): string => `${type} ${inode} ${bornAt}`

export class Listing {
  readonly part: SnapshotPart
  readonly #numbers: Float64Array
  #names: string[] | undefined
  #indexes: Map<string, number> | undefined

  constructor(part: SnapshotPart) {
    const { data, hashes } = part
    const length = (hashes.length / HASH_BYTES) * COLUMNS
    this.part = part
    this.#numbers = new Float64Array(data.buffer, data.byteOffset, length)
  }

  get names(): string[] {
    return (this.#names ??= this.readNames())
  }

  /** The same, without keeping them in memory. */
  readNames(): string[] {
    const { buffer, byteOffset, length } = this.part.data
    const start = this.#numbers.byteLength
    return start ? Buffer.from(buffer, byteOffset, length).toString('utf8', start).split('\0') : []
  }

  static of(entries: ReadonlyMap<string, ListedEntry>): Listing {
    const names = Buffer.from([...entries.keys()].join('\0'))
    const data = new Uint8Array(8 * COLUMNS * entries.size + names.length)
    const numbers = new Float64Array(data.buffer, 0, COLUMNS * entries.size)
    const hashes = Buffer.alloc(HASH_BYTES * entries.size)
    let index = 0
    for (const {
      type,
      isLeftOut,
      isRacy,
      hash,
      mode,
      size,
      inode,
      bornAt,
      modifiedAt,
      changedAt,
    } of entries.values()) {
      const flags = TYPES.indexOf(type) | (isLeftOut ? LEFT_OUT : 0) | (isRacy ? RACY : 0) | (hash ? HASHED : 0)
      numbers.set([flags, mode, size, inode, bornAt, modifiedAt, changedAt], COLUMNS * index)
      if (hash) hashes.write(hash, HASH_BYTES * index, 'hex')
      index++
    }
    data.set(names, numbers.byteLength)
    return new Listing({ data, hashes })
  }

  /** The size of each file and link that is covered, and not larger than `maxBytes`, by its index. */
  *keptSizes(maxBytes: number): Generator<[index: number, size: number]> {
    for (let index = 0; index < this.#numbers.length / COLUMNS; index++) {
      const size = this.#numbers[COLUMNS * index + SIZE]!
      if (this.isKeptAt(index) && size <= maxBytes) yield [index, size]
    }
  }

  isReadAt(index: number): boolean {
    return Boolean(this.#numbers[COLUMNS * index + FLAGS]! & HASHED)
  }

  /** Fills in what reading a file gave. A listing is not changed once it is stored. */
  setRead(index: number, hash: string, size: number): void {
    this.part.hashes.set(Buffer.from(hash, 'hex'), HASH_BYTES * index)
    this.#numbers[COLUMNS * index + FLAGS]! |= HASHED
    this.#numbers[COLUMNS * index + SIZE] = size
  }

  equals({ part }: Listing): boolean {
    return !Buffer.compare(part.data, this.part.data) && !Buffer.compare(part.hashes, this.part.hashes)
  }

  typeAt(index: number): ListedEntry['type'] {
    return TYPES[this.#numbers[COLUMNS * index + FLAGS]! & TYPE_BITS]!
  }

  /** Whether it is a file or a link that the snapshot covers. */
  isKeptAt(index: number): boolean {
    return !(this.#numbers[COLUMNS * index + FLAGS]! & LEFT_OUT) && this.typeAt(index) !== 'folder'
  }

  /** What the walk said of it. It says nothing of a covered folder, which has a listing of its own, or of `.git`. */
  verdictAt(index: number): 'kept' | 'ignored' | undefined {
    return this.isKeptAt(index) ? 'kept' : this.#numbers[COLUMNS * index + CHANGED_AT] ? 'ignored' : undefined
  }

  /** Whether it certainly has not changed. */
  isCurrentAt(index: number, stats: Stats | undefined): boolean {
    const numbers = this.#numbers
    const at = COLUMNS * index
    return (
      stats !== undefined &&
      numbers[at + CHANGED_AT] === stats.ctimeMs &&
      numbers[at + MODIFIED_AT] === stats.mtimeMs &&
      numbers[at + SIZE] === stats.size &&
      numbers[at + INODE] === stats.ino &&
      numbers[at + MODE] === (stats.mode & PERMISSION_BITS) &&
      !(numbers[at + FLAGS]! & RACY)
    )
  }

  entryAt(index: number): ListedEntry {
    const number = (column: number) => this.#numbers[COLUMNS * index + column]!
    const { buffer, byteOffset } = this.part.hashes
    return {
      type: this.typeAt(index),
      isLeftOut: Boolean(number(FLAGS) & LEFT_OUT),
      mode: number(MODE),
      size: number(SIZE),
      inode: number(INODE),
      bornAt: number(BORN_AT),
      modifiedAt: number(MODIFIED_AT),
      changedAt: number(CHANGED_AT),
      isRacy: Boolean(number(FLAGS) & RACY),
      hash:
        number(FLAGS) & HASHED
          ? Buffer.from(buffer, byteOffset + HASH_BYTES * index, HASH_BYTES).toString('hex')
          : undefined,
    }
  }

  indexOf(name: string): number | undefined {
    this.#indexes ??= new Map(this.names.map((name, index) => [name, index]))
    return this.#indexes.get(name)
  }

  get(name: string): ListedEntry | undefined {
    const index = this.indexOf(name)
    return index === undefined ? undefined : this.entryAt(index)
  }
}
