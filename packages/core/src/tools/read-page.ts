// The part of `hashline_read` that the smallest host ships: a plain page.
import * as z from 'zod/mini'
import { type Call, spellParameter, toolNamesOf } from '../call.ts'
import { HashlineError, type Warning } from '../errors.ts'
import { MAX_PAGE_LINES } from '../limits.ts'
import { rowBudget } from '../present/budget.ts'
import { type Layout, layOutPage, pastTheEnd, type Room } from '../present/page.ts'
import { ANCHORS_SPENT, isLineItem, printSheet, printWarnings, type Sheet } from '../present/sheet.ts'
import type { OpenFile } from '../workspace/open-file.ts'
import type { Text } from '../text/text.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { count, flag, path } from './fields.ts'
import type { ToolResult } from '../results.ts'
import type { ArgsOf, ToolDefinition } from './tool.ts'

export const pageFields = () => ({
  path: path(),
  offset: count(1).check(z.describe('First line, from 1')),
  limit: count(1, MAX_PAGE_LINES).check(z.describe(`Lines, at most ${MAX_PAGE_LINES}`)),
  raw: flag().check(z.describe('Line numbers, no anchors')),
})

const schema = () => z.strictObject(pageFields())

export type PageArgs = ArgsOf<typeof schema>

export const pageTool: ToolDefinition<PageArgs> = {
  name: 'hashline_read',
  title: 'Read a file',
  kind: 'read',
  description:
    'Read a text file as rows like `wox│text`. The 3 characters before │ are the anchor by which edits address ' +
    'that line. They are not in the file.',
  schema,
}

export function choosePage(text: Text, { path, offset = 1, limit = MAX_PAGE_LINES }: PageArgs, room: Room): Layout {
  if (offset > text.lineCount) throw pastTheEnd(`"offset" is ${offset}`, path, text)
  return layOutPage(text, offset - 1, limit, room)
}

/** Loads the file and shows what `choose` lays out. */
export function readLayout<Args extends PageArgs & { encoding?: string }>(
  workspace: Workspace,
  args: Args,
  call: Call,
  choose: (text: Text, args: Args, room: Room) => Layout,
): Promise<ToolResult> {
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
    const warnings = body.includes('\uFFFD') && !text.isUtf8 ? [notUtf8Warning(call, workspace.hasEncodings)] : []
    return { text: body + printWarnings(warnings), rows, warnings, touched: [file.touched()] }
  }
  return workspace.withFile(args.path, call, show, args.encoding)
}

const printNumbered = (sheet: Sheet): string =>
  sheet.map((item) => (isLineItem(item) ? `${item.sign}${item.line + 1}: ${item.text}` : item)).join('\n')

function notUtf8Warning(call: Call, hasEncodings: boolean): Warning {
  const edits = call.fs.textOnly ? 'It cannot be edited here' : 'Only its ASCII lines can be edited'
  const example = spellParameter(toolNamesOf(call), 'encoding', 'gbk')
  const remedy = hasEncodings ? ` If you know its encoding, read it again with that, such as ${example}.` : ''
  return {
    code: 'E_NOT_UTF8',
    message: `This file is not valid UTF-8; \uFFFD stands for the bytes that are not. ${edits}.${remedy}`,
  }
}
