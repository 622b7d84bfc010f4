import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'

const MIN_LINES = 200_000

/** Real source, of any size that a benchmark needs: the TypeScript compiler, or the file that `SOURCE` names, repeated. */
export function loadSource(): string[] {
  const path = process.env.SOURCE ?? createRequire(import.meta.url).resolve('typescript/lib/typescript.js')
  const lines = readFileSync(path, 'utf8').split(/\r?\n/)
  return Array.from({ length: Math.max(MIN_LINES, lines.length) }, (_, index) => lines[index % lines.length]!)
}

export const joinLines = (lines: readonly string[]): string => `${lines.join('\n')}\n`

/**
 * A file of `size` lines with no syntax error: the top-level blocks that fit, in order, closed, and filled up with a few
 * blank lines. Another `SOURCE` is only cut.
 */
export function soundSlice(source: readonly string[], size: number): string[] {
  if (process.env.SOURCE) return source.slice(0, size)
  const blocks: string[][] = []
  let [start, room] = [0, size - 1]
  for (const [index, line] of source.entries()) {
    if (!/^\}(\)\(.*\))?;?$/.test(line)) continue
    const length = index + 1 - start
    if (length <= room) {
      blocks.push(source.slice(start, index + 1))
      room -= length
    }
    start = index + 1
  }
  // The compiler is one function that is called at once.
  return [...blocks.flat(), '})', ...Array<string>(room).fill('')]
}
