import { readFileSync } from 'node:fs'

/** Reads a file that the build put beside the worker. */
export const readBundled = (path: string): Buffer<ArrayBuffer> => readFileSync(new URL(path, import.meta.url))
