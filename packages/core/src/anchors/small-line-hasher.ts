import { checksum } from '../text/checksum.ts'

/** Takes the place of `line-hasher.ts` in a bundle that has no room for xxhashjs. No anchor is ever computed twice. */
export const lineHasher = (salt: number) => (line: Uint8Array) => checksum(line, salt)
