import * as z from 'zod/mini'
import { assertOwnStep, planUndo } from '../plan/undo.ts'
import { usable } from '../plan/view.ts'
import type { OpenFile } from '../workspace/open-file.ts'
import { fullStyle } from '../writing/full-style.ts'
import type { Operation } from '../writing/operation.ts'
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

const lastTransaction = ({ state }: OpenFile) => state.history.steps.at(-1)?.transaction

export const undo = (args: UndoArgs): Operation => ({
  action: 'undo',
  paths: [args.path],
  along: lastTransaction,
  style: fullStyle('Undid the last edit in'),
  plan(files, caller) {
    const named = files.get(args.path)!
    assertOwnStep(usable(named.view), named.state.history, caller)
    const transaction = lastTransaction(named)
    const members = transaction ? new Set(transaction.members.map(([member]) => files.get(member)!)) : [named]
    return {
      files: Array.from(members, ({ view, state }) => planUndo(view, state.history, transaction?.id)),
      warnings: [],
    }
  },
})
