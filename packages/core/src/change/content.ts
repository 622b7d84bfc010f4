import { concat, type Patch, patchPieces, viewOf } from '../text/bytes.ts'

/** The bytes of one side of a change, on their way to a store. */
export interface Content {
  hash: string
  /** Called only if they are needed, since joining a large text takes time. */
  bytes(): Uint8Array
  /** How to make them from another content. A store that has that one need keep no more than this. */
  delta?: { base: string; patches: readonly Patch[] }
}

/** A content that is this many deltas from a whole one is kept whole, which bounds the work of reading it. */
export const MAX_DELTA_DEPTH = 64

/** Each patch is its start, its end and the length of its bytes, as 32-bit big-endian numbers, and then those bytes. */
const PATCH_HEADER_BYTES = 12

export function encodeDelta(patches: readonly Patch[]): Uint8Array<ArrayBuffer> {
  return concat(
    patches.flatMap(({ start, end, insert }) => {
      const header = new Uint8Array(PATCH_HEADER_BYTES)
      for (const [index, value] of [start, end, insert.length].entries()) viewOf(header).setUint32(4 * index, value)
      return [header, insert]
    }),
  )
}

function decodeDelta(delta: Uint8Array): Patch[] {
  const view = viewOf(delta)
  const patches: Patch[] = []
  for (let at = 0; at < delta.length;) {
    const [start, end, length] = [view.getUint32(at), view.getUint32(at + 4), view.getUint32(at + 8)]
    at += PATCH_HEADER_BYTES + length
    patches.push({ start, end, insert: delta.subarray(at - length, at) })
  }
  return patches
}

/** The deltas are in the order in which they were made. */
export const applyDeltas = (whole: Uint8Array, deltas: readonly Uint8Array[]): Uint8Array =>
  deltas.length
    ? concat(deltas.reduce((pieces, delta) => patchPieces(pieces, decodeDelta(delta)).pieces, [whole]))
    : whole
