import type { Editor } from '@hashline/core'
import { type Context, editSectionOrder } from '@hashline/dsh-shared/host'
import { agentIdOf } from './runner.ts'

const BUILTIN_EDITORS = ['edit', 'str_replace_editor']

export function hideBuiltinEditors(ctx: Context): void {
  ctx.on('agent/created', ({ agent }) => {
    const deny = BUILTIN_EDITORS.filter((tool) => ctx.tools.get(tool, agent))
    if (deny.length) agent.ctx.tools.restrict({ deny })
    // The prompt would go on recommending `edit`.
    agent.ctx.systemPrompt.section({ name: 'tool:edit', order: editSectionOrder(ctx), text: '' })
  })
}

/** Keeps anchors out of files that the built-in `write` makes from rows that we showed. */
export function denyPastedWrites(ctx: Context, editor: Editor): void {
  ctx.on('tools/pre-execute', async (exec, next) => {
    const content = exec.name === 'write' && (exec.arguments as { content?: unknown } | null)?.content
    if (typeof content !== 'string' || !(await editor.isPasted(content, agentIdOf(exec)))) return next()
    const reason =
      '[E_BARE_HASH_PREFIX] Nothing was written: the content holds rows with their anchors, like "wox│text". ' +
      'Anchors are not part of the file. Send the content again without them.'
    return { kind: 'deny', reason }
  })
}
