import type { Call, WriteCall } from './call.ts'
import type { ChangeSet } from './change/change-set.ts'
import type { Content } from './change/content.ts'
import type { Warning } from './errors.ts'
import { isPastedPage } from './plan/repairs.ts'
import type { SyntaxChecker } from './ports.ts'
import type { Proposal } from './proposal.ts'
import type { EditResult, Row, ToolResult } from './results.ts'
import { argumentParser } from './tools/arguments.ts'
import { edit } from './tools/edit.ts'
import { type EditArgs, editTool } from './tools/edit-arguments.ts'
import { grep, type GrepArgs, type GrepResult, grepTool } from './tools/grep.ts'
import { read, type ReadResult } from './tools/read.ts'
import { type ReadArgs, readTool } from './tools/read-arguments.ts'
import { replace, type ReplaceArgs, replaceTool } from './tools/replace.ts'
import type { ToolDefinition } from './tools/tool.ts'
import { type UndoArgs, undoTool } from './tools/undo.ts'
import { Workspace, type WorkspaceOptions } from './workspace/workspace.ts'
import { apply } from './writing/apply.ts'
import { fullStyle, shortStyle } from './writing/styles.ts'
import { undoLast } from './writing/undo.ts'
import { Writer } from './writing/writer.ts'

export interface EditorOptions extends WorkspaceOptions {
  /** With one, a write warns of the syntax errors that a file gains. */
  syntax?: SyntaxChecker
}

/** The five tools validate their arguments, and reject with a `HashlineError` when they refuse. */
export interface Editor {
  read(args: ReadArgs, call: Call): Promise<ReadResult>
  grep(args: GrepArgs, call: Call): Promise<GrepResult>
  replace(args: ReplaceArgs, call: Call): Promise<EditResult>
  edit(args: EditArgs, call: Call): Promise<EditResult>
  undo(args: UndoArgs, call: Call): Promise<EditResult>
  /** Plans a call of a writing tool, and writes nothing. It refuses as the tool would. */
  prepare(call: WriteCall): Promise<Proposal>
  /**
   * Writes exactly what was proposed, or only the hunks with these ids, or nothing. It does so once.
   * `call` defaults to the one that this editor prepared it for.
   */
  commit(proposal: Proposal, acceptedHunks?: readonly string[], call?: Call): Promise<EditResult>
  /**
   * Writes and logs a change that was worked out elsewhere, all or none, if each file is still as its `before` says.
   * `contents` has the bytes that the store lacks.
   */
  apply(change: ChangeSet, contents: readonly Content[], call: Call): Promise<ChangeSet>
  /** Finishes or rolls back what a kill left half made in these files, as any call on them would. */
  mend(paths: readonly string[], call: Call): Promise<Warning[]>
  /** For a host that cuts results: these rows, shown in `call.step`, never reached the model. */
  retract(rows: readonly Row[], call: Call): Promise<void>
  /** For a host with a whole-file write: whether this text is rows that the agent was shown, anchors and all. */
  isPasted(text: string, agent: string): Promise<boolean>
  /** Resolves once all that `defer` put off is stored. */
  idle(): Promise<void>
}

export function createEditor(options: EditorOptions = {}): Editor {
  const workspace = new Workspace(options)
  const writingTools = {
    [replaceTool.name]: { operation: parsing(replaceTool, replace), style: fullStyle('Successfully replaced in') },
    [editTool.name]: { operation: parsing(editTool, edit), style: shortStyle },
    [undoTool.name]: {
      operation: parsing(undoTool, ({ path }, call) => undoLast(workspace, path, call)),
      style: fullStyle('Undid the last edit in'),
    },
  }
  const writer = new Writer(workspace, writingTools, options.syntax)
  const telling =
    <Result extends ToolResult>(tool: (args: unknown, call: Call) => Promise<Result>) =>
    (args: unknown, given: Call) =>
      workspace.telling(given, (call) => tool(args, call))
  const writing = ({ name }: ToolDefinition) => telling((args, call) => writer.run(name, args, call))
  return {
    read: telling(parsing(readTool, (args, call) => read(workspace, args, call))),
    grep: telling(parsing(grepTool, (args, call) => grep(workspace, args, call))),
    replace: writing(replaceTool),
    edit: writing(editTool),
    undo: writing(undoTool),
    prepare: ({ tool, args, ...given }) => workspace.telling(given, (call) => writer.prepare(tool, args, call)),
    commit: async (proposal, acceptedHunks, given) =>
      workspace.telling(given ?? writer.callOf(proposal), (call) => writer.commit(proposal, acceptedHunks, call)),
    apply: (change, contents, call) => apply(workspace, change, contents, call),
    mend: (paths, call) => workspace.mend(paths, call),
    retract: (rows, call) => workspace.retract(rows, call),
    isPasted: (text, agent) => workspace.withAgent({ agent }, ({ state }) => isPastedPage(state, text)),
    idle: () => workspace.idle(),
  }
}

function parsing<Args, Result>(tool: ToolDefinition<Args>, handle: (args: Args, call: Call) => Result) {
  // Made on first use: a run of the command needs one of the five.
  let parse: ((args: unknown) => Args) | undefined
  return (args: unknown, call: Call) => handle((parse ??= argumentParser(tool))(args), call)
}
