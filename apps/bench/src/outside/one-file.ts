import type { FileSystem } from '@hashline/core'

/** A file system in which every path is one file in memory. */
export function oneFile(): FileSystem & { bytes: Buffer } {
  const file = {
    bytes: Buffer.alloc(0),
    resolve: async (key: string) => ({
      key,
      stat: async () => ({ type: 'file' as const, size: file.bytes.length, version: '' }),
      read: async () => file.bytes,
      write: async (bytes: Uint8Array) => ((file.bytes = Buffer.from(bytes)), ''),
    }),
  }
  return file
}
