import * as z from 'zod/mini'
import { MAX_EDITS, MAX_FILES, MAX_INDENT } from '../limits.ts'
import { type Edit, formOf, remediesFor } from '../plan/edit.ts'
import { isRecord } from './normalise.ts'
import { count, filled, flag, path, string, type ToolDefinition } from './tool.ts'

const anchor = z.optional(string())
const destination = z.optional(
  z
    .strictObject(
      { path: z.optional(path()), after: anchor, before: anchor },
      'must be an object, such as {path} or {after}',
    )
    .check(z.refine(({ after, before }) => !after || !before, 'takes "after" or "before", not both')),
)
const indentRange = `must be a whole number from -${MAX_INDENT} to ${MAX_INDENT}`
const oneEdit = z
  .strictObject(
    {
      path: z.optional(path()),
      from: anchor,
      to: anchor,
      after: anchor,
      before: anchor,
      block: flag(),
      old: z.optional(filled()),
      regex: z.optional(filled().check(z.maxLength(10_000, 'must be at most 10,000 characters'))),
      text: z.optional(string()),
      all: flag(),
      word: flag(),
      count: count(1),
      indent: z.optional(z.int(indentRange).check(z.refine((count) => Math.abs(count) <= MAX_INDENT, indentRange))),
      move_to: destination,
      copy_to: destination,
      rename_to: z.optional(path()),
      delete: flag(),
    },
    'must be an object',
  )
  .check(
    z.refine(formOf, {
      error: ({ input }) => `has none of the forms: ${remediesFor(input as Edit)}`,
    }),
  )
const editCount = `must be a list of 1 to ${MAX_EDITS} edits`
const schema = z
  .strictObject({
    path: z.optional(path()),
    edits: z.array(oneEdit, editCount).check(z.minLength(1, editCount), z.maxLength(MAX_EDITS, editCount)),
  })
  .check(
    z.refine(
      (args) => args.path ?? args.edits.every((one, index) => one.path ?? (index && !one.delete && !one.rename_to)),
      { path: ['path'], error: 'is missing' },
    ),
  )

export type EditArgs = z.infer<typeof schema>

export const editTool: ToolDefinition<EditArgs> = {
  name: 'hashline_edit',
  title: 'Edit files',
  kind: 'edit',
  description: [
    `Make a whole change, all or none: up to ${MAX_EDITS} edits in up to ${MAX_FILES} files, by anchors as they are before this call. Any edit may have its own path.`,
    '{from,to?,text} replaces whole lines ("" deletes)',
    '{after|before,text} inserts lines',
    '{old,text,from?,to?} replaces the one occurrence; needs no read',
    '{old|regex,text,all:true,count?} replaces each one in a file, folder, glob or range. word:true (with old): whole identifiers. $1: a group. Needs the rows seen, or the right count (hashline_grep files:true)',
    '{from,to?,indent} adds (negative: removes) that many spaces or tabs',
    '{from,to?,move_to|copy_to,indent?} moves or copies lines, unread between the ends; with no anchor to the end, creating the file',
    'block:true makes from (in a move, to as well) the whole definition starting there, with its comment, unread',
    '{path,text} creates a file, or the header or footer of lines moved there',
    '{path,rename_to} moves and {path,delete:true} deletes a file or folder; other edits use its old path',
  ].join('\n'),
  schema,
  tidy: (args) => ({ ...args, edits: Array.isArray(args.edits) ? args.edits.map(withoutFillers) : args.edits }),
  usage:
    ', where each edit is {from, to?, text}, {after, text}, {before, text}, {from?, to?, old, text}, ' +
    '{old or regex, text, all: true}, {from, to?, indent}, {from, to?, move_to}, {from, to?, copy_to}, {path, text}, ' +
    '{path, rename_to} or {path, delete: true}',
}

/**
 * Drops the two kinds of empty value that could have a meaning, where the rest of the edit shows that they have none:
 * `text: ""`, which deletes, and a destination with no fields, which is the end of the same file.
 * If it is not plain which is meant, both stay, and the edit has none of the forms.
 */
function withoutFillers(input: unknown): unknown {
  if (!isRecord(input)) return input
  const edit = { ...input }
  const destinations = ['move_to', 'copy_to'].filter((name) => name in edit)
  const blank = destinations.filter((name) => isRecord(edit[name]) && !Object.keys(edit[name]).length)
  const isOtherForm = destinations.length > 1 || edit.text || edit.old || edit.regex || edit.from === undefined
  if (isOtherForm) for (const name of blank) delete edit[name]
  const hasDestination = destinations.length > blank.length
  if (
    edit.text === '' &&
    (edit.indent || hasDestination || edit.rename_to || edit.delete) &&
    (isOtherForm || !blank.length)
  )
    delete edit.text
  return edit
}
