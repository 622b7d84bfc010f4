import { type ReplayedHunk, linesOf } from './changes.ts'
import type { CallTool } from './task.ts'

export const WINDOW_LINES = 100

/** Reads a file to its end, page by page. */
export async function readAll(call: CallTool, tool: string, args: object): Promise<string> {
  let pages = ''
  for (let offset: string | undefined = '1'; offset;) {
    const page: string = await call(tool, offset === '1' ? args : { ...args, offset: Number(offset) })
    pages += `${page}\n`
    offset = /offset=(\d+) to continue\.[)\]]\n<\/content>$/.exec(page)?.[1]
  }
  return pages
}

/** Reads a window round each of these 0-based lines that no earlier window showed. */
export async function readWindows(call: CallTool, path: string, lines: readonly number[]): Promise<void> {
  let shownUntil = 0
  for (const line of lines) {
    if (line < shownUntil) continue
    const start = Math.max(shownUntil, line - WINDOW_LINES / 2)
    await call('read', { file_path: path, offset: start + 1, limit: WINDOW_LINES })
    shownUntil = start + WINDOW_LINES
  }
}

/** Widens the hunk to the fewest whole lines that occur once in the file. */
export function uniqueEdit(lines: readonly string[], { start, removed, added }: ReplayedHunk) {
  const content = `${lines.join('\n')}\n`
  for (let extra = removed.length ? 0 : 1; ; extra++) {
    for (let above = 0; above <= extra; above++) {
      const end = start + removed.length
      if (start < above || end + extra - above > lines.length) continue
      const around = (middle: string[]) => [
        ...lines.slice(start - above, start),
        ...middle,
        ...lines.slice(end, end + extra - above),
      ]
      const ending = around(added).length ? '' : '\n'
      const old = around(removed).join('\n') + ending
      if (old && content.indexOf(old) === content.lastIndexOf(old))
        return { old_string: old, new_string: around(added).join('\n') }
    }
  }
}

export async function builtinEdits(
  call: CallTool,
  path: string,
  before: string,
  hunks: readonly ReplayedHunk[],
): Promise<void> {
  const lines = linesOf(before)
  for (const hunk of hunks.toReversed()) {
    await call('edit', { file_path: path, ...uniqueEdit(lines, hunk) })
    lines.splice(hunk.start, hunk.removed.length, ...hunk.added)
  }
}
