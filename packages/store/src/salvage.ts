// Carries history from a damaged database into a new one. Anchors stay behind, since a read brings them back.
import { DatabaseSync, type SQLInputValue } from 'node:sqlite'
import { Blobs, NO_BLOB, ROWS } from './blobs.ts'
import { ChangeTable, hashesOf } from './change-log.ts'
import { isDamage } from './connection.ts'
import { Contents, Uses } from './contents.ts'
import type { Database } from './database.ts'
import { FORMAT } from './schema.ts'
import { Snapshots } from './snapshots.ts'

const FIRST_FORMAT_WITH_HISTORY = 3
/** So many of a hash's bytes fit in a number. */
const HASH_PREFIX_BYTES = 6
/** A key's place is a number that sorts as it does. Text has none, so such a table is only read from its two ends. */
const KEY_ENDS = { rowid: Number.MAX_SAFE_INTEGER, hash: 256 ** HASH_PREFIX_BYTES - 1, key: 0 }
const PROBE_GROWTH = 1.2
const IRREPLACEABLE = /^(changes|contents|shelf_\d+)$/

/** How much history stayed behind: none, some rows, or whole tables, whose bytes a recovery tool may still find. */
export type Loss = 'none' | 'rows' | 'tables'

type TableRow = Record<string, SQLInputValue>
/** The places between two, without them. */
type RowidRange = [low: number, high: number]

/** Call it in the transaction that creates `database`. */
export function salvage(copy: string, database: Database): Loss {
  const source = new DamagedDatabase(copy)
  try {
    const { format } = source
    if (format && format < FIRST_FORMAT_WITH_HISTORY) return 'none'
    if (format !== FORMAT) return 'tables'
    const isWhole = carry(source, database)
    if (source.lostTables.values().some((table) => IRREPLACEABLE.test(table))) return 'tables'
    return isWhole ? 'none' : 'rows'
  } finally {
    source.close()
  }
}

/** Returns whether nothing was found missing. */
function carry(source: DamagedDatabase, database: Database): boolean {
  function insert(table: string, rows: Iterable<TableRow>): void {
    for (const row of rows) {
      // Node 22.19 would bind an empty blob that it has read as NULL.
      const values = Object.values(row).map((value) => (value instanceof Uint8Array ? Buffer.from(value) : value))
      try {
        database.statement(`INSERT INTO ${table} VALUES (${values.map(() => '?').join()})`).run(...values)
      } catch (error) {
        // Damage can turn a row into one that breaks a constraint. A full disk must stop the salvage.
        if (!isDamage(error)) throw error
        source.cutTables.add(table)
      }
    }
  }
  const blobs = new Blobs(database)
  const changes = [...source.rowsOf('changes')]
  const contents = [...source.rowsOf('contents', 'hash')]
  const wanted = new Set([...changes, ...contents].map(({ blob }) => blob).filter((id) => typeof id === 'number'))
  const newIds = new Map<SQLInputValue | undefined, number>()
  for (const shelf of new Set(
    wanted
      .values()
      .map((id) => Math.floor(id / ROWS))
      .filter((shelf) => shelf > 0),
  )) {
    for (const { id, data } of source.rowsOf(`shelf_${shelf}`)) {
      const oldId = shelf * ROWS + Number(id)
      if (data instanceof Uint8Array && wanted.delete(oldId)) newIds.set(oldId, blobs.add(data))
    }
  }
  insert(
    'changes',
    changes.map((row) => ({ ...row, blob: newIds.get(row.blob) ?? NO_BLOB })),
  )
  insert(
    'contents',
    contents.map((row) => ({ ...row, uses: 0, blob: newIds.get(row.blob) ?? null })),
  )
  for (const table of ['unfinished_changes', 'snapshots', 'snapshot_parts']) insert(table, source.rowsOf(table))
  insert('change_keys', source.rowsOf('change_keys', 'key'))
  // The records hold these too.
  source.cutTables.delete('change_keys')

  database.exec(`
    DELETE FROM unfinished_changes WHERE position NOT IN (SELECT position FROM changes);
    DELETE FROM snapshot_parts WHERE snapshot NOT IN (SELECT id FROM snapshots)`)
  // The files of a lost part would pass for new ones. A part with a wrong checksum has the snapshot taken again.
  if (source.cutTables.has('snapshot_parts')) {
    database.exec("INSERT OR REPLACE INTO snapshot_parts SELECT id, 'lost', x'', x'', -1 FROM snapshots")
  }
  const log = new ChangeTable(database, blobs)
  log.mend()
  const uses = new Uses()
  let hasLostRecords = false
  for (const { change } of log.all()) {
    uses.count(hashesOf(change), 1)
    hasLostRecords ||= !change
  }
  new Snapshots(database).countAll(uses)
  // What a lost record used stays until that change is removed, which counts all uses again.
  for (const row of hasLostRecords ? contents : []) {
    const hash = row.hash instanceof Uint8Array && Buffer.from(row.hash).toString('hex')
    if (hash && Number(row.uses) > (uses.get(hash) ?? 0)) uses.set(hash, Number(row.uses))
  }
  new Contents(database, blobs).keep([], [], uses)
  return !hasLostRecords && !source.cutTables.size && !wanted.size
}

class DamagedDatabase {
  /** Those of which some rows could not be read, and those of which none could. */
  readonly cutTables = new Set<string>()
  readonly lostTables = new Set<string>()
  readonly format: number | undefined
  #connection: DatabaseSync | undefined

  constructor(path: string) {
    try {
      const options = { readOnly: true, defensive: false }
      this.#connection = new DatabaseSync(path, options)
      // With this, SQLite reads on despite a broken entry in the schema, or a file that was cut short.
      this.#connection.exec('PRAGMA writable_schema = ON')
      this.format = this.#connection.prepare('PRAGMA user_version').get()!.user_version as number
    } catch {
      // Not even its header can be read.
    }
  }

  /** A scan ends at the first damage. So each gap is read from both ends, and then probed for sound pages inside it. */
  *rowsOf(table: string, key: keyof typeof KEY_ENDS = 'rowid'): Generator<TableRow> {
    const connection = this.#connection!
    const seen = new Set<string>()
    /** Returns whether it got to the end, and the place of the last row that it read within `gap`. */
    function* scan(order: string, gap?: RowidRange): Generator<TableRow, { isDone: boolean; last?: number }> {
      const [low, high] = gap ?? [0, Infinity]
      const bounds = gap ? [low + 1, high].map((place) => (key === 'hash' ? hashAt(place) : place)) : []
      let last: number | undefined
      try {
        const where = gap ? `WHERE ${key} >= ? AND ${key} < ?` : ''
        const select = connection.prepare(`SELECT ${key} AS _key, * FROM ${table} ${where} ORDER BY ${key} ${order}`)
        for (const { _key, ...row } of select.iterate(...bounds)) {
          const place = placeOf(_key)
          if (low < place && place < high) last = place
          const identity = String(key === 'key' ? Object.values(row) : _key)
          if (!seen.has(identity) && seen.add(identity)) yield row
        }
        return { isDone: true, last }
      } catch {
        return { isDone: false, last }
      }
    }
    const first = yield* scan('ASC')
    if (first.isDone) return
    this.cutTables.add(table)
    const gaps: RowidRange[] = [[first.last ?? 0, (yield* scan('DESC')).last ?? KEY_ENDS[key]]]
    for (const [low, high] of gaps) {
      for (const probe of probesIn(low, high)) {
        const up = yield* scan('ASC', [probe - 1, high])
        if (!up.last) continue
        const down = yield* scan('DESC', [low, probe])
        if (!up.isDone) gaps.push([up.last, high])
        if (!down.isDone) gaps.push([low, down.last ?? probe])
        break
      }
    }
    if (!seen.size) this.lostTables.add(table)
  }

  close(): void {
    this.#connection?.close()
  }
}

/** Keys can crowd at either end of a gap, so the probes lie ever further from each. */
function* probesIn(low: number, high: number): Generator<number> {
  for (let distance = 1; distance < high - low; distance = Math.ceil(distance * PROBE_GROWTH)) {
    yield* [low + distance, high - distance]
  }
}

function placeOf(key: unknown): number {
  if (typeof key === 'number') return key
  return key instanceof Uint8Array && key.length >= HASH_PREFIX_BYTES
    ? Buffer.from(key).readUIntBE(0, HASH_PREFIX_BYTES)
    : 0
}

function hashAt(place: number): Buffer {
  const prefix = Buffer.alloc(HASH_PREFIX_BYTES)
  prefix.writeUIntBE(place, 0, HASH_PREFIX_BYTES)
  return prefix
}
