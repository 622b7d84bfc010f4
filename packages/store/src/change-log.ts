// The log of changes. Each has a position, which orders them, and keys by which it is found.
import { join, sep } from 'node:path'
import { crc32 } from 'node:zlib'
import { type ChangeRecord, keysOf, sidesOf } from '@hashline/core'
import { type Blobs, NO_BLOB, toBlob } from './blobs.ts'
import type { Uses } from './contents.ts'
import type { Database } from './database.ts'

/** Positions are this far apart, so that a change that is found out later fits in before another. */
const STEP = 1000

/** At most one of `id`, `turn`, `conversation` and `paths`. */
export interface ChangeQuery {
  /** A change's id, or the start of one. */
  id?: string
  turn?: string
  conversation?: string
  /** Changes of these paths, or of anything under them. */
  paths?: readonly string[]
  /** Only those past this position. */
  after?: number
  /** Only so many of the newest. */
  limit?: number
}

export interface LogEntry {
  id: string
  position: number
  /** Undefined if its record is damaged. */
  change: ChangeRecord | undefined
}

/** A change made ready outside the transaction. */
export interface PackedChange {
  change: ChangeRecord
  json: Buffer
  /** Left out if the log holds the same record. */
  blob?: Uint8Array
}

interface ChangeRow {
  id: string
  position: number
  blob: number
  checksum: number
  unfinished: string | null
}

const SELECT =
  'SELECT id, position, blob, checksum, unfinished FROM changes LEFT JOIN unfinished_changes USING (position)'

/** No path or key of a file starts with a control character. */
const groupsOf = ({ turn, conversation }: Pick<ChangeQuery, 'turn' | 'conversation'>): string[] => [
  ...(turn === undefined ? [] : [`\tturn ${turn}`]),
  ...(conversation === undefined ? [] : [`\tconversation ${conversation}`]),
]
const cutMark = (group: string) => `\tcut${group}`

const allKeysOf = (change: ChangeRecord) =>
  new Set([...keysOf(change.files), ...groupsOf(change), ...(change.folder ? [change.folder] : [])])

export const hashesOf = (change: ChangeRecord | undefined): string[] =>
  change?.files.flatMap(sidesOf).flatMap(({ hash }) => hash ?? []) ?? []

export class ChangeTable {
  readonly #database: Database
  readonly #blobs: Blobs

  constructor(database: Database, blobs: Blobs) {
    this.#database = database
    this.#blobs = blobs
  }

  get end(): number {
    return (this.#sql('SELECT max(position) AS last FROM changes').get()!.last as number | null) ?? 0
  }

  get(id: string): LogEntry | undefined {
    const row = this.#row(id)
    return row && this.#entryOf(row)
  }

  /** Oldest first. */
  find(query: ChangeQuery): LogEntry[] {
    const { id, paths, after = 0, limit = -1 } = query
    const select = (condition: string, values = {}) =>
      this.#sql(`${SELECT} WHERE position > :after AND ${condition} ORDER BY position DESC LIMIT :limit`)
        .all({ after, limit, ...values })
        .map((row) => this.#entryOf(row as unknown as ChangeRow))
        .reverse()
    if (id !== undefined) return select('id >= :id AND id < :id || char(0x10ffff)', { id })
    // Each range is a key alone, or all that starts with a folder's path and its separator.
    const ranges = [...groupsOf(query), ...(paths ?? [])].map((key) => [key, `${key}\x01`])
    for (const inside of paths?.map((path) => join(path, sep)) ?? []) {
      ranges.push([inside, inside.slice(0, -1) + String.fromCharCode(sep.charCodeAt(0) + 1)])
    }
    if (!paths && !ranges.length) return select('true')
    return select(
      `position IN (SELECT position FROM json_each(:ranges) AS range CROSS JOIN change_keys AS keys
         ON keys.key >= range.value ->> 0 AND keys.key < range.value ->> 1)`,
      { ranges: JSON.stringify(ranges) },
    )
  }

  idsOf(keys: readonly string[], limit: number): string[] {
    const latest = this.#sql(
      'SELECT id, rank FROM change_keys JOIN changes USING (position) WHERE key = ? ORDER BY rank DESC LIMIT ?',
    )
    const rows = keys.flatMap((key) => latest.all(key, Math.min(limit, 2 ** 31)) as { id: string; rank: number }[])
    return [...new Set(rows.sort((a, b) => b.rank - a.rank).map(({ id }) => id))].slice(0, limit)
  }

  /** Newest first. With no keys, all. */
  unfinishedOf(keys?: readonly string[]): string[] {
    const all = this.#sql(
      'SELECT id FROM unfinished_changes CROSS JOIN changes USING (position) ORDER BY position DESC',
    )
    const ids = all.all().map(({ id }) => id as string)
    if (!keys || !ids.length) return ids
    const theirs = new Set(this.idsOf(keys, Infinity))
    return ids.filter((id) => theirs.has(id))
  }

  turnsFrom(start: string, limit: number): string[] {
    const [prefix] = groupsOf({ turn: '' }) as [string]
    return this.#sql(
      'SELECT DISTINCT key FROM change_keys WHERE key >= :key AND key < :key || char(0x10ffff) LIMIT :limit',
    )
      .all({ key: prefix + start, limit })
      .map(({ key }) => (key as string).slice(prefix.length))
  }

  /** Whether some changes of this turn or conversation were evicted or forgotten. */
  isCut(group: Pick<ChangeQuery, 'turn' | 'conversation'>): boolean {
    return groupsOf(group).some((key) => this.#sql('SELECT 1 FROM change_keys WHERE key = ?').get(cutMark(key)))
  }

  pack(change: ChangeRecord): PackedChange {
    const json = Buffer.from(JSON.stringify({ ...change, unfinished: undefined }))
    return { change, json, blob: this.#row(change.id)?.checksum === crc32(json) ? undefined : toBlob(json) }
  }

  /** In a transaction. A new change comes last, or else just before the position `before`. */
  put({ change, json, blob }: PackedChange, uses: Uses, before?: number): void {
    const old = this.#row(change.id)
    const position = old?.position ?? this.#freePosition(before)
    if (!old || !this.#holds(old, json)) {
      const replaced = old && this.#entryOf(old).change
      if (old) this.#blobs.erase(old.blob)
      this.#sql(
        `INSERT INTO changes VALUES (?, ?, ?, ?, ?)
         ON CONFLICT (position) DO UPDATE SET blob = excluded.blob, checksum = excluded.checksum`,
      ).run(position, change.id, Date.now(), this.#blobs.add(blob ?? toBlob(json)), crc32(json))
      uses.count(hashesOf(change), 1).count(hashesOf(replaced), -1)
      if (old) this.#rekey(position, replaced ? allKeysOf(replaced) : new Set(), allKeysOf(change))
      else for (const key of allKeysOf(change)) this.#addKey(key, position, position)
    }
    if (change.unfinished) {
      this.#sql('INSERT OR REPLACE INTO unfinished_changes VALUES (?, ?)').run(
        position,
        JSON.stringify(change.unfinished),
      )
    } else if (old?.unfinished) this.#sql('DELETE FROM unfinished_changes WHERE position = ?').run(position)
  }

  /** In a transaction. With `isLoss` they did happen, so their turns and conversations are marked as cut. */
  remove(entries: readonly LogEntry[], uses: Uses, isLoss: boolean): void {
    const positions = JSON.stringify(entries.map(({ position }) => position))
    const among = 'WHERE position IN (SELECT value FROM json_each(?))'
    const keys = this.#sql(`DELETE FROM change_keys ${among} RETURNING key`).all(positions)
    this.#sql(`DELETE FROM unfinished_changes ${among}`).run(positions)
    for (const { blob } of this.#sql(`DELETE FROM changes ${among} RETURNING blob`).all(positions)) {
      this.#blobs.erase(blob as number)
    }
    for (const { change } of entries) uses.count(hashesOf(change), -1)
    if (!isLoss) return
    for (const group of new Set(keys.map(({ key }) => key as string).filter((key) => /^\t(turn|conv)/.test(key)))) {
      const last = this.#sql('SELECT max(position) AS last FROM change_keys WHERE key = ?').get(group)!.last as
        number | null
      if (last !== null) this.#addKey(cutMark(group), last, last)
    }
  }

  /** The oldest, with when each was stored. */
  oldest(limit: number): { id: string; storedAt: number; isUnfinished: number }[] {
    return this.#sql(
      `SELECT id, stored_at AS storedAt, position IN (SELECT position FROM unfinished_changes) AS isUnfinished
       FROM changes ORDER BY position LIMIT ?`,
    ).all(limit) as never
  }

  /** The keys of files, each with the id of a change that has it. */
  fileKeys(): { key: string; id: string }[] {
    return this.#sql("SELECT key, id FROM change_keys JOIN changes USING (position) WHERE key >= ' '").all() as never
  }

  *all(): Iterable<LogEntry> {
    for (const row of this.#sql(SELECT).all()) yield this.#entryOf(row as unknown as ChangeRow)
  }

  /** In a transaction, after a salvage: a change that lost its keys gets them back, and one that has only keys left is listed as damaged. */
  mend(): void {
    this.#database.exec(`
      INSERT OR IGNORE INTO changes
      SELECT position, 'lost-' || position, position / ${STEP}, ${NO_BLOB}, 0 FROM change_keys WHERE position > 0`)
    const rows = this.#sql('SELECT position, key FROM change_keys').all()
    const present = new Set(rows.map(({ position, key }) => `${position as number} ${key as string}`))
    for (const { position, change } of this.all()) {
      for (const key of change ? allKeysOf(change) : []) {
        if (!present.has(`${position} ${key}`)) this.#addKey(key, position, position)
      }
    }
  }

  #freePosition(before: number | undefined): number {
    // By the clock, so that the position of a change that was removed is not given again.
    if (before === undefined) return Math.max(Date.now() * STEP, this.end + STEP)
    const isTaken = this.#sql('SELECT 1 FROM changes WHERE position = ?').get(before - 1)
    return isTaken ? this.#freePosition(before - 1) : before - 1
  }

  #rekey(position: number, old: Set<string>, now: Set<string>): void {
    for (const key of old.difference(now)) {
      this.#sql('DELETE FROM change_keys WHERE key = ? AND position = ?').run(key, position)
    }
    for (const key of now.difference(old)) {
      const { rank } = this.#sql('SELECT max(rank) AS rank FROM change_keys WHERE key = ?').get(key)!
      this.#addKey(key, Math.max(this.end, Number(rank)) + 1, position)
    }
  }

  #addKey(key: string, rank: number, position: number): void {
    this.#sql('INSERT OR IGNORE INTO change_keys VALUES (?, ?, ?)').run(key, rank, position)
  }

  #holds(row: ChangeRow, json: Buffer): boolean {
    return row.checksum === crc32(json) && json.equals(this.#blobs.read(row.blob) ?? new Uint8Array())
  }

  #entryOf({ id, position, blob, checksum, unfinished }: ChangeRow): LogEntry {
    const json = this.#blobs.read(blob)
    try {
      if (!json || crc32(json) !== checksum) return { id, position, change: undefined }
      const change = JSON.parse(new TextDecoder().decode(json)) as ChangeRecord
      if (unfinished) change.unfinished = JSON.parse(unfinished) as ChangeRecord['unfinished']
      return { id, position, change }
    } catch {
      return { id, position, change: undefined }
    }
  }

  #row(id: string): ChangeRow | undefined {
    return this.#sql(`${SELECT} WHERE id = ?`).get(id) as ChangeRow | undefined
  }

  #sql(text: string) {
    return this.#database.statement(text)
  }
}
