import type { Call } from '../call.ts'
import type { Editor } from '../editor.ts'
import { shapeOf } from './arguments.ts'
import { editTool } from './edit-arguments.ts'
import { grepTool } from './grep.ts'
import { readTool } from './read-arguments.ts'
import { replaceTool } from './replace.ts'
import type { EditResult, ToolResult } from '../results.ts'
import { type JsonSchema, type ToolDefinition, withoutBounds } from './tool.ts'
import { undoTool } from './undo.ts'

/** A tool as a model API wants it. `run` takes the model's arguments unchecked. */
export interface Tool extends Pick<ToolDefinition, 'name' | 'title' | 'kind' | 'description'> {
  parameters: JsonSchema
  run(args: unknown, call: Call): Promise<ToolResult | EditResult>
}

/** For the system prompt. Some hosts drop it, so the descriptions do not lean on it, and Codex cuts it at 247 characters. */
export const INSTRUCTIONS =
  'Find lines with hashline_grep, then make the whole change with one hashline_edit, not a shell. ' +
  'Read little: it moves and deletes files and definitions unread. ' +
  'Anchors last until their line changes: chain edits without reading again.'

function describeTool(tool: ToolDefinition): Omit<Tool, 'run'> {
  const { name, title, kind, description } = tool
  return { name, title, kind, description, parameters: withoutBounds(shapeOf(tool.schema)) }
}

export function createTools(editor: Editor): Tool[] {
  const methods = [
    [readTool, 'read'],
    [grepTool, 'grep'],
    [replaceTool, 'replace'],
    [editTool, 'edit'],
    [undoTool, 'undo'],
  ] as const
  return methods.map(([tool, method]) => ({
    ...describeTool(tool),
    run: (args, call) => editor[method](args as never, call),
  }))
}
