import { anchorsIn } from '../host.ts'
import { joinLines } from '../source.ts'
import { blocksOf, openMissing, rangesFor, type Shown, takeRows, toEdit } from './anchored.ts'
import { builtinEdits, readAll, readWindows } from './builtin.ts'
import { type ReplayedFile, type ReplayedHunk, linesOf } from './changes.ts'
import { editByNumber, editByQuoting, quote, run, show } from './shell.ts'
import { type CallTool, escapeRegex, FRUGAL, SHELL, type Task, WHOLE } from './task.ts'

/** What is opened round a line that a search did not show. */
const MARGIN = 10
const EDITS_A_CALL = 200

/** The lines that a model must see to make a hunk: those that go, or the one that new lines follow. */
const linesNeeded = ({ start, removed }: ReplayedHunk): number[] =>
  removed.length ? removed.map((_, index) => start + index) : [Math.max(0, start - 1)]

/** A pattern that finds each hunk, by the nearest line that the file has only once. All tools get the same. */
function patternFor({ before, hunks }: ReplayedFile): string {
  const lines = linesOf(before).map((line) => line.trim())
  const isUnique = (line = '') =>
    line.length > 3 && line.length < 200 && before.indexOf(line) === before.lastIndexOf(line)
  const landmarks = hunks.flatMap((hunk) => {
    const first = linesNeeded(hunk)[0]!
    for (let away = 0; away < lines.length; away++) {
      const landmark = [lines[first + away], lines[first - away]].find(isUnique)
      if (landmark) return landmark
    }
    return []
  })
  return [...new Set(landmarks)].map(escapeRegex).join('|')
}

/** Makes a real change of one file in each way. */
export function replay(change: ReplayedFile): Task {
  const { path, before, after, hunks } = change
  const needed = hunks.flatMap(linesNeeded)
  const search = { pattern: patternFor(change), path }
  const lineCount = linesOf(before).length
  async function edit(call: CallTool, shown: Shown): Promise<void> {
    const edits = hunks.map((hunk) => toEdit(hunk, shown))
    while (edits.length) await call('hashline_edit', { path, edits: edits.splice(-EDITS_A_CALL) })
  }
  const windowRound = (line: number): [number, number] => [
    Math.max(1, line - MARGIN),
    Math.min(lineCount, line + MARGIN),
  ]
  async function searchAndEdit(call: CallTool, args: object): Promise<void> {
    const shown = takeRows(new Map(), await call('hashline_grep', args))
    await openMissing(call, path, shown, needed, windowRound)
    await edit(call, shown)
  }
  async function lookInShell(call: CallTool, isNumbered: boolean): Promise<void> {
    const found = await run(
      call,
      `grep -nE ${search.pattern.startsWith('-') ? '-e ' : ''}${quote(search.pattern)} ${quote(path)}`,
    )
    const shown = new Set(found.split('\n').map((row) => Number.parseInt(row) - 1))
    const missing = needed.filter((line) => !shown.has(line))
    if (missing.length) await show(call, path, rangesFor(missing, windowRound), isNumbered)
  }

  const ways: Task['ways'] = {
    async [WHOLE](call) {
      await readAll(call, 'read', { file_path: path })
      await builtinEdits(call, path, before, hunks)
    },
    async [FRUGAL](call) {
      await call('grep', search)
      await readWindows(call, path, needed)
      await builtinEdits(call, path, before, hunks)
    },
    async 'Shell, by quoting'(call) {
      await lookInShell(call, false)
      await editByQuoting(call, path, before, hunks)
    },
    async [SHELL](call) {
      await lookInShell(call, true)
      await editByNumber(call, path, hunks)
    },
    async 'Hashline, whole files'(call) {
      await edit(call, new Map(anchorsIn(await readAll(call, 'hashline_read', { path })).entries()))
    },
    async 'Hashline, outline and ranges'(call) {
      const outline = await call('hashline_read', { path, outline: true })
      // A short file comes whole, and an outline's own rows are not among these.
      const shown = takeRows(new Map(), outline)
      await openMissing(call, path, shown, needed, blocksOf(outline, lineCount))
      await edit(call, shown)
    },
    'Hashline, search with `block`': (call) => searchAndEdit(call, { ...search, block: true }),
    'Hashline, search and ranges': (call) => searchAndEdit(call, search),
  }
  return { before: { [path]: before }, after: { [path]: after }, hunks: hunks.length, ways }
}

/** The first hunk that rewrites one line, as a change of its own. */
export function oneLineChange(change: ReplayedFile): ReplayedFile[] {
  const hunk = change.hunks.find(({ removed, added }) => removed.length === 1 && added.length === 1)
  if (!hunk) return []
  return [{ ...change, hunks: [hunk], after: joinLines(linesOf(change.before).with(hunk.start, hunk.added[0]!)) }]
}
