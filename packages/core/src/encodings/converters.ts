import { normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js'
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js'
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js'
import { utf16fromString } from '@exodus/bytes/utf16.js'

/** Names from Windows and Python that the Encoding Standard lacks. */
const OTHER_LABELS = new Map([
  ['cp932', 'shift_jis'],
  ['cp936', 'gbk'],
  ['cp949', 'euc-kr'],
  ['cp950', 'big5'],
  ['latin-1', 'latin1'],
  ['utf-8-sig', 'utf-8'],
  ['utf16', 'utf-16le'],
  ['utf16le', 'utf-16le'],
  ['utf16be', 'utf-16be'],
])
const MULTI_BYTE = /^(gb|big5|euc-|shift_jis|iso-2022)/

/** The Encoding Standard's name for a label, if it knows one. */
export function nameOf(label: string): string | undefined {
  const name = normalizeEncoding(OTHER_LABELS.get(label.toLowerCase()) ?? label)
  return name && name !== 'replacement' && name !== 'x-user-defined' ? name : undefined
}

export const decoderFor = (name: string) => new TextDecoder(name, { ignoreBOM: true })

/** It throws on a character that the encoding lacks. */
export function encoderFor(name: string): (text: string) => Uint8Array {
  if (name === 'utf-16le') return (text) => utf16fromString(text, 'uint8-le')
  if (name === 'utf-16be') return (text) => utf16fromString(text, 'uint8-be')
  return MULTI_BYTE.test(name) ? createMultibyteEncoder(name) : createSinglebyteEncoder(name)
}
