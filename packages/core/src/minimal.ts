// Read, replace and undo alone, for a host that has no room for zod and checks the arguments' types itself.
import type { Call } from './call.ts'
import type { Editor } from './editor.ts'
import { shapeOf } from './tools/arguments.ts'
import { describeTool, type Tool } from './tools/catalogue.ts'
import { commit } from './tools/commit.ts'
import { normalise, type Shape } from './tools/normalise.ts'
import { choosePage, pageTool, readLayout } from './tools/read-page.ts'
import { replace, replaceTool } from './tools/replace.ts'
import { undo, undoTool } from './tools/undo.ts'
import { Workspace, type WorkspaceOptions } from './workspace/workspace.ts'

/** Plain data, which such a host's build puts in its bundle. */
export type MinimalDefinition = Omit<Tool, 'run'> & { shape: Shape }

export const minimalDefinitions = (): MinimalDefinition[] =>
  [pageTool, replaceTool, undoTool].map((tool) => ({ ...describeTool(tool), shape: shapeOf(tool.schema()) }))

export function createMinimalEditor(
  definitions: MinimalDefinition[],
  options: WorkspaceOptions,
): Pick<Editor, 'retract'> & { tools: Tool[] } {
  const workspace = new Workspace(options)
  const handlers: Record<string, (args: never, call: Call) => ReturnType<Tool['run']>> = {
    hashline_read: (args, call) => readLayout(workspace, args, call, choosePage),
    replace: (args, call) => commit(workspace, replace(args), call),
    undo_last_replace: (args, call) => commit(workspace, undo(args), call),
  }
  return {
    tools: definitions.map((tool) => ({
      ...tool,
      run: async (args, call) => handlers[tool.name]!(normalise(tool.shape, args) as never, call),
    })),
    retract: (rows, call) => workspace.retract(rows, call),
  }
}
