// The bytes of history: records and packs of contents. SQLite leaves copies of rows that it moves, so a blob is only
// ever appended or emptied. The room is won back by rewriting its table, and many small tables keep that quick.
import { constants, zstdCompressSync, zstdDecompressSync } from 'node:zlib'
import type { Database } from './database.ts'

const SHELF_BYTES = 16 * 2 ** 20
/** A blob's id is its shelf times this, plus its row. */
export const ROWS = 2 ** 24
/** An id that no blob ever has. */
export const NO_BLOB = -1
/** What a row takes beside its data, with the rows that point to it. */
const ROW_BYTES = 128
const MIN_SLACK_BYTES = 256 * 1024
/** Below this, compressing costs more time than it saves room. */
const MIN_COMPRESSED_BYTES = 1024
/** Starts a blob that is not compressed. No zstd frame starts so. */
const PLAIN = 0

/** Bytes as a blob holds them. Make it before the transaction, since compressing takes time. */
export function toBlob(bytes: Uint8Array): Uint8Array {
  if (bytes.length < MIN_COMPRESSED_BYTES) return Buffer.concat([Uint8Array.of(PLAIN), bytes])
  const params = { [constants.ZSTD_c_compressionLevel]: 1 }
  // One chunk that holds most results spares joining small ones.
  return zstdCompressSync(bytes, { params, chunkSize: Math.ceil(bytes.length / 2) })
}

function fromBlob(blob: Uint8Array): Uint8Array | undefined {
  try {
    return blob[0] === PLAIN ? blob.subarray(1) : zstdDecompressSync(blob)
  } catch {
    return undefined
  }
}

/** Writes a table anew with only these rows, so that its pages hold no trace of others. Call it in a transaction. */
export function rewriteTable(database: Database, table: string, condition = 'true'): void {
  database.exec(`
    CREATE TEMP TABLE kept AS SELECT * FROM ${table} WHERE ${condition};
    DELETE FROM ${table};
    INSERT INTO ${table} SELECT * FROM kept;
    DROP TABLE kept`)
}

export class Blobs {
  readonly #database: Database

  constructor(database: Database) {
    this.#database = database
  }

  get totalBytes(): number {
    return this.#database.statement('SELECT total(bytes) AS bytes FROM shelves').get()!.bytes as number
  }

  add(blob: Uint8Array): number {
    const open = this.#database.statement(`
      UPDATE shelves SET bytes = bytes + ?
      WHERE id = (SELECT max(id) FROM shelves) AND bytes + slack < ${SHELF_BYTES} RETURNING id, bytes`)
    const { id: shelf, bytes } = (open.get(blob.length + ROW_BYTES) ?? {}) as { id?: number; bytes?: number }
    if (shelf === undefined) {
      const { lastInsertRowid } = this.#database.statement('INSERT INTO shelves VALUES (NULL, 0, 0)').run()
      this.#database.exec(`CREATE TABLE shelf_${lastInsertRowid} (id INTEGER PRIMARY KEY, data BLOB) STRICT`)
      return this.add(blob)
    }
    const row = this.#database.statement(`INSERT INTO shelf_${shelf} VALUES (NULL, ?)`).run(blob)
    if (row.lastInsertRowid === 1 && bytes! > blob.length + ROW_BYTES) this.#database.suspectDamage()
    return shelf * ROWS + Number(row.lastInsertRowid)
  }

  /** Undefined if it is gone, or too damaged to unpack. The caller checks the bytes. */
  read(id: number): Uint8Array | undefined {
    const blob = this.#row(id, 'data') as Uint8Array | undefined
    return blob && fromBlob(blob)
  }

  erase(id: number): void {
    const length = this.#row(id, 'length(data)') as number | undefined
    if (length === undefined) return
    const shelf = Math.floor(id / ROWS)
    this.#database.statement(`UPDATE shelf_${shelf} SET data = NULL WHERE id = ?`).run(id % ROWS)
    this.#database
      .statement('UPDATE shelves SET bytes = bytes - :bytes, slack = slack + :bytes WHERE id = :shelf')
      .run({ bytes: length + ROW_BYTES, shelf })
  }

  /** Wins back the room of one shelf that is mostly empty, and says whether there was one. */
  compactOne(): boolean {
    const find = this.#database.statement(
      `SELECT id, bytes FROM shelves WHERE slack > bytes AND (slack > ${MIN_SLACK_BYTES} OR NOT bytes)`,
    )
    if (!find.get()) return false
    this.#database.transaction(() => {
      const shelf = find.get() as { id: number; bytes: number } | undefined
      if (!shelf) return
      if (!shelf.bytes)
        return this.#database.exec(`DROP TABLE shelf_${shelf.id}; DELETE FROM shelves WHERE id = ${shelf.id}`)
      rewriteTable(this.#database, `shelf_${shelf.id}`, 'data IS NOT NULL')
      this.#database.statement('UPDATE shelves SET slack = 0 WHERE id = ?').run(shelf.id)
    })
    return true
  }

  #row(id: number, column: string): unknown {
    const shelf = Math.floor(id / ROWS)
    if (!this.#database.statement('SELECT 1 FROM shelves WHERE id = ?').get(shelf)) return undefined
    const select = this.#database.statement(`SELECT ${column} AS value FROM shelf_${shelf} WHERE id = ?`)
    const row = select.get(id % ROWS)
    if (!row) this.#database.suspectDamage()
    return row?.value ?? undefined
  }
}
