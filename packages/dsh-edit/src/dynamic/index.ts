import type { Context, Execution } from '@hashline/dsh-shared/host'
import { createEditor, createTools } from '@hashline/core'
import { CallFileSystem } from '../file-system.ts'
import { createPlainRunner } from '../plain-runner.ts'
import { parametersOf } from '../sandbox.ts'
import { createWorkspaceStore } from './workspace-store.ts'

// The plugin as a function body for `cordis_define`, where there are no imports, Node globals or events to emit.

declare const harness: { defineTool(tool: object): object; registerTool(ctx: Context, tool: object): void }

export const inject = ['tools', 'fs']

export function apply(ctx: Context): void {
  // DSH widens `instanceof Error` in our realm, and subclasses inherit that: every error would pass for a refusal.
  Reflect.deleteProperty(Error, Symbol.hasInstance)
  const { store, enter } = createWorkspaceStore()
  const editor = createEditor({ store })
  const run = createPlainRunner(ctx, editor)
  // This sandbox can neither run DSH's `grep` nor find its ripgrep.
  for (const tool of createTools(editor).filter(({ kind }) => kind !== 'search')) {
    const hostTool = harness.defineTool({
      name: tool.name,
      description: tool.description,
      parameters: { ...parametersOf(ctx, tool), additionalProperties: true },
      output: {
        schema: {
          type: 'object',
          additionalProperties: false,
          properties: { text: { type: 'string', required: true } },
        },
        render: (_args: unknown, { text }: { text: string }) => [{ type: 'text', text }],
      },
      async execute(_args: unknown, exec: Execution) {
        await enter(new CallFileSystem(ctx, exec))
        return { text: (await run(tool, exec)).text }
      },
    })
    harness.registerTool(ctx, hostTool)
  }
}
