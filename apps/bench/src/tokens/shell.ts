import { uniqueEdit } from './builtin.ts'
import { type ReplayedHunk, linesOf } from './changes.ts'
import type { CallTool } from './task.ts'

// What a model types in a POSIX shell with GNU sed, if it spares every token.

export const run = (call: CallTool, command: string): Promise<string> => call('bash', { command })

export function quote(word: string): string {
  if (/^[\w./-]+$/.test(word)) return word
  return word.includes("'") && !/["$`]|\\\\/.test(word) ? `"${word}"` : `'${word.replaceAll("'", String.raw`'\''`)}'`
}

/** The files that a command changes: named, or found again if that is shorter. */
export function filesFor(paths: readonly string[], search: string): string {
  const [named, found] = [paths.map(quote).join(' '), `$(grep -rl${search})`]
  return named.length < found.length ? named : found
}

/** Shows stretches of 1-based lines. An edit by line number needs the numbers, and one that quotes does not. */
export function show(call: CallTool, path: string, ranges: readonly (readonly number[])[], isNumbered: boolean) {
  const sed = `sed -n '${ranges.map((range) => `${range.join()}p`).join(';')}'`
  return run(call, isNumbered ? `grep -n '' ${quote(path)} | ${sed}` : `${sed} ${quote(path)}`)
}

/** One sed script that names lines by number, and so retypes none. */
export function editByNumber(call: CallTool, path: string, hunks: readonly ReplayedHunk[]): Promise<string> {
  const commands = hunks.map(({ start, removed, added }) => {
    const range = removed.length > 1 ? `${start + 1},${start + removed.length}` : start + 1
    if (!added.length) return `${range}d`
    const command = removed.length ? `${range}c` : start ? `${start}a` : '1i'
    return [command, ...added.map((line) => line.replaceAll('\\', '\\\\'))].join('\\\n')
  })
  return run(call, `sed -i -f - ${quote(path)} <<'END'\n${commands.join('\n')}\nEND`)
}

/** One script that replaces the fewest whole lines that are unique. */
export function editByQuoting(
  call: CallTool,
  path: string,
  before: string,
  hunks: readonly ReplayedHunk[],
): Promise<string> {
  const lines = linesOf(before)
  const literal = (text: string) => `\`${text.replaceAll(/[\\`]|\$\{/g, '\\$&')}\``
  const pairs = hunks.toReversed().map((hunk) => {
    const { old_string: old, new_string: text } = uniqueEdit(lines, hunk)
    lines.splice(hunk.start, hunk.removed.length, ...hunk.added)
    return `[${literal(old)},${literal(text)}]`
  })
  const script = `f=require('fs'),p='${path}',s=f.readFileSync(p,'utf8');for([a,b]of[${pairs.join()}])s=s.split(a).join(b);f.writeFileSync(p,s)`
  return run(call, `node <<'END'\n${script}\nEND`)
}
