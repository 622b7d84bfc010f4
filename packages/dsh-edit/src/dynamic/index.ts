import type { Context, Execution } from '@hashline/dsh-shared/host'
import { createMinimalEditor, type MinimalDefinition } from '@hashline/core'
import { CallFileSystem } from '../file-system.ts'
import { createPlainRunner } from '../plain-runner.ts'
import { parametersOf } from '../sandbox.ts'
import { createWorkspaceStore } from './workspace-store.ts'

// The plugin as a function body for `cordis_define`, where there are no imports, Node globals or events to emit.

declare const harness: { defineTool(tool: object): object; registerTool(ctx: Context, tool: object): void }
/** Core's definitions, put in by the build. */
declare const TOOLS_JSON: string

/** What the function body returns. Exports would bring the bundler's helpers for them. */
declare const plugin: object

Object.assign(plugin, { inject: ['tools', 'fs'], apply })

function apply(ctx: Context): void {
  // DSH widens `instanceof Error` in our realm, and subclasses inherit that: every error would pass for a refusal.
  Reflect.deleteProperty(Error, Symbol.hasInstance)
  const { store, enter } = createWorkspaceStore()
  const editor = createMinimalEditor(JSON.parse(TOOLS_JSON) as MinimalDefinition[], { store })
  const run = createPlainRunner(ctx, editor)
  for (const tool of editor.tools) {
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
