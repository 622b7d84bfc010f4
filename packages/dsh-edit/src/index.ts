import { createEditor, createTools, INSTRUCTIONS, type Store } from '@hashline/core'
import { type Context, editSectionOrder, resolveStatePath } from '@hashline/dsh-shared/host'
import { openSqliteStore } from '@hashline/store'
import { createSyntaxChecker } from '@hashline/syntax'
import { denyPastedWrites, hideBuiltinEditors } from './builtins.ts'
import type { Config } from './config.ts'
import { free } from './free.ts'
import { toHostTool } from './host-tool.ts'
import { createPreviewService, joinHookPanels } from './previews.ts'
import { Runner } from './runner.ts'

// No default export: Cordis would take that for the plugin and lose `inject`.
export { Config } from './config.ts'
export const name = 'hashline'
export const inject = ['tools', 'fs', 'systemPrompt']

export function apply(cordisContext: object, config: Config = {}): void {
  // Typed in here, so that the published types need no private package.
  const ctx = cordisContext as Context
  const path = resolveStatePath(ctx, config.statePath)
  const store = openSqliteStore(path, { onError: ({ message }) => ctx.logger.warn(`Hashline: ${message}`) })
  const restart: Store['restart'] = (key, epoch, entry) => store.restart(key, epoch, entry).finally(() => free(entry))
  const syntax = config.syntaxCheck === false ? undefined : createSyntaxChecker()
  const editor = createEditor({ store: { ...store, restart }, defer: setImmediate, syntax })
  ctx.effect(() => async () => {
    await editor.idle()
    store.close()
    await syntax?.close()
  })
  const tools = createTools(editor)
  const runner = new Runner(ctx, editor, tools)

  for (const tool of tools) ctx.tools.register(toHostTool(ctx, tool, runner))
  ctx.systemPrompt.section({ name: 'tool:hashline', order: editSectionOrder(ctx) + 1, text: INSTRUCTIONS })
  ctx.provide('hashlinePreview', createPreviewService(runner, syntax))
  ctx.provide('hashlineState', { path })
  joinHookPanels(ctx, runner)
  denyPastedWrites(ctx, editor)
  if (config.hideBuiltinEdit) hideBuiltinEditors(ctx)
}
