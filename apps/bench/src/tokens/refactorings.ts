import { dirname, extname, join } from 'node:path'
import { joinLines } from '../source.ts'
import { openMissing, takeRows } from './anchored.ts'
import { builtinEdits, readAll, readWindows } from './builtin.ts'
import { type ReplayedFile, type ReplayedHunk, linesOf } from './changes.ts'
import { type CallTool, escapeRegex, FRUGAL, HASHLINE, type Task, WHOLE } from './task.ts'

const RENAMES_A_PROJECT = 5

/** Renames names that stand on 5 to 60 lines of 2 to 10 files, and in no longer word, which `replace_all` would spoil. */
export function renames(project: readonly ReplayedFile[]): Task[] {
  const before = Object.fromEntries(project.map(({ path, before }) => [path, before]))
  const everything = Object.values(before).join('\n')
  const words = Map.groupBy(everything.match(/[\w$]+/g) ?? [], (word) => word)

  function* tasks(): Generator<Task> {
    for (const [old, { length: count }] of words) {
      if (count < 5 || count > 60 || !/^(?=.{8})[a-z]+([A-Z]|_[a-z])\w+$/.test(old)) continue
      const paths = Object.keys(before).filter((path) => before[path]!.includes(old))
      if (paths.length < 2 || paths.length > 10 || everything.split(old).length !== count + 1) continue
      const text = `${old}2`
      const builtin = (read: (call: CallTool, path: string) => Promise<unknown>) => async (call: CallTool) => {
        await call('grep', { pattern: old })
        for (const path of paths) {
          await read(call, path)
          await call('edit', { file_path: path, old_string: old, new_string: text, replace_all: true })
        }
      }
      const firstLineIn = (path: string) => linesOf(before[path]!).findIndex((line) => line.includes(old))
      yield {
        before,
        after: Object.fromEntries(paths.map((path) => [path, before[path]!.replaceAll(old, text)])),
        hunks: count,
        ways: {
          [WHOLE]: builtin((call, path) => readAll(call, 'read', { file_path: path })),
          // One window is enough, since the built-in asks only that the file has been read.
          [FRUGAL]: builtin((call, path) => readWindows(call, path, [firstLineIn(path)])),
          async [HASHLINE](call) {
            await call('hashline_grep', { pattern: old })
            await call('hashline_edit', { path: '.', edits: [{ old, text, all: true, word: true }] })
          },
        },
      }
    }
  }
  return tasks().take(RENAMES_A_PROJECT).toArray()
}

/** A file's first top-level function of 15 to 60 lines, with one line for its heading. */
function functionIn({ path, before }: ReplayedFile) {
  const lines = linesOf(before)
  for (const [start, heading] of lines.entries()) {
    if (
      !/^(export |pub )?(async )?(function|def|fn|func) .*[{:]$/.test(heading) ||
      /^(@|#\[)/.test(lines[start - 1] ?? '')
    )
      continue
    const isPython = heading.endsWith(':')
    let end = lines.findIndex((line, index) => index > start && /^\S/.test(line))
    if (isPython) while (end > 0 && !lines[end - 1]) end--
    else if (lines[end++] !== '}') continue
    if (end - start < 15 || end - start > 60 || before.split(heading).length !== 2) continue

    const search = { pattern: escapeRegex(/(function|def|fn|func) (\(.*?\) )?\w*/.exec(heading)![0]), path }
    const all = Array.from({ length: end - start }, (_, index) => start + index)
    const show = async (call: CallTool) => {
      const shown = takeRows(new Map(), await call('hashline_grep', { ...search, block: true }))
      await openMissing(call, path, shown, all, (line) => [line, line])
      return shown
    }
    const builtin = (hunk: ReplayedHunk, first?: (call: CallTool) => Promise<unknown>): Task['ways'] => {
      const edit = async (call: CallTool) => (await first?.(call), builtinEdits(call, path, before, [hunk]))
      return {
        [WHOLE]: async (call) => (await readAll(call, 'read', { file_path: path }), edit(call)),
        [FRUGAL]: async (call) => (
          await call('grep', search),
          await readWindows(call, path, [(start + end) >> 1]),
          edit(call)
        ),
      }
    }
    return { lines, start, end, isPython, show, builtin }
  }
  return undefined
}

/** Moves a function to a new file. */
export function move(change: ReplayedFile): Task[] {
  const found = functionIn(change)
  if (!found) return []
  const { path, before } = change
  const { lines, start, end, show, builtin } = found
  const target = join(dirname(path), `moved${extname(path)}`)
  const header = lines.filter((line) => line.startsWith('package ')).slice(0, 1)
  const removed = lines.slice(start, end)
  const content = joinLines([...header, ...removed])
  const ways = {
    ...builtin({ start, removed, added: [] }, (call) => call('write', { file_path: target, content })),
    async [HASHLINE](call: CallTool) {
      const shown = await show(call)
      const moving = { from: shown.get(start), to: shown.get(end - 1), move_to: { path: target } }
      await call('hashline_edit', { path, edits: [...header.map((text) => ({ path: target, text })), moving] })
    },
  }
  const after = { [path]: joinLines(lines.toSpliced(start, end - start)), [target]: content }
  return [{ before: { [path]: before }, after, hunks: 2, ways }]
}

/** Puts a function's body under a condition. */
export function wrap(change: ReplayedFile): Task[] {
  const found = functionIn(change)
  if (!found) return []
  const { path, before } = change
  const { lines, start, end, isPython, show, builtin } = found
  const removed = lines.slice(start + 1, isPython ? end : end - 1)
  // `indent` leaves the inside of a multi-line string alone, which these scripts do not.
  if (removed.some((line) => /"""|'''|`|r#*"/.test(line) || line.split('"').length % 2 === 0)) return []
  const step = /^\s*/.exec(removed.find((line) => line.trim())!)![0]
  const opening = `${step}if (enabled)${isPython ? ':' : ' {'}`
  const closing = isPython ? [] : [`${step}}`]
  const added = [opening, ...removed.map((line) => (line.trim() ? step + line : line)), ...closing]
  const ways = {
    ...builtin({ start: start + 1, removed, added }),
    async [HASHLINE](call: CallTool) {
      const shown = await show(call)
      const [from, to] = [shown.get(start + 1), shown.get(start + removed.length)]
      const edits = [
        { before: from, text: opening },
        { from, to, indent: step.length },
        ...closing.map((text) => ({ after: to, text })),
      ]
      await call('hashline_edit', { path, edits })
    },
  }
  const after = { [path]: joinLines(lines.toSpliced(start + 1, removed.length, ...added)) }
  return [{ before: { [path]: before }, after, hunks: 1, ways }]
}
