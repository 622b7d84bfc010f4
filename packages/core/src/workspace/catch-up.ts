import type { Anchor } from '../anchors/anchor.ts'
import { toolNamesOf } from '../call.ts'
import { findEncoding } from '../encodings/find.ts'
import { HashlineError } from '../errors.ts'
import { MAX_FILE_BYTES } from '../limits.ts'
import { rematch } from '../match/rematch.ts'
import { isSettled } from '../ports.ts'
import { Text } from '../text/text.ts'
import type { OpenFile } from './open-file.ts'
import { assertIsFile, assertIsText, notFound } from './usable.ts'

/**
 * Brings what is known of a file up to the bytes on disk, or notes why the file cannot be used.
 * `newEncoding` is one that this call names for it.
 */
export async function catchUp(file: OpenFile, newEncoding?: string): Promise<void> {
  file.problem = undefined
  try {
    await load(file, newEncoding)
  } catch (error) {
    if (!(error instanceof HashlineError)) throw error
    file.problem = error
    // What the file held has left it, unless only an encoding that this call names makes it unreadable.
    const isGone = error.code === 'E_NOT_TEXT' || error.code === 'E_FILE_TOO_LARGE'
    if (isGone && !newEncoding && file.state.isTracked) await file.record.journal.erase()
  }
}

async function load(file: OpenFile, newEncoding: string | undefined): Promise<void> {
  const { handle, record, name } = file
  // Before the read, so that a write guarded by this version fails if the bytes are any newer.
  const info = await handle.stat()
  file.version = info?.version
  file.mode = info?.mode
  if (!info) {
    record.encoding = undefined
    if (file.state.isTracked) await record.journal.erase()
    file.state.adopt(Text.of(new Uint8Array()))
    throw await notFound(handle, name, toolNamesOf(file.call))
  }
  assertIsFile(info, name)
  const { verified } = record
  const isVerified = verified?.version === info.version && verified.encoding === file.state.encoding
  if (!newEncoding && isVerified && verified.text.deref() === file.text) return
  const isExact = isSettled(info.changedAt)
  await follow(file, await handle.read(MAX_FILE_BYTES), newEncoding)
  record.verified = isExact
    ? { version: info.version, encoding: file.state.encoding, text: new WeakRef(file.text) }
    : undefined
}

async function follow(file: OpenFile, stored: Uint8Array, newEncoding: string | undefined): Promise<void> {
  const { state } = file
  const named = newEncoding ?? state.encoding
  const encoding = await findEncoding(stored, named)
  const bytes = encoding?.toUtf8(stored) ?? stored
  const isSame = state.isTracked && state.holds(bytes)
  if (!isSame && !newEncoding && named && encoding?.isLeftBehind()) {
    return follow(file, stored, 'utf-8')
  }
  if (!isSame) assertIsText(bytes, file.name, toolNamesOf(file.call))
  file.record.encoding = encoding
  if (!state.isTracked) state.adopt(Text.of(bytes))
  else if (!isSame) followOutsideChange(file, Text.of(bytes))
  const kept = encoding && named
  if (kept !== state.encoding) file.log({ type: 'encodingSet', encoding: kept })
}

function followOutsideChange(file: OpenFile, after: Text): void {
  const { hunks, patches, candidatesFor } = rematch(file.text, after, file.path)
  const candidates = hunks
    .flatMap(({ start, end }) => file.state.anchors.placementsIn(start, end))
    .map(([line, anchor]): [Anchor, number[]] => [anchor, candidatesFor(line)])
    .filter(([, lines]) => lines.length)
  file.log({ type: 'changedOutside', change: { patches, hunks }, candidates }, after)
}
