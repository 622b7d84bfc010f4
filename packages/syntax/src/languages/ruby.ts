import { WASI } from 'node:wasi'
import { parsePrism } from '@ruby/prism/src/parsePrism.js'
import binary from '@ruby/prism/src/prism.wasm'
import type { Language, Parse } from '../types.ts'
import { readBundled } from './bundled.ts'

const wasi = new WASI({ version: 'preview1' })
const { instance } = await WebAssembly.instantiate(readBundled(binary), { wasi_snapshot_preview1: wasi.wasiImport })
wasi.initialize(instance)

const parse: Parse = (text) =>
  // The text is UTF-8 by now, whatever its magic comment says. A partial script may `yield` or `next` at its top level.
  parsePrism(instance.exports, Buffer.from(text), { encoding: false, partial_script: true })
    .errors.filter(({ level }) => level === 'syntax')
    .map(({ location, message }) => ({ line: location.startLine() - 1, message }))
    .sort((a, b) => a.line - b.line)

/** Prism is Ruby's own parser. */
export const ruby: Language = { dialects: () => [parse] }
