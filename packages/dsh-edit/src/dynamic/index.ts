import { createEngine, type Tool } from '@hashline/core'
import type { Context, Execution } from '@hashline/dsh-shared/host'
import { detachedFileSystem } from '../file-system.ts'
import { Runner } from '../runner.ts'
import { parametersOf } from '../sandbox.ts'
import { checkArguments } from './check-arguments.ts'
import { createWorkspaceStore } from './workspace-store.ts'

// The plugin as a function body for `cordis_define`, where there are no imports, Node globals or events to emit.

declare const harness: { defineTool(tool: object): object; registerTool(ctx: Context, tool: object): void }
/** Core's definitions, put in by the build. */
declare const TOOLS_JSON: string
type Definition = Omit<Tool, 'run'> & { method: 'read' | 'replace' | 'undo' }

export const inject = ['tools', 'fs']

export function apply(ctx: Context): void {
  // DSH widens `instanceof Error` in our realm, and subclasses inherit that: every error would pass for a refusal.
  Reflect.deleteProperty(Error, Symbol.hasInstance)
  const { store, enter } = createWorkspaceStore()
  const engine = createEngine({ store })
  const runner = new Runner(ctx, engine)
  for (const { method, ...definition } of JSON.parse(TOOLS_JSON) as Definition[]) {
    const tool: Tool = {
      ...definition,
      async run(args, call) {
        checkArguments(definition.parameters, args as object)
        return engine[method](args as never, call)
      },
    }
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
        await enter(detachedFileSystem(ctx, exec))
        return { text: (await runner.run(tool, exec)).text }
      },
    })
    harness.registerTool(ctx, hostTool)
  }
}
