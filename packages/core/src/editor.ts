import type { Call } from './call.ts'
import { type Engine, engineOver } from './engine.ts'
import { parseArguments } from './tools/arguments.ts'
import { grep } from './tools/grep.ts'
import type { ToolResult } from './tools/results.ts'
import { editSchema, type GrepArgs, grepSchema, readSchema, replaceSchema, undoSchema } from './tools/schemas.ts'
import { type EditorOptions, Workspace } from './workspace/workspace.ts'

/** The five tools validate their arguments, and reject with a `HashlineError` when they refuse. */
export interface Editor extends Engine {
  grep(args: GrepArgs, call: Call): Promise<ToolResult>
}

export function createEditor(options: EditorOptions = {}): Editor {
  const workspace = new Workspace(options)
  const engine = engineOver(workspace)
  return {
    ...engine,
    read: async (args, call) => engine.read(parseArguments(readSchema, args), call),
    grep: async (args, call) => grep(workspace, parseArguments(grepSchema, args), call),
    replace: async (args, call) => engine.replace(parseArguments(replaceSchema, args), call),
    edit: async (args, call) => engine.edit(parseArguments(editSchema, args), call),
    undo: async (args, call) => engine.undo(parseArguments(undoSchema, args), call),
  }
}
