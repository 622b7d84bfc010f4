import type { Call } from './call.ts'
import type { Row } from './row.ts'
import { argumentParser } from './tools/arguments.ts'
import { commit } from './tools/commit.ts'
import { edit, type EditArgs, editTool } from './tools/edit.ts'
import { grep, type GrepArgs, type GrepResult, grepTool } from './tools/grep.ts'
import { read, type ReadArgs, readTool } from './tools/read.ts'
import { replace, type ReplaceArgs, replaceTool } from './tools/replace.ts'
import type { EditResult, ToolResult } from './tools/results.ts'
import { undo, type UndoArgs, undoTool } from './tools/undo.ts'
import { isPastedPage } from './plan/slips.ts'
import type { SyntaxChecker } from './ports.ts'
import { type WorkspaceOptions, Workspace } from './workspace/workspace.ts'

export interface EditorOptions extends WorkspaceOptions {
  /** With one, a write warns of the syntax errors that a file gains. */
  syntax?: SyntaxChecker
}

/** The five tools validate their arguments, and reject with a `HashlineError` when they refuse. */
export interface Editor {
  read(args: ReadArgs, call: Call): Promise<ToolResult>
  grep(args: GrepArgs, call: Call): Promise<GrepResult>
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

export function createEditor(options: EditorOptions = {}): Editor {
  const workspace = new Workspace(options)
  const parse = {
    read: argumentParser(readTool),
    grep: argumentParser(grepTool),
    replace: argumentParser(replaceTool),
    edit: argumentParser(editTool),
    undo: argumentParser(undoTool),
  }
  return {
    read: async (args, call) => read(workspace, parse.read(args), call),
    grep: async (args, call) => grep(workspace, parse.grep(args), call),
    replace: async (args, call) => commit(workspace, replace(parse.replace(args)), call),
    edit: async (args, call) => commit(workspace, edit(parse.edit(args)), call),
    undo: async (args, call) => commit(workspace, undo(parse.undo(args)), call),
    retract: (rows, call) => workspace.retract(rows, call),
    isPasted: (text, agent) => workspace.withAgent(agent, async ({ state }) => isPastedPage(state, text)),
    idle: () => workspace.idle(),
  }
}
