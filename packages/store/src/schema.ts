import type { SqliteConnection } from './connection.ts'
import { isOnDisk } from './keys.ts'

/** "HshL" */
const APPLICATION_ID = 0x4873684c
/** A large file's copy is written a third faster than with 4 KB pages; larger ones slow every small entry. */
export const PAGE_BYTES = 16 * 1024

/** A dropped log's entries are emptied. Only the part of each that lay in its table's own pages stays as slack. */
export const EMPTY_ENTRIES_TRIGGER = `
  CREATE TRIGGER empty_entries AFTER DELETE ON logs BEGIN
    UPDATE log_slack SET bytes = bytes +
      (SELECT coalesce(sum(32 + min(length(data), ${PAGE_BYTES})), 0) FROM logged_entries WHERE log = old.id);
    UPDATE logged_entries SET log = NULL, data = x'' WHERE log = old.id;
  END`

/** Each leads from the format of its index to the next. A format covers the tables and core's entries in them. */
const MIGRATIONS = [
  `CREATE TABLE logs (
     id INTEGER PRIMARY KEY,
     key TEXT NOT NULL UNIQUE,
     epoch INTEGER NOT NULL,
     length INTEGER NOT NULL,
     bytes INTEGER NOT NULL,
     written_at INTEGER NOT NULL
   ) STRICT;
   CREATE TABLE entries (
     log INTEGER NOT NULL REFERENCES logs ON DELETE CASCADE,
     position INTEGER NOT NULL,
     data BLOB NOT NULL,
     PRIMARY KEY (log, position)
   ) STRICT;
   PRAGMA application_id = ${APPLICATION_ID}`,
  // Core reads the entries of format 1. The table's new name stops an older release that has the database open.
  // An entry is emptied, never deleted: SQLite would move its neighbours, and leave copies that nothing erases.
  `CREATE TABLE log_entries (log INTEGER, position INTEGER NOT NULL, data BLOB NOT NULL) STRICT;
   CREATE UNIQUE INDEX live_entries ON log_entries (log, position) WHERE log IS NOT NULL;
   INSERT INTO log_entries SELECT log, position, data FROM entries;
   DROP TABLE entries;
   CREATE TRIGGER empty_entries AFTER DELETE ON logs BEGIN
     UPDATE log_entries SET log = NULL, data = x'' WHERE log = old.id;
   END;
   ALTER TABLE logs ADD COLUMN was_on_disk INTEGER NOT NULL DEFAULT 0;
   UPDATE logs SET was_on_disk = is_on_disk(key)`,
  // Core turns the undo steps in a file's log into changes when it next opens the file. Until then they must stay.
  // The bytes of records and contents lie in tables named `shelf_<id>`, which come and go.
  `DROP TRIGGER empty_entries;
   ALTER TABLE log_entries RENAME TO logged_entries;
   CREATE TABLE log_slack (bytes INTEGER NOT NULL) STRICT;
   INSERT INTO log_slack VALUES (0);
   ${EMPTY_ENTRIES_TRIGGER};
   ALTER TABLE logs ADD COLUMN holds_undo INTEGER NOT NULL DEFAULT 0;
   UPDATE logs SET holds_undo = 1 WHERE key GLOB 'file:*'
     AND EXISTS (SELECT 1 FROM logged_entries WHERE log = logs.id AND instr(data, CAST('"author"' AS BLOB)));

   CREATE TABLE shelves (id INTEGER PRIMARY KEY, bytes INTEGER NOT NULL, slack INTEGER NOT NULL) STRICT;
   CREATE TABLE contents (
     hash BLOB PRIMARY KEY,
     uses INTEGER NOT NULL,
     blob INTEGER,
     start INTEGER,
     size INTEGER,
     base BLOB,
     depth INTEGER
   ) STRICT, WITHOUT ROWID;
   CREATE INDEX unused_contents ON contents (blob) WHERE uses <= 0;
   CREATE TABLE changes (
     position INTEGER PRIMARY KEY,
     id TEXT NOT NULL UNIQUE,
     stored_at INTEGER NOT NULL,
     blob INTEGER NOT NULL,
     checksum INTEGER NOT NULL
   ) STRICT;
   CREATE TABLE change_keys (key TEXT, rank INTEGER, position INTEGER, PRIMARY KEY (key, rank, position))
     STRICT, WITHOUT ROWID;
   CREATE TABLE unfinished_changes (position INTEGER PRIMARY KEY, unfinished TEXT NOT NULL) STRICT;
   CREATE TABLE snapshots (
     id INTEGER PRIMARY KEY,
     folder TEXT NOT NULL UNIQUE,
     revision INTEGER NOT NULL,
     used_at INTEGER NOT NULL,
     state TEXT NOT NULL,
     hashes BLOB NOT NULL
   ) STRICT;
   CREATE TABLE snapshot_parts (
     snapshot INTEGER NOT NULL,
     name TEXT,
     data BLOB NOT NULL,
     hashes BLOB NOT NULL,
     checksum INTEGER NOT NULL,
     UNIQUE (snapshot, name)
   ) STRICT`,
]

export const FORMAT = MIGRATIONS.length

/** 0 for a blank database. Throws if it is not this release's to change. */
export function formatOf(connection: SqliteConnection): number {
  const { format, application, tables } = connection
    .prepare(
      `SELECT user_version AS format, application_id AS application, (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_user_version, pragma_application_id`,
    )
    .get() as { format: number; application: number; tables: number }
  if (format === 0 && tables === 0) return 0
  if (application !== APPLICATION_ID) throw new Error("the file is another program's database")
  if (format > FORMAT) throw new Error(`its format, ${format}, is from a newer release of Hashline`)
  return format
}

/** How the second page starts: it lists what the next pages are, and they are the roots of tables. */
const PAGE_MAP = Buffer.from('0100000000'.repeat(3), 'hex')

/** Whether a file that SQLite cannot open starts as one of these databases does, or did before its first page was wiped. */
export const looksLikeStore = (start: Buffer): boolean =>
  start.indexOf('HshL') === 68 ||
  start.includes('written_at INTEGER NOT NULL') ||
  (!start.includes('CREATE TABLE') && start.indexOf(PAGE_MAP, PAGE_BYTES) === PAGE_BYTES)

/** `fill` runs in the same transaction, if that creates the tables. */
export function migrate(connection: SqliteConnection, fill?: () => void): void {
  connection.function('is_on_disk', (key) => Number(isOnDisk(key as string)))
  connection.transaction(() => {
    // Asked again, because another process may have got here first.
    const format = formatOf(connection)
    for (const migration of MIGRATIONS.slice(format)) connection.exec(migration)
    if (format === 0) fill?.()
    connection.exec(`PRAGMA user_version = ${FORMAT}`)
  })
}
