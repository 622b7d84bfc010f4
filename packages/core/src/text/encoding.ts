/** Turns one file's bytes into UTF-8, which is all that the rest of core handles, and back. */
export interface Encoding {
  /** The Encoding Standard's. */
  name: string
  toUtf8(bytes: Uint8Array): Uint8Array
  fromUtf8(bytes: Uint8Array): Uint8Array<ArrayBuffer>
  /** Why this UTF-8 text could not be stored in the file with every other byte intact, if so. */
  whyUnfit(text: Uint8Array): string | undefined
  /** Whether the file's bytes show that someone has converted it to UTF-8. */
  isLeftBehind(): boolean
}
