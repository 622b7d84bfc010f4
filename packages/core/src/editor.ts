import type { Call } from './call.ts'
import type { Row } from './row.ts'
import { argumentParser } from './tools/arguments.ts'
import { edit, type EditArgs, editTool } from './tools/edit.ts'
import { grep, type GrepArgs, type GrepResult, grepTool } from './tools/grep.ts'
import { read, type ReadResult } from './tools/read.ts'
import { type ReadArgs, readTool } from './tools/read-arguments.ts'
import { replace, type ReplaceArgs, replaceTool } from './tools/replace.ts'
import type { EditResult } from './results.ts'
import type { ToolDefinition } from './tools/tool.ts'
import { undo, type UndoArgs, undoTool } from './tools/undo.ts'
import { isPastedPage } from './plan/repairs.ts'
import type { SyntaxChecker } from './ports.ts'
import { type WorkspaceOptions, Workspace } from './workspace/workspace.ts'
import { findEncoding } from './encodings/find.ts'
import type { Proposal, WriteCall } from './proposal.ts'
import { printDryRun } from './writing/dry-run.ts'
import { narrow } from './writing/partial.ts'
import { checkingWith } from './writing/syntax.ts'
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
  /** Writes exactly what was proposed, or only the hunks with these ids, or nothing. */
  commit(proposal: Proposal, acceptedHunks?: readonly string[]): Promise<EditResult>
  /** For a host that cuts results: these rows, shown in `call.step`, never reached the model. */
  retract(rows: readonly Row[], call: Call): Promise<void>
  /** For a host with a whole-file write: whether this text is rows that the agent was shown, anchors and all. */
  isPasted(text: string, agent: string): Promise<boolean>
  /** Resolves once all that `defer` put off is stored. */
  idle(): Promise<void>
}

export function createEditor(options: EditorOptions = {}): Editor {
  const workspace = new Workspace(options, findEncoding)
  const parseRead = argumentParser(readTool)
  const parseGrep = argumentParser(grepTool)
  const operations = {
    [replaceTool.name]: parsing(replaceTool, replace),
    [editTool.name]: parsing(editTool, edit),
    [undoTool.name]: parsing(undoTool, undo),
  }
  const writer = new Writer(workspace, operations, {
    narrow,
    printDryRun,
    checkSyntax: options.syntax && checkingWith(options.syntax),
  })
  return {
    read: async (args, call) => read(workspace, parseRead(args), call),
    grep: async (args, call) => grep(workspace, parseGrep(args), call),
    replace: (args, call) => writer.run(replaceTool.name, args, call),
    edit: (args, call) => writer.run(editTool.name, args, call),
    undo: (args, call) => writer.run(undoTool.name, args, call),
    prepare: (call) => writer.prepare(call),
    commit: (proposal, acceptedHunks) => writer.commit(proposal, acceptedHunks),
    retract: (rows, call) => workspace.retract(rows, call),
    isPasted: (text, agent) => workspace.withAgent({ agent }, ({ state }) => isPastedPage(state, text)),
    idle: () => workspace.idle(),
  }
}

function parsing<Args, Result>(tool: ToolDefinition<Args>, handle: (args: Args, call: Call) => Result) {
  const parse = argumentParser(tool)
  return (args: unknown, call: Call) => handle(parse(args), call)
}
