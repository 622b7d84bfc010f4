// Reads the paths in git's index, as gitformat-index(5) lays it out. Each has one character for each byte.

const HEADER_BYTES = 12
/** Times, device, inode, mode, owner and size. */
const STAT_BYTES = 40
const HAS_MORE_FLAGS = 0x4000

/**
 * The tracked paths, sorted. A submodule is one path. In a sparse index, so is a folder that is not checked out, with a
 * slash at its end. It throws if the bytes are not an index.
 */
export function pathsInIndex(bytes: Buffer, hashBytes: number, readShared: (name: string) => Buffer): string[] {
  const { paths, end } = readEntries(bytes, hashBytes)
  for (let at = end; at < bytes.length - hashBytes; at += 8 + bytes.readUInt32BE(at + 4)) {
    if (bytes.toString('latin1', at, at + 4) !== 'link') continue
    // A split index lists what differs from a shared one. An entry that only replaces one there has no path.
    const hash = bytes.toString('hex', at + 8, at + 8 + hashBytes)
    if (/^0+$/.test(hash)) break
    const shared = readEntries(readShared(`sharedindex.${hash}`), hashBytes).paths
    const hasBitmap = bytes.readUInt32BE(at + 4) > hashBytes
    const deleted = new Set(hasBitmap ? setBits(bytes.subarray(at + 8 + hashBytes), shared.length) : [])
    return [...shared.filter((_, position) => !deleted.has(position)), ...paths.filter(Boolean)].sort()
  }
  return paths
}

function readEntries(bytes: Buffer, hashBytes: number): { paths: string[]; end: number } {
  const text = bytes.toString('latin1')
  const version = bytes.readUInt32BE(4)
  if (!text.startsWith('DIRC') || version < 2 || version > 4) throw new RangeError('Not a known kind of git index')
  const paths: string[] = []
  let at = HEADER_BYTES
  for (let left = bytes.readUInt32BE(8); left > 0; left--) {
    const flagsAt = at + STAT_BYTES + hashBytes
    let start = flagsAt + (bytes.readUInt16BE(flagsAt) & HAS_MORE_FLAGS ? 4 : 2)
    let kept = ''
    if (version === 4) {
      // A path is stored as how much to drop from the end of the one before, and what to add.
      let dropped = bytes.readUInt8(start) & 0x7f
      while (bytes.readUInt8(start++) & 0x80) dropped = (dropped + 1) * 0x80 + (bytes.readUInt8(start) & 0x7f)
      const before = paths.at(-1) ?? ''
      kept = before.slice(0, before.length - dropped)
    }
    const end = text.indexOf('\0', start)
    if (end < 0) throw new RangeError('The git index is cut short')
    paths.push(kept + text.slice(start, end))
    at = version === 4 ? end + 1 : at + ((end - at + 8) & ~7)
  }
  return { paths, end: at }
}

/** The positions below `size` that are set in an EWAH bitmap: runs of equal words, each followed by plain words. */
function* setBits(bitmap: Buffer, size: number): Iterable<number> {
  const wordAt = (word: number) => bitmap.readBigUInt64BE(8 + 8 * word)
  for (let word = 0, position = 0; word < bitmap.readUInt32BE(4) && position < size;) {
    const marker = wordAt(word++)
    const runEnd = Math.min(size, position + 64 * Number((marker >> 1n) & 0xffffffffn))
    for (; position < runEnd; position++) if (marker & 1n) yield position
    for (let plain = marker >> 33n; plain > 0; plain--) {
      const bits = wordAt(word++)
      for (let bit = 0n; bit < 64n; bit++, position++) if ((bits >> bit) & 1n) yield position
    }
  }
}
