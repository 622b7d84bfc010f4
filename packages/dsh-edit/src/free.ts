/** Frees an array's buffer at once. File-sized ones that wait for the collector set off a full collection of DSH's heap. */
export const free = (bytes: Uint8Array<ArrayBuffer>): void => void bytes.buffer.transfer(0)
