import * as z from 'zod/mini'
import type { Call } from '../call.ts'
import { MAX_PAGE_LINES, MAX_RANGES, MIN_OUTLINED_LINES } from '../limits.ts'
import { layOutOutline } from '../present/outline.ts'
import { type Layout, pastTheEnd, type Room } from '../present/page.ts'
import { layOutRanges, startOf } from '../present/ranges.ts'
import type { Text } from '../text/text.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { flag, string } from './fields.ts'
import { choosePage, pageFields, pageTool, readLayout } from './read-page.ts'
import { parseRanges, spellRanges } from './read-ranges.ts'
import type { ToolResult } from '../results.ts'
import type { ArgsOf, ToolDefinition } from './tool.ts'

function schema() {
  const { path, ...page } = pageFields()
  return z.strictObject({
    path,
    outline: flag().check(z.describe('Definitions with their line spans')),
    ranges: z
      .optional(string())
      .check(z.describe(`Up to ${MAX_RANGES}, as "12-40,88-120". A lone number opens the block round it`)),
    ...page,
    encoding: z.optional(string()).check(z.describe('Only if not UTF-8, such as gbk')),
  })
}

export type ReadArgs = ArgsOf<typeof schema>

export const readTool: ToolDefinition<ReadArgs> = {
  ...pageTool,
  description: `${pageTool.description} For a file that may be long, start with outline: true.`,
  schema,
  tidy: (args) => ({ ...args, ranges: spellRanges(args.ranges) }),
}

export const read = (workspace: Workspace, args: ReadArgs, call: Call): Promise<ToolResult> =>
  readLayout(workspace, args, call, choose)

function choose(text: Text, args: ReadArgs, room: Room): Layout {
  const { path, offset = 1, limit = MAX_PAGE_LINES } = args
  if (args.ranges?.trim()) {
    const ranges = parseRanges(args.ranges)
    const first = Math.min(...ranges.map(startOf))
    if (first >= text.lineCount) throw pastTheEnd(`"ranges" starts at ${first + 1}`, path, text)
    if (!text.isEmpty) return layOutRanges(path, text, ranges, room)
  }
  const isOutlined = args.outline && text.lineCount >= MIN_OUTLINED_LINES && offset <= text.lineCount
  return isOutlined ? layOutOutline(path, text, offset - 1, limit, room) : choosePage(text, args, room)
}
