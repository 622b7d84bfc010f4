// The package's index would bring the 64-bit hash into every bundle.
import xxh32 from 'xxhashjs/lib/xxhash.js'

/** Gives the xxh32 of lines under one salt. */
export function lineHasher(salt: number): (line: Uint8Array) => number {
  const hasher = xxh32(salt)
  // xxhashjs is up to three times as fast on an ArrayBuffer as on a string, but takes only a whole one.
  const buffersByLength = new Map<number, Uint8Array<ArrayBuffer>>()
  return (line) => {
    let copy = buffersByLength.get(line.length)
    if (!copy) buffersByLength.set(line.length, (copy = new Uint8Array(new ArrayBuffer(line.length))))
    copy.set(line)
    return hasher.update(copy.buffer).digest().toNumber()
  }
}
