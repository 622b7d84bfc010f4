export type { PlacedChange } from './archive.ts'
export type { ChangeQuery, LogEntry } from './change-log.ts'
export type { SnapshotHead, SnapshotPart, SnapshotUpdate } from './snapshots.ts'
export {
  openSqliteStore,
  type SnapshotStore,
  type SqliteChanges,
  type SqliteStore,
  type SqliteStoreOptions,
} from './sqlite-store.ts'
export { HistoryLostError } from './database.ts'
