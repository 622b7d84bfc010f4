/** Replaces the bytes from `start` up to `end`. Lists of patches are sorted and do not overlap. */
export interface Patch {
  start: number
  end: number
  insert: Uint8Array
}

const encoder = new TextEncoder()
const decoder = new TextDecoder('utf-8', { ignoreBOM: true })

export const encodeUtf8 = (text: string): Uint8Array => encoder.encode(text)

/** Keeps a leading BOM; invalid bytes become U+FFFD. */
export const decodeUtf8 = (bytes: Uint8Array): string => decoder.decode(bytes)

export const startsWith = (bytes: Uint8Array, prefix: readonly number[]): boolean =>
  prefix.every((byte, index) => bytes[index] === byte)

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length)

const totalLength = (parts: readonly Uint8Array[]): number => parts.reduce((sum, part) => sum + part.length, 0)

export function concat(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(totalLength(parts))
  let offset = 0
  for (const part of parts) {
    whole.set(part, offset)
    offset += part.length
  }
  return whole
}

/** How many bytes are the same from these two offsets on, up to `limit`. */
export function commonLength(a: DataView, startOfA: number, b: DataView, startOfB: number, limit: number): number {
  const differenceAt = (offset: number) => a.getInt32(startOfA + offset, true) ^ b.getInt32(startOfB + offset, true)
  let length = 0
  // Sixteen bytes a turn is twice as fast as four.
  for (; length + 16 <= limit; length += 16) {
    if (differenceAt(length) | differenceAt(length + 4) | differenceAt(length + 8) | differenceAt(length + 12)) break
  }
  while (length + 4 <= limit && !differenceAt(length)) length += 4
  while (length < limit && a.getUint8(startOfA + length) === b.getUint8(startOfB + length)) length++
  return length
}

export const commonPrefixLength = (a: Uint8Array, b: Uint8Array): number =>
  commonLength(viewOf(a), 0, viewOf(b), 0, Math.min(a.length, b.length))

export function commonSuffixLength(a: Uint8Array, b: Uint8Array, limit: number): number {
  const [viewOfA, viewOfB] = [viewOf(a), viewOf(b)]
  let length = 0
  // Skips whole stretches with the fast forward comparison, in steps that halve towards the first difference.
  for (let step = 4096; step >= 1; step >>= 1) {
    while (length + step <= limit) {
      if (commonLength(viewOfA, a.length - length - step, viewOfB, b.length - length - step, step) < step) break
      length += step
    }
  }
  return length
}

/** Whether the pieces, joined, would be these bytes. */
export function equalsJoined(pieces: readonly Uint8Array[], bytes: Uint8Array): boolean {
  if (totalLength(pieces) !== bytes.length) return false
  let offset = 0
  return pieces.every((piece) => {
    const rest = bytes.subarray(offset)
    offset += piece.length
    return commonPrefixLength(piece, rest) === piece.length
  })
}

/** The one patch that turns `before`, which lies at `offset` in its file, into `after`. */
export function patchBetween(before: Uint8Array, after: Uint8Array, offset: number): Patch {
  const start = commonPrefixLength(before, after)
  const suffix = commonSuffixLength(before, after, Math.min(before.length, after.length) - start)
  return {
    start: offset + start,
    end: offset + before.length - suffix,
    insert: after.slice(start, after.length - suffix),
  }
}

/** Patches bytes that are held in pieces, without copying them. `inverse` leads back. */
export function patchPieces(
  old: readonly Uint8Array[],
  patches: readonly Patch[],
): { pieces: Uint8Array[]; inverse: Patch[] } {
  const unread = old.toReversed()
  let offset = 0
  function takeUpTo(end: number): Uint8Array[] {
    const taken: Uint8Array[] = []
    while (offset < end && unread.length) {
      const piece = unread.pop()!
      const length = Math.min(piece.length, end - offset)
      taken.push(length < piece.length ? piece.subarray(0, length) : piece)
      if (length < piece.length) unread.push(piece.subarray(length))
      offset += length
    }
    return taken
  }

  const pieces: Uint8Array[][] = []
  let shift = 0
  const inverse = patches.map(({ start, end, insert }) => {
    pieces.push(takeUpTo(start), [insert])
    const undo = { start: start + shift, end: start + shift + insert.length, insert: concat(takeUpTo(end)) }
    shift += insert.length - (end - start)
    return undo
  })
  return { pieces: [...pieces.flat(), ...unread.reverse()], inverse }
}
