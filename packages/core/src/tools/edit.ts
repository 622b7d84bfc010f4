import * as z from 'zod/mini'
import type { Call } from '../call.ts'
import { HashlineError } from '../errors.ts'
import { assertWithinCallLimit, MAX_EDITS, MAX_FILE_BYTES, MAX_FILES, MAX_INDENT, MAX_OCCURRENCES } from '../limits.ts'
import { planEdits } from '../plan/batch.ts'
import { type Edit, formOf, remediesFor } from '../plan/edit.ts'
import type { View } from '../plan/view.ts'
import type { OpenFile } from '../workspace/open-file.ts'
import type { OpenFiles } from '../workspace/workspace.ts'
import type { Operation } from '../writing/operation.ts'
import { withoutFillers } from './edit-fillers.ts'
import { filesHolding } from './files-holding.ts'
import { filled, flag, path, string, type ToolDefinition } from './tool.ts'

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
      old: z.optional(filled()),
      text: z.optional(string()),
      all: flag(),
      word: flag(),
      indent: z.optional(z.int(indentRange).check(z.refine((count) => Math.abs(count) <= MAX_INDENT, indentRange))),
      move_to: destination,
      copy_to: destination,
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
  .check(z.refine((args) => args.edits.every((one) => one.path ?? args.path), { path: ['path'], error: 'is missing' }))

export type EditArgs = z.infer<typeof schema>

export const editTool: ToolDefinition<EditArgs> = {
  name: 'hashline_edit',
  title: 'Edit files',
  kind: 'edit',
  description: [
    `Make a whole change, all or none: up to ${MAX_EDITS} edits in up to ${MAX_FILES} files, by the anchors of lines you have seen, as they are before this call. Any edit may have its own path.`,
    '{from,to?,text} replaces whole lines ("" deletes)',
    '{after|before,text} inserts lines',
    '{from,to?,old,text} replaces the one occurrence of old there',
    `{old,text,all:true,word?,from?,to?} replaces every occurrence (max ${MAX_OCCURRENCES}) in the file or folder; word: whole identifiers`,
    '{from,to?,indent} adds (negative: removes) that many spaces or tabs',
    '{from,to?,move_to|copy_to,indent?} moves or copies lines without retyping; with no anchor to the end, creating the file',
    '{path,text} creates a file',
  ].join('\n'),
  schema,
  tidy: (args) => ({ ...args, edits: Array.isArray(args.edits) ? args.edits.map(withoutFillers) : args.edits }),
  usage:
    ', where each edit is {from, to?, text}, {after, text}, {before, text}, {from, to?, old, text}, ' +
    '{old, text, all: true}, {from, to?, indent}, {from, to?, move_to}, {from, to?, copy_to} or {path, text}',
}

export async function edit(args: EditArgs, call: Call): Promise<Operation> {
  const named = args.edits.flatMap((one) => [one.path ?? args.path!, (one.move_to ?? one.copy_to)?.path ?? []].flat())
  const inFolders = new Map<Edit, string[]>()
  for (const one of args.edits) {
    const { path: folder = args.path!, all, from, old, word } = one
    if (!all || from !== undefined || (await (await call.fs.resolve(folder)).stat())?.type !== 'directory') continue
    inFolders.set(one, (await filesHolding(call, folder, old!, { word })).files)
  }
  const paths = [...new Set([...named, ...[...inFolders.values()].flat()])]
  const folders = new Set(Array.from(inFolders.keys(), (one) => one.path ?? args.path))
  if (paths.length - folders.size > MAX_FILES) {
    const cause = `This would touch more than ${MAX_FILES} files, the most that one call changes.`
    throw new HashlineError(
      'E_BAD_OP',
      `Nothing was written. ${cause} Send a call for each part, such as each subfolder.`,
    )
  }
  if (paths.length > 2) {
    const infos = await Promise.all(paths.map(async (path) => (await call.fs.resolve(path)).stat()))
    // A file past the limit for one is never loaded.
    assertWithinCallLimit(
      infos.flatMap((info) => (info && info.size <= MAX_FILE_BYTES ? [info.size] : [])),
      'Its files hold',
    )
  }
  return editOperation(args, paths, inFolders)
}

/** `inFolders` has the files to look in for each edit that names a folder. */
export const editOperation = (args: EditArgs, paths: string[], inFolders = new Map<Edit, string[]>()) =>
  ({
    kind: 'edit',
    paths,
    plan(files: OpenFiles) {
      const views = new Map<OpenFile, View>(Array.from(files.values(), (file) => [file, file.view]))
      const at = (name: string) => views.get(files.get(name)!)!
      // A search would pass over a file that is binary, or has gone.
      const isSearched = ({ problem }: View) => problem?.code !== 'E_NOT_TEXT' && problem?.code !== 'E_NOT_FOUND'
      const inFolderOf = (one: Edit) => {
        const found = inFolders.get(one)
        return found && [...new Set(found.map(at))].filter(isSearched)
      }
      return planEdits({ path: args.path, at, inFolderOf }, args.edits)
    },
  }) satisfies Operation
