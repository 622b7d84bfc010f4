// What `@hashline/history` knows of each folder that it records. The store does not look inside: it keeps a state,
// named parts, and the contents whose hashes they list.
import { randomInt } from 'node:crypto'
import { crc32 } from 'node:zlib'
import type { Uses } from './contents.ts'
import type { Database } from './database.ts'

const HASH_BYTES = 32
const NO_HASH = '00'.repeat(HASH_BYTES)

export interface SnapshotPart {
  data: Uint8Array
  /** The SHA-256 of each content that it needs, 32 bytes each. Zeros stand for none. */
  hashes: Uint8Array
}

export interface SnapshotHead {
  folder: string
  /** Differs whenever the parts do. */
  revision: number
  state: string
  usedAt: number
}

export interface SnapshotUpdate {
  state: string
  /** The contents that the state needs. */
  hashes: readonly string[]
  /** Those that changed, with undefined for one that goes. */
  parts?: ReadonlyMap<string, SnapshotPart | undefined>
  /** Drop all the parts that it had. */
  isFresh?: boolean
}

function* hashesIn(bytes: unknown): Iterable<string> {
  const { buffer, byteOffset, length } = bytes as Uint8Array
  const all = Buffer.from(buffer, byteOffset, length)
  for (let at = 0; at < length; at += HASH_BYTES) {
    const hash = all.toString('hex', at, at + HASH_BYTES)
    if (hash !== NO_HASH) yield hash
  }
}

const joinHashes = (hashes: readonly string[]) => Buffer.from(hashes.join(''), 'hex')
const checksumOf = ({ data, hashes }: SnapshotPart) => crc32(hashes, crc32(data))

/** All that writes must be called in a transaction. */
export class Snapshots {
  readonly #database: Database

  constructor(database: Database) {
    this.#database = database
  }

  /** The one that was used longest ago first. A state is empty until the first update. */
  heads(): SnapshotHead[] {
    return this.#sql('SELECT folder, revision, state, used_at AS usedAt FROM snapshots ORDER BY used_at').all() as never
  }

  /** Undefined if any is damaged. */
  parts(folder: string): Map<string, SnapshotPart> | undefined {
    const rows = this.#sql(
      `SELECT name, data, hashes, checksum FROM snapshot_parts
       WHERE snapshot = (SELECT id FROM snapshots WHERE folder = ?) AND name IS NOT NULL`,
    ).all(folder) as unknown as (SnapshotPart & { name: string; checksum: number })[]
    const isSound = rows.every((row) => checksumOf(row) === row.checksum)
    return isSound ? new Map(rows.map((row) => [row.name, row])) : undefined
  }

  /** Holds on to contents until the next update, with a part that has no name. */
  hold(folder: string, hashes: readonly string[], uses: Uses): void {
    this.#sql("INSERT INTO snapshot_parts VALUES (?, NULL, x'', ?, 0)").run(this.#idOf(folder), joinHashes(hashes))
    uses.count(hashes, 1)
  }

  /** Returns the revision. */
  update(folder: string, { state, hashes, parts, isFresh }: SnapshotUpdate, uses: Uses): number {
    const id = this.#idOf(folder)
    if (isFresh) this.#dropParts('snapshot = ?', [id], uses)
    else this.#dropParts('snapshot = ? AND name IS NULL', [id], uses)
    for (const [name, part] of parts ?? []) {
      if (!isFresh) this.#dropParts('snapshot = ? AND name = ?', [id, name], uses)
      if (!part) continue
      this.#sql('INSERT OR REPLACE INTO snapshot_parts VALUES (?, ?, ?, ?, ?)').run(
        id,
        name,
        part.data,
        part.hashes,
        checksumOf(part),
      )
      uses.count(hashesIn(part.hashes), 1)
    }
    const old = this.#sql('SELECT revision, hashes FROM snapshots WHERE id = ?').get(id)!
    uses.count(hashes, 1).count(hashesIn(old.hashes), -1)
    const revision = isFresh || parts?.size ? randomInt(1, 2 ** 47) : (old.revision as number)
    // Node 22 binds some empty arrays as NULL.
    this.#sql("UPDATE snapshots SET revision = ?, used_at = ?, state = ?, hashes = coalesce(?, x'') WHERE id = ?").run(
      revision,
      Date.now(),
      state,
      joinHashes(hashes),
      id,
    )
    return revision
  }

  remove(folder: string, uses: Uses): void {
    const old = this.#sql('DELETE FROM snapshots WHERE folder = ? RETURNING id, hashes').get(folder)
    if (!old) return
    uses.count(hashesIn(old.hashes), -1)
    this.#dropParts('snapshot = ?', [old.id as number], uses)
  }

  countAll(uses: Uses): void {
    const rows = this.#sql('SELECT hashes FROM snapshots UNION ALL SELECT hashes FROM snapshot_parts').all()
    for (const { hashes } of rows) uses.count(hashesIn(hashes), 1)
  }

  #idOf(folder: string): number {
    return this.#sql(
      `INSERT INTO snapshots VALUES (NULL, ?, 0, ?, '', x'')
       ON CONFLICT DO UPDATE SET used_at = excluded.used_at RETURNING id`,
    ).get(folder, Date.now())!.id as number
  }

  #dropParts(condition: string, values: (string | number)[], uses: Uses): void {
    const dropped = this.#sql(`DELETE FROM snapshot_parts WHERE ${condition} RETURNING hashes`).all(...values)
    for (const { hashes } of dropped) uses.count(hashesIn(hashes), -1)
  }

  #sql(text: string) {
    return this.#database.statement(text)
  }
}
