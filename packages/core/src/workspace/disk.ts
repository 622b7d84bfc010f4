import { MAX_FILE_BYTES } from '../limits.ts'
import { concat } from '../text/bytes.ts'
import type { OpenFile } from './open-file.ts'

/** A file's content as it is stored, or undefined for a file that is absent. */
export type DiskBytes = Uint8Array<ArrayBuffer> | undefined

export function toDiskBytes({ record }: OpenFile, pieces: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const utf8 = concat(pieces)
  return record.encoding?.fromUtf8(utf8) ?? utf8
}

export const readBytes = ({ handle }: OpenFile): Promise<Uint8Array> => handle.read(MAX_FILE_BYTES)

/** Gives the file this content, unless it has changed since it was looked at. A host that cannot delete empties it. */
export async function put(file: OpenFile, bytes: DiskBytes): Promise<boolean> {
  const { handle, version } = file
  if (!bytes && handle.remove) {
    const isRemoved = await handle.remove(version!, file.state.intent?.newFolders)
    if (isRemoved) file.version = undefined
    return isRemoved
  }
  const written = await handle.write(bytes ?? new Uint8Array(), version)
  file.version = written ?? version
  return written !== undefined
}
