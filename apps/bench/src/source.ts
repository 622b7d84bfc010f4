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
 * The first `size` lines as a file with no syntax error: cut after a top-level block, closed, and filled up with blank
 * lines. Another `SOURCE` is only cut.
 */
export function soundSlice(source: readonly string[], size: number): string[] {
  if (process.env.SOURCE) return source.slice(0, size)
  const end = source.slice(0, size - 1).findLastIndex((line) => /^\}(\)\(.*\))?;?$/.test(line)) + 1
  // The compiler is one function that is called at once.
  return [...source.slice(0, end), '})', ...Array<string>(size - end - 1).fill('')]
}
