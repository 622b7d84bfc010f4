// What `hashline_read` takes, and what each of its paths asks for.
import * as z from 'zod/mini'
import type { Call } from '../call.ts'
import { abridge, HashlineError } from '../errors.ts'
import { MAX_PAGE_LINES, MAX_RANGES, MAX_READ_PATHS } from '../limits.ts'
import type { LineRange } from '../present/ranges.ts'
import { isRecord } from './normalise.ts'
import { count, flag, path, string, type ToolDefinition } from './tool.ts'

const pathCount = `must be a list of 1 to ${MAX_READ_PATHS} paths`
const schema = z
  .strictObject({
    path: z.optional(path()),
    paths: z
      .optional(z.array(path(), pathCount).check(z.maxLength(MAX_READ_PATHS, pathCount)))
      .check(z.describe('Each may end in :12-40,88 or :outline')),
    outline: flag().check(z.describe('Definitions with their line spans')),
    ranges: z.optional(string()).check(z.describe('As "12-40,88-120". A lone number opens the block round it')),
    offset: count(1).check(z.describe('First line, from 1')),
    limit: count(1, MAX_PAGE_LINES).check(z.describe(`Lines, at most ${MAX_PAGE_LINES}`)),
    raw: flag().check(z.describe('Line numbers, no anchors')),
    encoding: z.optional(string()).check(z.describe('Only if not UTF-8, such as gbk')),
  })
  .check(z.refine((args) => args.path ?? args.paths, { path: ['path'], error: 'is missing or empty' }))

export type ReadArgs = z.infer<typeof schema>

export const readTool: ToolDefinition<ReadArgs> = {
  name: 'hashline_read',
  title: 'Read files',
  kind: 'read',
  description:
    'Read text files as rows like `wox│text`, or list a folder. The 3 characters before │ are the anchor by which ' +
    'edits address that line. They are not in the file. For a file that may be long, start with outline: true.',
  schema,
  tidy(args) {
    const isList = Array.isArray(args.path)
    const paths = [isList ? args.path : [], args.paths ?? []].flat().filter((one) => one !== '')
    const path = isList || (paths.length && args.path === '') ? undefined : args.path
    return { ...args, path, paths: paths.length ? paths : undefined, ranges: spellRanges(args.ranges) }
  },
}

/** One path of a read, with what is to be shown of it. */
export interface ReadTarget extends Pick<ReadArgs, 'outline' | 'offset' | 'limit' | 'raw'> {
  path: string
  isFolder: boolean
  ranges?: LineRange[]
}

const SUFFIX = /^(.+?):(?:(outline)|(L?\d[\dL\s,:.-]*))$/i

/** The path in one of a read's `paths`, as far as that shows without a look at the disk. */
export const withoutSuffix = (spelled: string): string => SUFFIX.exec(spelled)?.[1] ?? spelled

/** The paths of a call, as they were written. */
export const pathsOf = ({ path, paths = [] }: ReadArgs): string[] => [...new Set(path ? [path, ...paths] : paths)]

/** A suffix stands in for the call's own options. A file whose name ends like one is taken as it is named. */
export async function targetOf(spelled: string, args: ReadArgs, { fs }: Call): Promise<ReadTarget> {
  const typeOf = async (path: string) => (await (await fs.resolve(path)).stat())?.type
  const [, path, outline, ranges] = SUFFIX.exec(spelled) ?? []
  const hasSuffix = path !== undefined && !(await typeOf(spelled).catch(() => undefined))
  const wanted = hasSuffix ? { path, outline: !!outline, ranges, raw: args.raw } : { ...args, path: spelled }
  return {
    ...wanted,
    ranges: wanted.ranges?.trim() ? parseRanges(wanted.ranges) : undefined,
    isFolder: !!fs.list && (await typeOf(wanted.path)) === 'directory',
  }
}

/** Turns a number, or a list of numbers, strings, pairs or `{ start, end }`, into the string that it stands for. */
function spellRanges(value: unknown): unknown {
  const spell = (item: unknown) => {
    if (Array.isArray(item)) return item.join('-')
    return isRecord(item) ? `${String(item.start ?? item.from)}-${String(item.end ?? item.to)}` : String(item)
  }
  return typeof value === 'number' || (typeof value === 'object' && value) ? [value].flat().map(spell).join() : value
}

function parseRanges(spelled: string): LineRange[] {
  const parts = spelled
    .toLowerCase()
    .replaceAll(/\s+/g, ' ')
    .replaceAll(/(?<=[[,] ?)\[ ?(\d+) ?, ?(\d+) ?\]/g, '$1-$2')
    .replaceAll(/lines?|l(?=\d)|[[\]"']/g, '')
    .replaceAll(/ ?(?:[-–—~]|\.\.+|to) ?/g, '-')
    .split(/[ ,;，、]+|and/)
    .filter(Boolean)
  const refuse = (cause: string) =>
    new HashlineError('E_BAD_SHAPE', `"ranges" ${cause}. Send line numbers, such as "12-40,88-120" or "57".`)
  if (!parts.length) throw refuse('names no line')
  if (parts.length > MAX_RANGES) throw refuse(`has ${parts.length} ranges, over the limit of ${MAX_RANGES}`)

  return parts.map((part) => {
    const [, first, sign, last] = /^(\d{1,15})(?:([-:])(\d*|end|eof|\$))?$/.exec(part) ?? []
    if (!first) throw refuse(`holds "${abridge(part)}"`)
    const from = Math.max(1, Number(first))
    const to = Math.max(1, /\d/.test(last ?? '') ? Number(last) : Infinity)
    // In a stack trace, 57:9 is a line and a column.
    if (!sign || (sign === ':' && to < from)) return from - 1
    return { start: Math.min(from, to) - 1, end: Math.max(from, to) }
  })
}
