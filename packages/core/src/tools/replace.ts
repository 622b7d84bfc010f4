import * as z from 'zod/mini'
import { planEdits } from '../plan/plan-edit.ts'
import type { Operation } from './commit.ts'
import { path, string } from './fields.ts'
import type { ArgsOf, ToolDefinition } from './tool.ts'

const schema = () =>
  z.strictObject({
    path: path(),
    remove_from: string(),
    remove_to: string(),
    replacement_text: string(),
  })

export type ReplaceArgs = ArgsOf<typeof schema>

export const replaceTool: ToolDefinition<ReplaceArgs> = {
  name: 'replace',
  title: 'Replace lines',
  kind: 'edit',
  description:
    'Replace the whole lines from one anchor to another, both included; "" deletes them. Returns a diff with ' +
    'the new anchors.',
  schema,
}

export const replace = ({
  path,
  remove_from: from,
  remove_to: to,
  replacement_text: text,
}: ReplaceArgs): Operation => ({
  action: 'edit',
  path,
  plan: ({ view }) => planEdits(view, [{ from, to, text }]),
})
