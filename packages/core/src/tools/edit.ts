import * as z from 'zod/mini'
import { MAX_EDITS } from '../limits.ts'
import { planEdits } from '../plan/plan-edit.ts'
import type { Operation } from './commit.ts'
import { filled, path, string } from './fields.ts'
import type { ArgsOf, ToolDefinition } from './tool.ts'

function schema() {
  const anchor = z.optional(string())
  const edit = z
    .strictObject(
      { from: anchor, to: anchor, after: anchor, before: anchor, old: z.optional(filled()), text: string() },
      'must be an object',
    )
    .check(
      z.refine(({ from, to, after, before, old }) => {
        const places = [from, after, before].filter((field) => field !== undefined)
        return places.length === 1 && (from !== undefined || (to === undefined && old === undefined))
      }, 'has none of the forms'),
    )
  const editCount = `must be a list of 1 to ${MAX_EDITS} edits`
  return z.strictObject({
    path: path(),
    edits: z.array(edit, editCount).check(z.minLength(1, editCount), z.maxLength(MAX_EDITS, editCount)),
  })
}

export type EditArgs = ArgsOf<typeof schema>

export const editTool: ToolDefinition<EditArgs> = {
  name: 'hashline_edit',
  title: 'Edit files',
  kind: 'edit',
  description:
    'Make up to 200 edits to a file, all or none, by anchors from hashline_read as they are before this call. ' +
    '{from, to?, text} replaces whole lines ("" deletes); {after, text} and {before, text} insert lines; ' +
    '{from, to?, old, text} replaces the one occurrence of old in those lines. text holds no anchors.',
  schema,
  usage: ', where each edit is {from, to?, text}, {from, to?, old, text}, {after, text} or {before, text}',
}

export const edit = ({ path, edits }: EditArgs): Operation => ({
  action: 'edit',
  path,
  plan: ({ view }) => planEdits(view, edits),
})
