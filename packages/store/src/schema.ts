import type { Connection } from './connection.ts'
import { isOnDisk } from './keys.ts'

/** "HshL" */
const APPLICATION_ID = 0x4873684c
/** A large file's copy is written a third faster than with 4 KB pages; larger ones slow every small entry. */
export const PAGE_BYTES = 16 * 1024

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
]

export const FORMAT = MIGRATIONS.length

/** 0 for a blank database. Throws if it is not this release's to change. */
export function formatOf(connection: Connection): number {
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

/** Whether a file that SQLite cannot open starts as one of these databases does. */
export const looksLikeStore = (firstPage: Buffer): boolean =>
  firstPage.indexOf('HshL') === 68 || firstPage.includes('written_at INTEGER NOT NULL')

export function migrate(connection: Connection): void {
  connection.function('is_on_disk', (key) => Number(isOnDisk(key as string)))
  connection.transaction(() => {
    // Asked again, because another process may have got here first.
    for (const migration of MIGRATIONS.slice(formatOf(connection))) connection.exec(migration)
    connection.exec(`PRAGMA user_version = ${FORMAT}`)
  })
}
