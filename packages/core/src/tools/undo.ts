import * as z from 'zod/mini'
import { planUndo } from '../plan/plan-undo.ts'
import type { Operation } from './commit.ts'
import { path } from './fields.ts'
import type { ArgsOf, ToolDefinition } from './tool.ts'

const schema = () => z.strictObject({ path: path() })

export type UndoArgs = ArgsOf<typeof schema>

export const undoTool: ToolDefinition<UndoArgs> = {
  name: 'undo_last_replace',
  title: 'Undo an edit',
  kind: 'edit',
  description: "Undo a file's last anchored edit. Repeat to go further back.",
  schema,
}

export const undo = ({ path }: UndoArgs): Operation => ({
  action: 'undo',
  path,
  plan: ({ view, state }, caller) => planUndo(view, state.history, caller),
})
