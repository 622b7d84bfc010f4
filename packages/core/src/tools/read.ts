import * as z from 'zod/mini'
import type { Call } from '../call.ts'
import { abridge, HashlineError, type Warning } from '../errors.ts'
import type { Row } from '../row.ts'
import { MAX_PAGE_LINES } from '../limits.ts'
import { rowBudget } from '../present/budget.ts'
import { layOutPage, printNumbered, printPage } from '../present/page.ts'
import { ANCHORS_SPENT, type LineItem, printSheet, printWarnings } from '../present/sheet.ts'
import { readText, statFile } from '../text/load.ts'
import { Text } from '../text/text.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { count, flag, path } from './fields.ts'
import type { ToolResult } from './results.ts'
import type { ArgsOf, ToolDefinition } from './tool.ts'

const schema = () =>
  z.strictObject({
    path: path(),
    offset: count(1).check(z.describe('First line, from 1')),
    limit: count(1, MAX_PAGE_LINES).check(z.describe(`Lines, at most ${MAX_PAGE_LINES}`)),
    raw: flag().check(z.describe('Line numbers, no anchors')),
  })

export type ReadArgs = ArgsOf<typeof schema>

export const readTool: ToolDefinition<ReadArgs> = {
  name: 'hashline_read',
  title: 'Read a file',
  kind: 'read',
  description:
    'Read a text file as rows like `wox│text`. The 3 characters before │ are the anchor by which edits address ' +
    'that line. They are not in the file.',
  schema,
}

export async function read(workspace: Workspace, args: ReadArgs, call: Call): Promise<ToolResult> {
  const { path, offset = 1, limit = MAX_PAGE_LINES, raw = false } = args
  const start = offset - 1

  const layOut = (text: Text): LineItem[] => {
    if (start < text.lineCount) return layOutPage(text, start, limit, raw, rowBudget(call))
    const total = text.isEmpty ? 0 : text.lineCount
    throw new HashlineError(
      'E_BAD_SHAPE',
      `"offset" is ${offset}, past the end: ${abridge(path)} has ${total} line(s).`,
    )
  }
  const finish = (text: Text, body: string, count: number, rows: Row[]): ToolResult => {
    const warnings = body.includes('\uFFFD') && !text.isUtf8 ? [notUtf8Warning(call)] : []
    return { text: printPage(text, body, start, start + count) + printWarnings(warnings), rows, warnings }
  }

  if (raw) {
    const handle = await call.fs.resolve(path)
    await statFile(handle, path)
    const text = Text.of(await readText(handle, path))
    const items = layOut(text)
    return finish(text, printNumbered(items), items.length, [])
  }
  return workspace.withFile(path, call, (file) => {
    const { text } = file.state
    const items = layOut(text)
    const rows = file.show(items)
    if (!rows.length) {
      throw new HashlineError(
        'E_FILE_TOO_LARGE',
        `${ANCHORS_SPENT}. Read more with raw: true, and edit with another tool.`,
      )
    }
    return finish(text, printSheet(items, rows), rows.length, rows)
  })
}

function notUtf8Warning({ fs }: Call): Warning {
  const edits = fs.textOnly ? 'It cannot be edited here' : 'Only its ASCII lines can be edited'
  return {
    code: 'E_NOT_UTF8',
    message: `This file is not valid UTF-8; \uFFFD stands for the bytes that are not. ${edits}.`,
  }
}
