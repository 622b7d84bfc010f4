import { viewOf } from './bytes.ts'

/** 32 bits that tell damage and other content. Four bytes a step, since whole files pass through it. */
export function checksum(bytes: Uint8Array, seed = 0): number {
  const view = viewOf(bytes)
  let sum = mix(seed | 0, bytes.length)
  let at = 0
  for (const last = bytes.length - 4; at <= last; at += 4) sum = mix(sum, view.getInt32(at, true))
  for (; at < bytes.length; at++) sum = mix(sum, bytes[at]!)
  return sum >>> 0
}

/** Each step can be reversed, so a change within one word always shows. */
function mix(sum: number, word: number): number {
  const product = Math.imul(sum ^ word, 0x9e3779b1)
  return (product << 13) | (product >>> 19)
}
