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
