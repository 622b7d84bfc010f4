/** Both texts are whole and exact, with their BOM and line endings. */
export interface FileChange {
  /** Absolute. */
  path: string
  /** Where the path really leads, if it goes through a symbolic link. */
  linksTo?: string
  /** Null if there is no file, and undefined if there is one that is too large, unreadable or not UTF-8. */
  before: string | null | undefined
  /** Null if the file is deleted. */
  after: string | null
}
