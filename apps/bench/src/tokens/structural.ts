import { dirname, extname, join, parse } from 'node:path'
import { joinLines } from '../source.ts'
import { takeRows } from './anchored.ts'
import { type ReplayedFile, linesOf } from './changes.ts'
import { filesFor, quote, run, show } from './shell.ts'
import { escapeRegex, HASHLINE, SHELL, type Task } from './task.ts'

// The jobs for which a model would otherwise turn to the shell. Every way searches first, with the same pattern.

const TASKS_A_PROJECT = 5
/** What the shell looks at on each side of a place where it cuts. */
const MARGIN = 3
const KEYWORDS = '^(export |pub )?(async )?(function|def|fn|func) '
/** A line of a comment or a decorator. */
const PREAMBLE = /^(\/\/|\/\*| \*|#\[|#( |$)|@)/

type Texts = Record<string, string>

const textsOf = (project: readonly ReplayedFile[]): Texts =>
  Object.fromEntries(project.map(({ path, before }) => [path, before]))

const changed = (before: Texts, paths: readonly string[], change: (text: string) => string): Texts =>
  Object.fromEntries(paths.map((path) => [path, change(before[path]!)]))

/** The two ways to an edit with `all`: by seeing every row, as the shell does, or by counting them. */
function replacingAll(pattern: string, edit: object, others: object[] = []): Task['ways'] {
  const edits = (count?: number) => ({ edits: [...others, { path: '.', ...edit, all: true, ...(count && { count }) }] })
  return {
    async 'Hashline, seeing each row'(call) {
      await call('hashline_grep', { pattern })
      await call('hashline_edit', edits())
    },
    async 'Hashline, with `count`'(call) {
      const [, lines] = /\[(\d+) match/.exec(await call('hashline_grep', { pattern, files: true }))!
      // A line may hold several.
      const [, found] = /finds (\d+)/.exec(await call('hashline_edit', edits(Number(lines)), true)) ?? []
      if (found) await call('hashline_edit', edits(Number(found)))
    },
  }
}

/** Renames a file that 1 to 10 others import, and corrects their imports. */
export function fileMoves(project: readonly ReplayedFile[]): Task[] {
  const before = textsOf(project)
  const tasks = Object.keys(before).flatMap((path): Task[] => {
    const { dir, name, ext } = parse(path)
    const target = join(dir, `${name}2${ext}`)
    const holders = (text: string) => Object.keys(before).filter((other) => before[other]!.includes(text))
    const old = [`/${name}'`, `/${name}${ext}'`, `.${name} import`, `"${name}${ext}"`].find((each) => holders(each)[0])
    const paths = old ? holders(old) : []
    if (!old || paths.length > 10 || paths.includes(path)) return []
    const text = old.replace(name, `${name}2`)
    const ways: Task['ways'] = {
      async [SHELL](call) {
        await run(call, `grep -rnF ${quote(old)}`)
        const sed = `sed -i ${quote(`s|${escapeRegex(old)}|${text}|g`)} ${filesFor(paths, `F ${quote(old)}`)}`
        await run(call, `mv ${quote(path)} ${quote(target)} && ${sed}`)
      },
      ...replacingAll(escapeRegex(old), { old, text }, [{ path, rename_to: target }]),
    }
    const importers = changed(before, paths, (content) => content.replaceAll(old, text))
    return [{ before, after: { ...importers, [path]: undefined, [target]: before[path] }, hunks: paths.length, ways }]
  })
  return tasks.slice(0, TASKS_A_PROJECT)
}

/** Adds an argument to the calls of a function that have one name for theirs: 5 to 60 of them, in 2 to 10 files. */
export function regexChanges(project: readonly ReplayedFile[]): Task[] {
  const before = textsOf(project)
  const calls = Object.values(before).flatMap((content) => content.match(/\b\w{6,}(?=\(\w+\))/g) ?? [])
  const tasks = [...Map.groupBy(calls, (name) => name)].flatMap(([name, { length: count }]): Task[] => {
    if (count < 5 || count > 60) return []
    const regex = String.raw`\b${name}\((\w+)\)`
    const text = `${name}($1, options)`
    const paths = Object.keys(before).filter((path) => new RegExp(regex).test(before[path]!))
    if (paths.length < 2 || paths.length > 10) return []
    const ways: Task['ways'] = {
      async [SHELL](call) {
        await run(call, `grep -rnE ${quote(regex)}`)
        await run(call, `sed -Ei 's/${regex}/${text.replace('$', '\\')}/g' ${filesFor(paths, ` ${name}`)}`)
      },
      ...replacingAll(regex, { regex, text }),
    }
    const after = changed(before, paths, (content) => content.replaceAll(new RegExp(regex, 'g'), text))
    return [{ before, after, hunks: count, ways }]
  })
  return tasks.slice(0, TASKS_A_PROJECT)
}

/** The top-level functions whose heading is one line, each from its comment to its end, as 0-based lines. */
function functionsIn(lines: readonly string[]) {
  return lines.flatMap((heading, head) => {
    const name = new RegExp(String.raw`${KEYWORDS}(\w+).*[{:]$`).exec(heading)?.[4]
    if (!name) return []
    let [start, end] = [head, lines.findIndex((line, index) => index > head && /^\S/.test(line))]
    if (heading.endsWith(':')) while (end > 0 && !lines[end - 1]) end--
    else if (lines[end++] !== '}') return []
    while (PREAMBLE.test(lines[start - 1] ?? '')) start--
    // Whose comment it is, and where a function ends, must be beyond doubt.
    const standsAlone = end > head && !lines[start - 1] && !PREAMBLE.test(lines[start - 2] ?? '') && !lines[end]
    return standsAlone ? [{ name, start, head, end }] : []
  })
}

const around = (first: number, last: number) => [Math.max(1, first - MARGIN), last + MARGIN]

/** Deletes a file's first function of 10 to 60 lines. */
export function deletion({ path, before }: ReplayedFile): Task[] {
  const lines = linesOf(before)
  const found = functionsIn(lines).find(({ start, end }) => end - start >= 10 && end - start <= 60)
  if (!found) return []
  const { name, start, head, end } = found
  const pattern = new RegExp(String.raw`\w+ ${name}\b`).exec(lines[head]!)![0]
  const ways: Task['ways'] = {
    async [SHELL](call) {
      await run(call, `grep -n ${quote(pattern)} ${quote(path)}`)
      await show(call, path, [around(start + 1, end)], true)
      await run(call, `sed -i ${start + 1},${end}d ${quote(path)}`)
    },
    async [HASHLINE](call) {
      const shown = takeRows(new Map(), await call('hashline_grep', { pattern, path }))
      await call('hashline_edit', { path, edits: [{ from: shown.get(head), block: true, text: '' }] })
    },
  }
  const after = { [path]: joinLines(lines.toSpliced(start, end - start)) }
  return [{ before: { [path]: before }, after, hunks: 1, ways }]
}

/** Moves the later half of a file's functions, of which it has 4 to 40, to a new file with a header. */
export function split({ path, before }: ReplayedFile): Task[] {
  const lines = linesOf(before)
  const functions = functionsIn(lines)
  if (functions.length < 4 || lines.filter((line) => new RegExp(KEYWORDS).test(line)).length > 40) return []
  const [first, last] = [functions[functions.length >> 1]!, functions.at(-1)!]
  const target = join(dirname(path), `rest${extname(path)}`)
  const header = lines.find((line) => /^(package|import|use|from|'use) /.test(line)) ?? '// The rest.'
  const ways: Task['ways'] = {
    async [SHELL](call) {
      await run(call, `grep -nE ${quote(KEYWORDS)} ${quote(path)}`)
      // The list tells neither where a comment starts nor where the last function ends.
      await show(call, path, [around(first.start + 1, first.start + 1), around(last.end, last.end)], true)
      const range = `${first.start + 1},${last.end}`
      const copy = `{ echo ${quote(header)}; sed -n ${range}p $f; } > ${quote(target)}`
      await run(call, `f=${quote(path)}; ${copy} && sed -i ${range}d $f`)
    },
    async [HASHLINE](call) {
      const shown = takeRows(new Map(), await call('hashline_grep', { pattern: KEYWORDS, path }))
      const moving = { from: shown.get(first.head), to: shown.get(last.head), block: true, move_to: { path: target } }
      await call('hashline_edit', { path, edits: [{ path: target, text: header }, moving] })
    },
  }
  const after = {
    [path]: joinLines(lines.toSpliced(first.start, last.end - first.start)),
    [target]: joinLines([header, ...lines.slice(first.start, last.end)]),
  }
  return [{ before: { [path]: before }, after, hunks: 2, ways }]
}
