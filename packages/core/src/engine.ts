import type { Call } from './call.ts'
import { planEdits } from './plan/plan-edit.ts'
import { planUndo } from './plan/plan-undo.ts'
import { isPastedPage } from './plan/slips.ts'
import type { Row } from './row.ts'
import { randomUint32 } from './state/journal.ts'
import { commit, type Operation } from './tools/commit.ts'
import { read } from './tools/read.ts'
import type { EditResult, ToolResult } from './tools/results.ts'
import type { EditArgs, ReadArgs, ReplaceArgs, UndoArgs } from './tools/schemas.ts'
import { type EditorOptions, Workspace } from './workspace/workspace.ts'

/** The editor without search, and without validation: its arguments must already fit the tools' schemas. */
export interface Engine {
  read(args: ReadArgs, call: Call): Promise<ToolResult>
  replace(args: ReplaceArgs, call: Call): Promise<EditResult>
  edit(args: EditArgs, call: Call): Promise<EditResult>
  undo(args: UndoArgs, call: Call): Promise<EditResult>
  /** For a host that cuts results: these rows, shown in `call.step`, never reached the model. */
  retract(rows: readonly Row[], call: Call): Promise<void>
  /** For a host with a whole-file write: whether this text is rows that the agent was shown, anchors and all. */
  isPasted(text: string, agent: string): Promise<boolean>
  /** Resolves once all that `defer` put off is stored. */
  idle(): Promise<void>
}

/** For a bundle that has no room for zod and validates in another way. Anything else wants `createEditor`. */
export const createEngine = (options: EditorOptions = {}): Engine => engineOver(new Workspace(options))

export function engineOver(workspace: Workspace): Engine {
  const run = randomUint32()
  const startedAt = Date.now()
  const write = (operation: Omit<Operation, 'author'>, call: Call) =>
    commit(workspace, { ...operation, author: () => ({ agent: call.agent, run, time: Date.now() }) }, call)
  const edit: Engine['edit'] = ({ path, edits }, call) =>
    write({ action: 'edit', path, plan: ({ view }) => planEdits(view, edits) }, call)

  return {
    read: (args, call) => read(workspace, args, call),
    edit,
    replace: ({ path, remove_from: from, remove_to: to, replacement_text: text }, call) =>
      edit({ path, edits: [{ from, to, text }] }, call),
    undo({ path }, call) {
      const caller = { agent: call.agent, run, time: startedAt }
      return write({ action: 'undo', path, plan: ({ view, state }) => planUndo(view, state.history, caller) }, call)
    },
    async retract(rows, call) {
      for (const [path, lost] of Map.groupBy(rows, (row) => row.path)) {
        await workspace.withRecord(path, call, (file) => file.retract(lost))
      }
    },
    isPasted: (text, agent) => workspace.withAgent(agent, async ({ state }) => isPastedPage(state, text)),
    idle: () => workspace.idle(),
  }
}
