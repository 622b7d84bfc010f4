import * as z from 'zod/mini'
import { type Call, spellParameter, toolNamesOf } from '../call.ts'
import { HashlineError, type Warning } from '../errors.ts'
import { MAX_PAGE_LINES, MAX_RANGES, MIN_OUTLINED_LINES } from '../limits.ts'
import { rowBudget } from '../present/budget.ts'
import { layOutOutline } from '../present/outline.ts'
import { type Layout, layOutPage, pastTheEnd, type Room } from '../present/page.ts'
import { layOutRanges, startOf } from '../present/ranges.ts'
import { ANCHORS_SPENT, isLineItem, printSheet, printWarnings, type Sheet } from '../present/sheet.ts'
import type { ToolResult } from '../results.ts'
import type { Text } from '../text/text.ts'
import type { OpenFile } from '../workspace/open-file.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { parseRanges, spellRanges } from './read-ranges.ts'
import { count, flag, path, string, type ToolDefinition } from './tool.ts'

const schema = z.strictObject({
  path: path(),
  outline: flag().check(z.describe('Definitions with their line spans')),
  ranges: z
    .optional(string())
    .check(z.describe(`Up to ${MAX_RANGES}, as "12-40,88-120". A lone number opens the block round it`)),
  offset: count(1).check(z.describe('First line, from 1')),
  limit: count(1, MAX_PAGE_LINES).check(z.describe(`Lines, at most ${MAX_PAGE_LINES}`)),
  raw: flag().check(z.describe('Line numbers, no anchors')),
  encoding: z.optional(string()).check(z.describe('Only if not UTF-8, such as gbk')),
})

export type ReadArgs = z.infer<typeof schema>

export const readTool: ToolDefinition<ReadArgs> = {
  name: 'hashline_read',
  title: 'Read a file',
  kind: 'read',
  description:
    'Read a text file as rows like `wox│text`. The 3 characters before │ are the anchor by which edits address ' +
    'that line. They are not in the file. For a file that may be long, start with outline: true.',
  schema,
  tidy: (args) => ({ ...args, ranges: spellRanges(args.ranges) }),
}

export function read(workspace: Workspace, args: ReadArgs, call: Call): Promise<ToolResult> {
  function show(file: OpenFile): ToolResult {
    const { text } = file
    const tools = toolNamesOf(call)
    const layout = choose(text, args, {
      tools,
      budget: rowBudget(call),
      overhead: args.raw ? `${text.lineCount}: \n`.length : undefined,
    })
    const rows = args.raw ? [] : file.show(layout.sheet)
    if (!args.raw && layout.sheet.length && !rows.length) {
      const advice = `Read more with ${spellParameter(tools, 'raw', true)}, and edit with another tool.`
      throw new HashlineError('E_FILE_TOO_LARGE', `${ANCHORS_SPENT}. ${advice}`)
    }
    const body = layout.finish(args.raw ? printNumbered : (sheet) => printSheet(sheet, rows), rows)
    const warnings = body.includes('\uFFFD') && !text.isUtf8 ? [notUtf8Warning(call)] : []
    return { text: body + printWarnings(warnings), rows, warnings, touched: [file.touched()] }
  }
  return workspace.withFile(args.path, call, show, args.encoding)
}

function choose(text: Text, args: ReadArgs, room: Room): Layout {
  const { path, offset = 1, limit = MAX_PAGE_LINES } = args
  if (args.ranges?.trim()) {
    const ranges = parseRanges(args.ranges)
    const first = Math.min(...ranges.map(startOf))
    if (first >= text.lineCount) throw pastTheEnd(`"ranges" starts at ${first + 1}`, path, text)
    if (!text.isEmpty) return layOutRanges(path, text, ranges, room)
  }
  if (offset > text.lineCount) throw pastTheEnd(`"offset" is ${offset}`, path, text)
  const isOutlined = args.outline && text.lineCount >= MIN_OUTLINED_LINES
  return isOutlined ? layOutOutline(path, text, offset - 1, limit, room) : layOutPage(text, offset - 1, limit, room)
}

const printNumbered = (sheet: Sheet): string =>
  sheet.map((item) => (isLineItem(item) ? `${item.sign}${item.line + 1}: ${item.text}` : item)).join('\n')

function notUtf8Warning(call: Call): Warning {
  const edits = call.fs.textOnly ? 'It cannot be edited here' : 'Only its ASCII lines can be edited'
  const example = spellParameter(toolNamesOf(call), 'encoding', 'gbk')
  const remedy = `If you know its encoding, read it again with that, such as ${example}.`
  return {
    code: 'E_NOT_UTF8',
    message: `This file is not valid UTF-8; \uFFFD stands for the bytes that are not. ${edits}. ${remedy}`,
  }
}
