// The part of `hashline_read` that the smallest host ships: a plain page.
import * as z from 'zod/mini'
import type { Call } from '../call.ts'
import { HashlineError, type Warning } from '../errors.ts'
import { MAX_PAGE_LINES } from '../limits.ts'
import { rowBudget } from '../present/budget.ts'
import { type Layout, layOutPage, pastTheEnd, type Room } from '../present/page.ts'
import { ANCHORS_SPENT, isLineItem, printSheet, printWarnings, type Sheet } from '../present/sheet.ts'
import type { Row } from '../row.ts'
import { readText, statFile } from '../text/load.ts'
import { Text } from '../text/text.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { count, flag, path } from './fields.ts'
import type { ToolResult } from './results.ts'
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
export async function readLayout<Args extends PageArgs>(
  workspace: Workspace,
  args: Args,
  call: Call,
  choose: (text: Text, args: Args, room: Room) => Layout,
): Promise<ToolResult> {
  const { path } = args
  const budget = rowBudget(call)
  const finish = (text: Text, body: string, rows: Row[]): ToolResult => {
    const warnings = body.includes('\uFFFD') && !text.isUtf8 ? [notUtf8Warning(call)] : []
    return { text: body + printWarnings(warnings), rows, warnings }
  }

  if (args.raw) {
    const handle = await call.fs.resolve(path)
    await statFile(handle, path)
    const text = Text.of(await readText(handle, path))
    const layout = choose(text, args, { budget, overhead: `${text.lineCount}: \n`.length })
    return finish(text, layout.finish(printNumbered, []), [])
  }
  return workspace.withFile(path, call, (file) => {
    const { text } = file.state
    const layout = choose(text, args, { budget })
    const rows = file.show(layout.sheet)
    if (layout.sheet.length && !rows.length) {
      const advice = 'Read more with raw: true, and edit with another tool.'
      throw new HashlineError('E_FILE_TOO_LARGE', `${ANCHORS_SPENT}. ${advice}`)
    }
    const print = (sheet: Sheet) => printSheet(sheet, rows)
    return finish(text, layout.finish(print, rows), rows)
  })
}

const printNumbered = (sheet: Sheet): string =>
  sheet.map((item) => (isLineItem(item) ? `${item.sign}${item.line + 1}: ${item.text}` : item)).join('\n')

function notUtf8Warning({ fs }: Call): Warning {
  const edits = fs.textOnly ? 'It cannot be edited here' : 'Only its ASCII lines can be edited'
  return {
    code: 'E_NOT_UTF8',
    message: `This file is not valid UTF-8; \uFFFD stands for the bytes that are not. ${edits}.`,
  }
}
