// Read, replace and undo alone, for a host that has no room for zod and checks the arguments' types itself.
import type { Editor } from './editor.ts'
import { shapeOf } from './tools/arguments.ts'
import type { Tool } from './tools/catalogue.ts'
import { normalise } from './tools/normalise.ts'
import { type Shape, withoutBounds } from './tools/shape.ts'
import { choosePage, pageTool, readLayout } from './tools/read-page.ts'
import { replace, replaceTool } from './tools/replace.ts'
import { undo, undoTool } from './tools/undo.ts'
import { Workspace, type WorkspaceOptions } from './workspace/workspace.ts'
import { Writer } from './writing/writer.ts'

/** Plain data, which such a host's build puts in its bundle. */
export type MinimalDefinition = Omit<Tool, 'run' | 'parameters'> & { shape: Shape }

export const minimalDefinitions = (): MinimalDefinition[] =>
  [pageTool, replaceTool, undoTool].map(({ schema, ...tool }) => ({ ...tool, shape: shapeOf(schema()) }))

export function createMinimalEditor(
  definitions: MinimalDefinition[],
  options: WorkspaceOptions,
): Pick<Editor, 'retract'> & { tools: Tool[] } {
  const workspace = new Workspace(options)
  const parse = (tool: string, args: unknown) =>
    normalise(definitions.find(({ name }) => name === tool)!.shape, args) as never
  const writer = new Writer(workspace, {
    replace: (args) => replace(parse('replace', args)),
    undo_last_replace: (args) => undo(parse('undo_last_replace', args)),
  })
  return {
    tools: definitions.map(({ name, kind, ...tool }) => ({
      ...tool,
      name,
      kind,
      parameters: withoutBounds(tool.shape),
      run: async (args, call) =>
        kind === 'edit' ? writer.run(name, args, call) : readLayout(workspace, parse(name, args), call, choosePage),
    })),
    retract: (rows, call) => workspace.retract(rows, call),
  }
}
