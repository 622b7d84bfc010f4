import { concat, decodeUtf8, encodeUtf8, viewOf } from '../text/bytes.ts'

// An entry is the length of its JSON (32 bits, big-endian), the JSON, then the byte arrays that the JSON points to.
const HEADER_BYTES = 4

/** Stands for a byte array: its offset past the JSON, and its length. */
interface BytesPointer {
  $bytes: [number, number]
}

export function encodeEntry(value: unknown): Uint8Array<ArrayBuffer> {
  const arrays: Uint8Array[] = []
  let offset = 0
  const json = encodeUtf8(
    JSON.stringify(
      mapLeaves(value, (leaf) => {
        // Not `instanceof`, which misses an array from another realm.
        if (!ArrayBuffer.isView(leaf)) return undefined
        const pointer: BytesPointer = { $bytes: [offset, leaf.byteLength] }
        arrays.push(leaf as Uint8Array)
        offset += leaf.byteLength
        return pointer
      }),
    ),
  )
  const header = new Uint8Array(HEADER_BYTES)
  viewOf(header).setUint32(0, json.length)
  return concat([header, json, ...arrays])
}

export function decodeEntry(entry: Uint8Array): unknown {
  const jsonEnd = HEADER_BYTES + viewOf(entry).getUint32(0)
  return mapLeaves(JSON.parse(decodeUtf8(entry.subarray(HEADER_BYTES, jsonEnd))), (leaf) => {
    if (!('$bytes' in leaf)) return undefined
    const [offset, length] = (leaf as BytesPointer).$bytes
    if (jsonEnd + offset + length > entry.length) throw new RangeError('The entry is cut short')
    const bytes = new Uint8Array(entry.buffer, entry.byteOffset + jsonEnd + offset, length)
    // A copy, where a small array would keep its whole entry alive.
    return length < entry.length / 2 ? bytes.slice() : bytes
  })
}

/**
 * Copies a tree with some objects swapped. A JSON replacer would be called for each of its many numbers.
 * Lists of tuples that start with a number are the bulk of a state, hold no bytes, and are not entered.
 */
function mapLeaves(value: unknown, swap: (leaf: object) => unknown): unknown {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) {
    const isBulk = Array.isArray(value[0]) && typeof value[0][0] === 'number'
    return isBulk ? value : value.map((item) => mapLeaves(item, swap))
  }
  return swap(value) ?? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapLeaves(item, swap)]))
}
