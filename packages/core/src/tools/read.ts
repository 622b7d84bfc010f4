import { type Call, spellParameter, type ToolNames, toolNamesOf } from '../call.ts'
import { abridge, type ErrorCode, HashlineError, type Warning } from '../errors.ts'
import { DEFAULT_TREE_ROWS, MAX_PAGE_LINES, MIN_OUTLINED_LINES } from '../limits.ts'
import { type Budget, fairShares, fits, rowBudget, sizeOf, sumOf, takeFitting } from '../present/budget.ts'
import { layOutOutline } from '../present/outline.ts'
import { fileHeading, type Layout, layOutPage, pastTheEnd, type Room } from '../present/page.ts'
import { layOutRanges, startOf } from '../present/ranges.ts'
import { ANCHORS_SPENT, isLineItem, printSheet, printWarnings, type Sheet } from '../present/sheet.ts'
import { printTree, type Tree, treeOf } from '../present/tree.ts'
import type { ToolResult } from '../results.ts'
import type { Text } from '../text/text.ts'
import type { OpenFile } from '../workspace/open-file.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { pathsOf, type ReadArgs, type ReadTarget, targetOf } from './read-arguments.ts'
import { visitFiles } from './visit-files.ts'

export interface ReadResult extends ToolResult {
  /** In a read of several paths, those that could not be read, as they were written. */
  failures?: { path: string; code: ErrorCode; message: string }[]
}

export async function read(workspace: Workspace, args: ReadArgs, call: Call): Promise<ReadResult> {
  const paths = pathsOf(args)
  if (paths.length > 1) return readSeveral(workspace, paths, args, call)
  const target = await targetOf(paths[0]!, args, call)
  const refusal = (await refusalsOf([target], call)).get(target.path)
  if (refusal) throw refusal
  const room = { tools: toolNamesOf(call), budget: rowBudget(call) }
  if (target.isFolder) return showTree(target, await treeOf(call.fs.list!(target.path, call.signal)), room)
  const show = (file: OpenFile) => showFile(file, target, layOut(file.text, target, room))
  return workspace.withFile(target.path, call, show, args.encoding)
}

/** The host hears of all the paths at once, before any is opened, so that it can ask a person one question. */
async function refusalsOf(targets: readonly ReadTarget[], { fs }: Call): Promise<Map<string, HashlineError>> {
  const withheld = (await fs.withhold?.([...new Set(targets.map(({ path }) => path))])) ?? []
  const refuse = (path: string, reason: string) =>
    new HashlineError('E_ACCESS', `${abridge(path)} is not shown: ${abridge(reason, 400)}`)
  return new Map(Array.from(withheld, ([path, reason]) => [path, refuse(path, reason)]))
}

const textOnly = (text: string): ToolResult => ({ text, rows: [], warnings: [] })

const showTree = ({ path, offset = 1, limit = DEFAULT_TREE_ROWS }: ReadTarget, tree: Tree, room: Room) =>
  textOnly(printTree(path, tree, offset - 1, limit, room))

/** Beside other files a page is laid out as a range, whose way to go on fits in `paths`. */
function layOut(text: Text, target: ReadTarget, room: Room, isAlone = true): Layout {
  const { path, ranges, offset = 1, limit = MAX_PAGE_LINES } = target
  if (target.raw) room = { ...room, overhead: `${text.lineCount}: \n`.length }
  if (ranges) {
    const first = Math.min(...ranges.map(startOf))
    if (first >= text.lineCount) throw pastTheEnd(`"ranges" starts at ${first + 1}`, path, text)
    if (!text.isEmpty) return layOutRanges(path, text, ranges, room)
  }
  if (offset > text.lineCount) throw pastTheEnd(`"offset" is ${offset}`, path, text)
  const start = offset - 1
  if (target.outline && text.lineCount >= MIN_OUTLINED_LINES) return layOutOutline(path, text, start, limit, room)
  if (isAlone || text.isEmpty) return layOutPage(text, start, limit, room)
  return layOutRanges(path, text, [{ start, end: Math.min(start + (target.limit ?? Infinity), text.lineCount) }], room)
}

function showFile(file: OpenFile, { path, raw }: ReadTarget, layout: Layout): ToolResult {
  const rows = raw ? [] : file.show(layout.sheet).map((row) => ({ ...row, path }))
  if (!raw && layout.sheet.length && !rows.length) {
    const advice = `Read more with ${spellParameter(toolNamesOf(file.call), 'raw', true)}, and edit with another tool.`
    throw new HashlineError('E_FILE_TOO_LARGE', `${ANCHORS_SPENT}. ${advice}`)
  }
  const body = layout.finish(raw ? printNumbered : (sheet) => printSheet(sheet, rows), rows)
  const warnings = warningsOf(file, layout)
  return { text: body + printWarnings(warnings), rows, warnings, touched: [file.touched()] }
}

const printNumbered = (sheet: Sheet): string =>
  sheet.map((item) => (isLineItem(item) ? `${item.sign}${item.line + 1}: ${item.text}` : item)).join('\n')

function warningsOf({ text, call }: OpenFile, { sheet }: Layout): Warning[] {
  if (!sheet.some((item) => isLineItem(item) && item.text.includes('\uFFFD')) || text.isUtf8) return []
  const edits = call.fs.textOnly ? 'It cannot be edited here' : 'Only its ASCII lines can be edited'
  const example = spellParameter(toolNamesOf(call), 'encoding', 'gbk')
  const remedy = `If you know its encoding, read it again with that, such as ${example}.`
  const message = `This file is not valid UTF-8; \uFFFD stands for the bytes that are not. ${edits}. ${remedy}`
  return [{ code: 'E_NOT_UTF8', message }]
}

// Several paths. Each is first measured, and then shown within its share of the result.

/** One path's part of the result. */
interface ReadPart {
  spelled: string
  target?: ReadTarget
  tree?: Tree
  demand?: Demand
  outcome?: ToolResult | HashlineError
}

interface Demand {
  /** What a part would take if it had the result to itself. */
  most: Budget
  /** Less is not worth a heading, so then the later paths are left for another call. */
  least: Budget
}

/** A part laid out in some room, with the size of all of it and of what stands round its rows if they are cut. */
interface Fitting<Content> {
  content: Content
  size: Budget
  frame: Budget
}

type Fitter<Content> = (room: Budget) => Fitting<Content>

const LEAST_ROWS: Budget = { bytes: 600, lines: 10 }
/** The longest last line of a part, but for its path. */
const FOOTER = ' '.repeat(220)

async function readSeveral(workspace: Workspace, paths: string[], args: ReadArgs, call: Call): Promise<ReadResult> {
  if (args.encoding) {
    const encoding = spellParameter(toolNamesOf(call), 'encoding')
    throw new HashlineError('E_BAD_SHAPE', `${encoding} holds for a file from then on, so send it with one path.`)
  }
  const budget = rowBudget(call)
  const parts = paths.map((spelled): ReadPart => ({ spelled }))
  for (const part of parts) {
    try {
      part.target = await targetOf(part.spelled, args, call)
    } catch (error) {
      fail(part, error)
    }
  }
  const refusals = await refusalsOf(
    parts.flatMap(({ target }) => target ?? []),
    call,
  )
  for (const part of parts) {
    const { target } = part
    try {
      if (target && refusals.has(target.path)) fail(part, refusals.get(target.path))
      else if (target?.isFolder) {
        part.tree = await treeOf(call.fs.list!(target.path, call.signal))
        part.demand = demandOf(treeFitter(target, part.tree, call)(budget))
      }
    } catch (error) {
      fail(part, error)
    }
  }
  await forEachFile(workspace, call, parts, (part, file) => {
    part.demand = demandOf(fileFitter(part.target!, file)(budget))
  })
  if (parts.every(({ outcome }) => outcome)) throw refuseAll(parts, budget)

  const shares = shareOut(budget, parts)
  const shown = [...shares.keys()]
  for (const [part, share] of shares) {
    if (part.tree) part.outcome ??= textOnly(within(share, budget, treeFitter(part.target!, part.tree, call)))
  }
  await forEachFile(workspace, call, shown, (part, file) => {
    const target = part.target!
    const result = showFile(file, target, within(shares.get(part)!, budget, fileFitter(target, file)))
    part.outcome = { ...result, text: `${fileHeading(target.path, file.text)}\n${result.text}` }
  })
  return joinParts(shown, parts.slice(shown.length))
}

/** Lends the file of each part that has not failed. */
function forEachFile(
  workspace: Workspace,
  call: Call,
  parts: readonly ReadPart[],
  task: (part: ReadPart, file: OpenFile) => void,
): Promise<void> {
  const waiting = parts.filter(({ tree, outcome }) => !tree && !outcome)
  const byPath = Map.groupBy(waiting, ({ target }) => target!.path)
  return visitFiles(workspace, call, [...byPath.keys()], (path, file) => {
    for (const part of byPath.get(path)!) {
      try {
        if (file instanceof HashlineError) fail(part, file)
        else task(part, file)
      } catch (error) {
        fail(part, error)
      }
    }
    return true
  })
}

function fail(part: ReadPart, error: unknown): void {
  if (!(error instanceof HashlineError)) throw error
  part.outcome = error
  const size = sizeOf([printPart(part), ''])
  part.demand = { most: size, least: size }
}

function fileFitter(target: ReadTarget, file: OpenFile): Fitter<Layout> {
  const { path, ranges = [] } = target
  const heading = fileHeading(path, file.text)
  const plain = toolNamesOf(file.call)
  // A note on how to go on names the path, in the form that `paths` takes.
  const parameter: ToolNames['parameter'] = (name, value) =>
    name === 'ranges' ? JSON.stringify(`${path}:${value}`) : spellParameter(plain, name, value)
  return (budget) => {
    const layout = layOut(file.text, target, { budget, tools: { ...plain, parameter } }, false)
    const items = layout.sheet.filter(isLineItem)
    const rows = items.map(({ line }) => ({ path, anchor: 'abc', line: line + 1, text: '', clipped: false }))
    const notes = layout.finish((sheet) => sheet.filter((item) => typeof item === 'string').join('\n'), rows)
    const warnings = printWarnings(warningsOf(file, layout))
    const spansLeft = `${file.text.lineCount},`.repeat(2 * ranges.length)
    return {
      content: layout,
      size: sizeOf([heading, ...items, notes + warnings, '']),
      frame: sizeOf([heading, path + spansLeft + FOOTER + warnings, '']),
    }
  }
}

function treeFitter(target: ReadTarget, tree: Tree, call: Call): Fitter<string> {
  const heading = target.path.replace(/(?<![\\/])$/, '/')
  return (budget) => {
    const content = `${heading}\n${showTree(target, tree, { budget, tools: toolNamesOf(call) }).text}`
    return { content, size: sizeOf([content, '']), frame: sizeOf([heading, target.path + FOOTER, '']) }
  }
}

function demandOf({ size, frame }: Fitting<unknown>): Demand {
  const least = sumOf(frame, LEAST_ROWS)
  if (fits(size, least)) return { most: size, least: size }
  // A part that is cut for its lines needs bytes for a last line too, and the other way round.
  const { bytes, lines } = sumOf(size, frame)
  return { most: { bytes: Math.max(bytes, least.bytes), lines: Math.max(lines, least.lines) }, least }
}

/** The shares of as many of the first parts as can each have their least. */
function shareOut(budget: Budget, parts: readonly ReadPart[]): Map<ReadPart, Budget> {
  for (let count = parts.length; ; count--) {
    const demands = parts.slice(0, count).map(({ demand }) => demand!)
    const shares = fairShares(
      budget,
      demands.map(({ most }) => most),
    )
    const isEnough = count === 1 || demands.every(({ least }, index) => fits(least, shares[index]!))
    if (isEnough) return new Map(shares.map((share, index) => [parts[index]!, share]))
  }
}

function within<Content>(share: Budget, budget: Budget, fit: Fitter<Content>): Content {
  const { content, size, frame } = fit(budget)
  if (fits(size, share)) return content
  return fit({ bytes: share.bytes - frame.bytes, lines: share.lines - frame.lines }).content
}

const printPart = ({ spelled, outcome }: ReadPart) =>
  outcome instanceof HashlineError ? `${abridge(spelled)}\n${abridge(outcome.message, 600)}` : outcome!.text

function refuseAll(parts: readonly ReadPart[], budget: Budget): HashlineError {
  const { code } = parts[0]!.outcome as HashlineError
  const { taken } = takeFitting(
    parts.map((part) => `\n${printPart(part)}`),
    budget,
  )
  return new HashlineError(code, [`None of the ${parts.length} paths could be read.`, ...taken].join('\n'))
}

function joinParts(shown: readonly ReadPart[], [next, ...others]: readonly ReadPart[]): ReadResult {
  const results = shown.flatMap(({ outcome }) => (outcome instanceof HashlineError ? [] : outcome!))
  const rest = next
    ? [
        `[No room for the last ${others.length + 1} path(s), from ${abridge(next.spelled)} on. Read them in another call.]`,
      ]
    : []
  return {
    text: [...shown.map(printPart), ...rest].join('\n\n'),
    rows: results.flatMap(({ rows }) => rows),
    warnings: results.flatMap(({ warnings }) => warnings),
    touched: results.flatMap(({ touched = [] }) => touched),
    failures: shown.flatMap(({ spelled: path, outcome }) =>
      outcome instanceof HashlineError ? { path, code: outcome.code, message: outcome.message } : [],
    ),
  }
}
