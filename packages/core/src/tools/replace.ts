import * as z from 'zod/mini'
import { replaceLines } from '../plan/forms/lines.ts'
import { type LinesPlan, planFile } from '../plan/plan.ts'
import { noteRepeatedNeighbours } from '../plan/repairs.ts'
import { changedPieces } from '../plan/splice.ts'
import { usable } from '../plan/view.ts'
import type { Operation } from '../writing/operation.ts'
import { path, string, type ToolDefinition } from './tool.ts'

const schema = z.strictObject({ path: path(), remove_from: string(), remove_to: string(), replacement_text: string() })

export type ReplaceArgs = z.infer<typeof schema>

export const replaceTool: ToolDefinition<ReplaceArgs> = {
  name: 'replace',
  title: 'Replace lines',
  kind: 'edit',
  description:
    'Replace the whole lines from one anchor to another, both included; "" deletes them. Returns the anchored diff.',
  schema,
}

export const replace = (args: ReplaceArgs): Operation => ({
  kind: 'edit',
  paths: [args.path],
  plan(files) {
    const view = usable(files.get(args.path)!.view)
    const warnings: LinesPlan['warnings'] = []
    const site = { view, warnings, origin: { edit: 0, form: 'lines' } } as const
    const splices = [replaceLines(site, { from: args.remove_from, to: args.remove_to }, args.replacement_text)]
    noteRepeatedNeighbours(view, splices, warnings)
    return { files: planFile(view, changedPieces(view.text, splices)), warnings }
  },
})
