import type { ToolNames } from '../call.ts'
import { abridge, HashlineError } from '../errors.ts'
import { assertWithinSizeLimit } from '../limits.ts'
import type { FileHandle, FileInfo } from '../ports.ts'
import { startsWith } from '../text/bytes.ts'

// Why a path cannot be used as a text file.

const WIDE_BOMS = [
  [0xff, 0xfe],
  [0xfe, 0xff],
  [0x00, 0x00, 0xfe, 0xff],
]
/** PNG and JPEG start with bytes that no text does. */
const BINARY_IMAGE_SIGNATURES = [
  [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a],
  [0xff, 0xd8, 0xff],
]
/** Text may start like these too, so they only name a file that is known to be binary. */
const LETTER_IMAGE_SIGNATURE = /^(GIF8[79]a|RIFF.{4}WEBP|BM)/s

export async function notFound(handle: FileHandle, name: string, { edit, write }: ToolNames): Promise<HashlineError> {
  const twin = await handle.twin?.()
  const creator = write ?? (edit && `${edit} and {path, text}`)
  const remedy = twin
    ? `Did you mean ${JSON.stringify(abridge(twin, 400))}?`
    : `Check the path${creator ? `, or create it with ${creator}` : ''}.`
  return new HashlineError('E_NOT_FOUND', `${name} does not exist. ${remedy}`)
}

export function assertIsFile({ type, size }: FileInfo, name: string): void {
  if (type === 'directory') throw new HashlineError('E_NOT_TEXT', `${name} is a directory. Name a file in it.`)
  if (type !== 'file') throw new HashlineError('E_NOT_TEXT', `${name} is not a regular file. Use a shell command.`)
  assertWithinSizeLimit(size, `${name} is`)
}

export function assertIsText(bytes: Uint8Array, name: string, tools: ToolNames): void {
  const problem = whyNotText(bytes, tools)
  if (problem) throw new HashlineError('E_NOT_TEXT', `${name} ${problem}`)
}

function whyNotText(bytes: Uint8Array, tools: ToolNames): string | undefined {
  const image = `is an image. View it with ${tools.image ?? 'an image tool'}.`
  if (WIDE_BOMS.some((bom) => startsWith(bytes, bom))) {
    return 'is UTF-16 or UTF-32 text that cannot be read here. Convert it to UTF-8 first, for example with iconv.'
  }
  if (BINARY_IMAGE_SIGNATURES.some((signature) => startsWith(bytes, signature))) return image
  if (!bytes.includes(0)) return undefined
  if (LETTER_IMAGE_SIGNATURE.test(String.fromCharCode(...bytes.subarray(0, 12)))) return image
  return 'holds NUL bytes, so it is binary, or UTF-16 with no BOM. Inspect it with a shell tool such as file or xxd.'
}
