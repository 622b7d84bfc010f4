import { concat, decodeUtf8, encodeUtf8, viewOf } from '../text/bytes.ts'
import { checksum } from '../text/checksum.ts'

// An entry of format 2 is a version byte, a checksum and a body. One of format 1 is a body alone.
// A body is the length of its JSON, the JSON of its events, then the byte arrays that they point to.
// Numbers are 32 bits, big-endian.

/** No body starts with it: its JSON would be over 2 GB. */
const FORMAT_2 = 0x82
const HEADER_BYTES = 5
const LENGTH_BYTES = 4

/** Stands for a byte array: its offset past the JSON, and its length. */
interface BytesPointer {
  $bytes: [number, number]
}

/** Turns a byte array into its pointer, or back. An event has the same shape with either. */
export type Swap = (bytes: Uint8Array) => Uint8Array

export interface EventCodec<Event> {
  /** A copy of the event with each of its byte arrays swapped. */
  swapBytes(event: Event, swap: Swap): Event
  /** Brings an event up to date. `read` gives byte arrays that only the old shape has. */
  fromFormat1?(event: Event, read: Swap): Event
}

/** `place` is different for each entry of each log, so one that turns up elsewhere fails its checksum. */
export function encodeEntry<Event>(codec: EventCodec<Event>, events: Event[], place: number): Uint8Array<ArrayBuffer> {
  const arrays: Uint8Array[] = []
  let offset = 0
  function point(bytes: Uint8Array): Uint8Array {
    const pointer: BytesPointer = { $bytes: [offset, bytes.length] }
    arrays.push(bytes)
    offset += bytes.length
    return pointer as never
  }
  const json = encodeUtf8(JSON.stringify(events.map((event) => codec.swapBytes(event, point))))
  const entry = concat([new Uint8Array(HEADER_BYTES + LENGTH_BYTES), json, ...arrays])
  const view = viewOf(entry)
  view.setUint8(0, FORMAT_2)
  view.setUint32(HEADER_BYTES, json.length)
  view.setUint32(1, checksum(entry.subarray(HEADER_BYTES), place))
  return entry
}

/** Throws if the entry is damaged. */
export function decodeEntry<Event>(codec: EventCodec<Event>, entry: Uint8Array, place: number): Event[] {
  const isCurrent = entry[0] === FORMAT_2
  const body = entry.subarray(isCurrent ? HEADER_BYTES : 0)
  if (isCurrent && viewOf(entry).getUint32(1) !== checksum(body, place)) throw new RangeError('Wrong checksum')
  const jsonEnd = LENGTH_BYTES + viewOf(body).getUint32(0)
  function read(pointer: unknown): Uint8Array {
    const [offset, length] = (pointer as BytesPointer).$bytes
    if (jsonEnd + offset + length > body.length) throw new RangeError('The entry is cut short')
    const bytes = new Uint8Array(body.buffer, body.byteOffset + jsonEnd + offset, length)
    // A copy, where a small array would keep its whole entry alive.
    return length < body.length / 2 ? bytes.slice() : bytes
  }
  return (JSON.parse(decodeUtf8(body.subarray(LENGTH_BYTES, jsonEnd))) as Event[]).map((stored) => {
    const event = codec.swapBytes(stored, read)
    return isCurrent || !codec.fromFormat1 ? event : codec.fromFormat1(event, read)
  })
}
