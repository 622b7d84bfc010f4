import * as z from 'zod/mini'
import { path, type ToolDefinition } from './tool.ts'

const schema = z.strictObject({ path: path() })

export type UndoArgs = z.infer<typeof schema>

export const undoTool: ToolDefinition<UndoArgs> = {
  name: 'undo_last_replace',
  title: 'Undo an edit',
  kind: 'edit',
  description: "Undo a file's last anchored edit, in all the files that it changed. Repeat to go back, up to 50.",
  schema,
}
