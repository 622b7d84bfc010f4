import type { Editor } from '@hashline/core'
import {
  type Context,
  editSectionOrder,
  type Execution,
  hideTools,
  namedArguments,
  optional,
} from '@hashline/dsh-shared/host'
import { agentIdOf } from './calls.ts'

const BUILTIN_EDITORS = ['edit', 'str_replace_editor', 'apply_patch']

export function hideBuiltinEditors(ctx: Context): void {
  // A throw from this listener would keep the agent from starting.
  ctx.on('agent/created', ({ agent }) =>
    optional(ctx, 'hide the built-in editors', () => {
      hideTools(ctx, agent, BUILTIN_EDITORS)
      // The prompt would go on recommending `edit`. The section of `apply_patch` goes with its tool.
      agent.ctx.systemPrompt.section({ name: 'tool:edit', order: editSectionOrder(ctx), text: '' })
    }),
  )
}

/** The text that a call of a built-in tool would put into files. */
function newTextOf({ name, arguments: sent, standsFor }: Execution): unknown {
  if (standsFor) return undefined
  const { content, input, file_text: fileText } = namedArguments(sent)
  if (name === 'write') return content
  if (name === 'str_replace_editor') return fileText
  return name === 'apply_patch' && typeof input === 'string' ? input.match(/(?<=^\+).*/gm)?.join('\n') : undefined
}

/** Keeps anchors out of files that the built-in tools make from rows that we showed. */
export function denyPastedWrites(ctx: Context, editor: Editor): void {
  ctx.on('tools/pre-execute', async (exec, next) => {
    const text = newTextOf(exec)
    if (typeof text !== 'string' || !(await editor.isPasted(text, agentIdOf(exec)))) return next()
    const reason =
      '[E_BARE_HASH_PREFIX] Nothing was written: the content holds rows with their anchors, like "wox│text". ' +
      'Anchors are not part of the file. Send the content again without them.'
    return { kind: 'deny', reason }
  })
}
