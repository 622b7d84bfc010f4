import { abridge, HashlineError } from '../errors.ts'
import { decodeUtf8, encodeUtf8, equalsJoined, startsWith } from '../text/bytes.ts'
import type { Encoding } from '../text/encoding.ts'
import { Text } from '../text/text.ts'

// Files that are not UTF-8. Nothing is guessed: a BOM or the caller names the encoding.

/** The encoding that the file's BOM gives, else the one that was named. Undefined stands for UTF-8. */
export async function findEncoding(stored: Uint8Array, named: string | undefined): Promise<Encoding | undefined> {
  const label = encodingOfBom(stored) ?? named
  if (label === undefined || label === 'utf-8') return undefined
  // Its tables are large, and few files need them.
  const { nameOf, decoderFor, encoderFor } = await import('./converters.ts')
  const name = nameOf(label)
  if (name === 'utf-8') return undefined
  if (!name) {
    const advice = 'Name one such as gbk, gb18030, big5, shift_jis, euc-kr, windows-1252, utf-16le or utf-8.'
    throw new HashlineError(
      'E_BAD_SHAPE',
      `"encoding" is ${JSON.stringify(abridge(label, 40))}, which is unknown. ${advice}`,
    )
  }

  const [decoder, encode] = [decoderFor(name), encoderFor(name)]
  const toUtf8 = (bytes: Uint8Array) => encodeUtf8(decoder.decode(bytes))
  const fromUtf8 = (bytes: Uint8Array) => new Uint8Array(encode(decodeUtf8(bytes)))
  return {
    name,
    toUtf8,
    fromUtf8,
    isLeftBehind: () =>
      Text.of(stored).isUtf8 &&
      !stored.includes(0) &&
      (name.startsWith('utf-16') || stored.some((byte) => byte > 0x7f)),
    whyUnfit(text) {
      if (!survives(stored, toUtf8, fromUtf8))
        return `The file is not valid ${name}, so it could not be written back intact.`
      return survives(text, fromUtf8, toUtf8) ? undefined : `The new text has a character that ${name} lacks.`
    },
  }
}

function encodingOfBom(bytes: Uint8Array): string | undefined {
  // UTF-32's starts the same way.
  if (startsWith(bytes, [0xff, 0xfe]) && !startsWith(bytes, [0xff, 0xfe, 0, 0])) return 'utf-16le'
  if (startsWith(bytes, [0xfe, 0xff])) return 'utf-16be'
  return undefined
}

type Convert = (bytes: Uint8Array) => Uint8Array

function survives(bytes: Uint8Array, there: Convert, back: Convert): boolean {
  try {
    return equalsJoined([back(there(bytes))], bytes)
  } catch {
    return false
  }
}
