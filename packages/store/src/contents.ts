// The bytes of files, each once, by SHA-256. A content counts the changes and snapshots that use it, and is swept away
// when none does.
import { hash as digest, randomBytes } from 'node:crypto'
import { applyDeltas, type Content, encodeDelta, MAX_DELTA_DEPTH } from '@hashline/core'
import { type Blobs, toBlob } from './blobs.ts'
import type { Database } from './database.ts'

/** Small files are compressed together, which is several times quicker and much smaller. Reading one unpacks them all. */
const PACK_BYTES = 256 * 1024
/** Keeps each transaction of a sweep short. */
const SWEPT_BLOBS = 64

export const sha256 = (bytes: Uint8Array): string => digest('sha256', bytes)
const binary = (hash: string) => Buffer.from(hash, 'hex')

/** One blob to be: several whole contents, or one delta. */
export interface Pack {
  blob: Uint8Array
  members: { content: Content; start: number; size: number }[]
  base?: string
}

/** How many more changes and snapshots use each hash. */
export class Uses extends Map<string, number> {
  count(hashes: Iterable<string>, step: 1 | -1): this {
    for (const hash of hashes) this.set(hash, (this.get(hash) ?? 0) + step)
    return this
  }
}

interface ContentRow {
  blob: number
  start: number
  size: number
  base: Uint8Array | null
  depth: number
}

export class Contents {
  readonly #database: Database
  readonly #blobs: Blobs
  readonly #unpacked = new Map<number, Uint8Array>()

  constructor(database: Database, blobs: Blobs) {
    this.#database = database
    this.#blobs = blobs
  }

  /** Call it in a transaction, so that no sweep moves the blobs meanwhile. `unpacked` remembers the last blob. */
  read(hash: string, unpacked = new Map<number, Uint8Array>()): Uint8Array | undefined {
    const parts: Uint8Array[] = []
    for (let row = this.#row(binary(hash)); row && parts.length <= MAX_DELTA_DEPTH; row = this.#row(row.base)) {
      const blob = unpacked.get(row.blob) ?? this.#blobs.read(row.blob)
      if (!blob) return undefined
      const part = new Uint8Array(blob.subarray(row.start, row.start + row.size))
      if (row.base) {
        parts.unshift(part)
        continue
      }
      unpacked.clear()
      unpacked.set(row.blob, blob)
      return verified(hash, part, parts)
    }
    return undefined
  }

  /** As `read`, but quicker for files that were stored together. A blob's id can be given again, so it may have to look twice. */
  readNext(hash: string): Uint8Array | undefined {
    const bytes = this.read(hash, this.#unpacked)
    if (bytes && bytes.length <= PACK_BYTES) return bytes
    this.#unpacked.clear()
    return bytes ?? this.read(hash)
  }

  /** Compresses those that the store lacks. It also lacks one that is in doubt and cannot be read back. */
  pack(contents: readonly Content[], isInDoubt?: (hash: string) => boolean): Pack[] {
    const depths = new Map<string, number | undefined>()
    const depthOf = (hash: string) => {
      if (!depths.has(hash))
        depths.set(hash, isInDoubt?.(hash) && !this.read(hash) ? undefined : this.#row(binary(hash))?.depth)
      return depths.get(hash)
    }
    const wholes: Content[] = []
    const deltas: Pack[] = []
    for (const content of contents) {
      if (depthOf(content.hash) !== undefined) continue
      const { delta } = content
      // A damaged content may be the base of the one that is offered as its own.
      const isRepair = this.#row(binary(content.hash))
      const depth = delta && !isRepair ? (depthOf(delta.base) ?? Infinity) + 1 : Infinity
      if (delta && depth <= MAX_DELTA_DEPTH) {
        const bytes = encodeDelta(delta.patches)
        deltas.push({ blob: toBlob(bytes), members: [{ content, start: 0, size: bytes.length }], base: delta.base })
      } else wholes.push(content)
      depths.set(content.hash, depth <= MAX_DELTA_DEPTH ? depth : 0)
    }
    return [...packWhole(wholes), ...deltas]
  }

  /** In a transaction: stores what `pack` made of `offered`, and counts the uses. */
  keep(offered: readonly Content[], packs: readonly Pack[], uses: Uses): void {
    const uncounted = new Uses(uses)
    const packed = new Set<string>()
    for (const pack of packs) {
      for (const { content } of pack.members) packed.add(content.hash)
      this.#insert(pack, uncounted)
    }
    // Another process may have swept one away since `pack` found it.
    const lost = offered.filter(({ hash }) => !packed.has(hash) && packed.add(hash) && !this.#row(binary(hash)))
    for (const pack of packWhole(lost)) this.#insert(pack, uncounted)
    // A hash is counted even if its bytes are not here, since they may come later.
    const count = this.#database.statement(`
      INSERT INTO contents (hash, uses) VALUES (?, ?) ON CONFLICT DO UPDATE SET uses = uses + excluded.uses`)
    for (const [hash, step] of uncounted) if (step) count.run(binary(hash), step)
  }

  /** In a transaction: sets every count anew. A damaged record cannot say what it used, so counts can be too high. */
  recount(uses: Uses): void {
    const update = this.#database.statement('UPDATE contents SET uses = ? WHERE hash = unhex(?)')
    for (const row of this.#database.statement('SELECT lower(hex(hash)) AS hash, uses FROM contents').all()) {
      const count = uses.get(row.hash as string) ?? 0
      if (count !== row.uses) update.run(count, row.hash!)
    }
  }

  /** Erases some of the contents that nothing uses, and says whether there were any. */
  sweepSome(): boolean {
    const sql = (text: string) => this.#database.statement(text)
    if (!sql('SELECT 1 FROM contents WHERE uses <= 0').get()) return false
    this.#database.transaction(() => {
      // Those that share a blob with one, or are a delta on one, are stored anew.
      const rows = sql(`
        WITH blobs AS (SELECT DISTINCT blob FROM contents WHERE uses <= 0 ORDER BY blob DESC LIMIT ${SWEPT_BLOBS}),
          unused AS (SELECT hash FROM contents WHERE uses <= 0 AND blob IN blobs)
        SELECT lower(hex(hash)) AS hash, blob, hash IN unused AS isUnused FROM contents
        WHERE blob IN blobs OR base IN unused ORDER BY blob`).all() as {
        hash: string
        blob: number
        isUnused: number
      }[]
      const move = sql('UPDATE contents SET blob = ?, start = ?, size = ?, base = NULL, depth = 0 WHERE hash = ?')
      for (const { blob, members } of packWhole(this.#readable(rows.filter(({ isUnused }) => !isUnused)))) {
        const id = this.#blobs.add(blob)
        for (const { content, start, size } of members) move.run(id, start, size, binary(content.hash))
      }
      for (const { hash, blob } of rows)
        sql('UPDATE contents SET blob = NULL WHERE hash = ? AND blob = ?').run(binary(hash), blob)
      for (const blob of new Set(rows.map((row) => row.blob))) this.#blobs.erase(blob)
      sql('DELETE FROM contents WHERE uses <= 0 AND blob IS NULL').run()
    })
    return true
  }

  *#readable(rows: readonly { hash: string }[]): Iterable<Content> {
    const unpacked = new Map<number, Uint8Array>()
    for (const { hash } of rows) {
      const bytes = this.read(hash, unpacked)
      if (bytes) yield { hash, bytes: () => bytes }
    }
  }

  #insert(pack: Pack, uncounted: Uses): void {
    const base = pack.base === undefined ? undefined : this.#row(binary(pack.base))
    // Since it was packed, another process may have swept its base away, or stored it and built on it.
    if (pack.base && (!base || base.depth >= MAX_DELTA_DEPTH || this.#row(binary(pack.members[0]!.content.hash)))) {
      const [whole] = packWhole([pack.members[0]!.content])
      return this.#insert(whole!, uncounted)
    }
    const blob = this.#blobs.add(pack.blob)
    const place = [pack.base ? binary(pack.base) : null, base ? base.depth + 1 : 0]
    const insert = this.#database.statement('INSERT OR IGNORE INTO contents VALUES (?, ?, ?, ?, ?, ?, ?)')
    for (const { content, start, size } of pack.members) {
      const hash = binary(content.hash)
      if (insert.run(hash, uncounted.get(content.hash) ?? 0, blob, start, size, ...place).changes) {
        uncounted.delete(content.hash)
        continue
      }
      // A row that nothing uses takes over the old copy, so that a sweep erases it.
      insert.run(randomBytes(32), 0, this.#row(hash)?.blob ?? null, 0, 0, null, 0)
      this.#database
        .statement('UPDATE contents SET blob = ?, start = ?, size = ?, base = ?, depth = ? WHERE hash = ?')
        .run(blob, start, size, ...place, hash)
    }
  }

  #row(hash: Uint8Array | null): ContentRow | undefined {
    const select = 'SELECT blob, start, size, base, depth FROM contents WHERE hash = ? AND blob IS NOT NULL'
    return this.#database.statement(select).get(hash) as ContentRow | undefined
  }
}

function verified(hash: string, whole: Uint8Array, deltas: readonly Uint8Array[]): Uint8Array | undefined {
  try {
    const bytes = applyDeltas(whole, deltas)
    return sha256(bytes) === hash ? bytes : undefined
  } catch {
    return undefined
  }
}

function* packWhole(contents: Iterable<Content>): Generator<Pack> {
  let joined: Uint8Array | undefined
  let members: Pack['members'] = []
  let start = 0
  for (const content of contents) {
    const bytes = content.bytes()
    const size = bytes.length
    if (size > PACK_BYTES / 2) {
      yield { blob: toBlob(bytes), members: [{ content, start: 0, size }] }
      continue
    }
    joined ??= Buffer.allocUnsafe(PACK_BYTES)
    if (start + size > PACK_BYTES) {
      yield { blob: toBlob(joined.subarray(0, start)), members }
      ;[members, start] = [[], 0]
    }
    joined.set(bytes, start)
    members.push({ content, start, size })
    start += size
  }
  if (joined) yield { blob: toBlob(joined.subarray(0, start)), members }
}
