import { globSync, readFileSync } from 'node:fs'
import { minify } from 'terser'

/** Where the names are that something outside the bundle knows: DSH's interfaces, and the shapes that are stored. */
const BOUNDARY = [
  '../dsh-shared/src/host/*.ts',
  '../core/src/state/{change-log,codec,events,file-codec,history,seen}.ts',
  '../core/src/{anchors/table-data,text/bytes,text/change}.ts',
  '../store/src/json-store.ts',
  'src/{dynamic/index,asking,delivery,file-system,sandbox}.ts',
]

const wordsOf = (text: string): string[] => text.match(/[\w$]+/g) ?? []

const withoutComments = (source: string) => source.replaceAll(/\/\*[^]*?\*\/|\/\/ .*/g, '')

/**
 * A model has to type the dynamic plugin out, so its own property names are shortened too.
 * Terser keeps JavaScript's. A name that also occurs as a string may be used as a computed key, and stays.
 */
export async function shrink(body: string, toolsJson: string): Promise<string> {
  const reserved = [
    ...globSync(BOUNDARY).flatMap((path) => wordsOf(withoutComments(readFileSync(path, 'utf8')))),
    ...wordsOf(toolsJson),
    ...Array.from(body.matchAll(/"([\w$]+)"/g), ([, name]) => name!),
  ]
  const { code } = await minify(body, {
    ecma: 2020,
    parse: { bare_returns: true },
    compress: { passes: 3, pure_getters: true, keep_fargs: false, unsafe_arrows: true },
    mangle: { properties: { reserved } },
  })
  return code!
}
