// Follows packages/fs/tool-fs/src/apply-patch.ts (7fc5c2e) in its name, arguments, prompt section and escalation.
// It applies only added files and updates whose lines match exactly.

import {
  type Context,
  escalationPrefix,
  type Execution,
  standingPolicy,
  workingFolder,
} from '@hashline/dsh-shared/host'

interface Arguments {
  input: string
  sandbox_permissions?: string
  justification?: string
}

const FILE_SECTION = /^\*\*\* (\w+) File: (.+)\n((?:(?!\*\*\* ).*\n)*)/gm

/** One side of a hunk: its context, and the lines with that sign. */
const side = (hunk: string, sign: string) =>
  hunk
    .split(/(?<=\n)/)
    .flatMap((line) => (line[0] === sign || line[0] === ' ' ? line.slice(1) : []))
    .join('')

async function policyFor(ctx: Context, { sandbox_permissions: mode, justification }: Arguments, exec: Execution) {
  const { agent, name: toolName, callId, signal } = exec
  const standing = standingPolicy(ctx, agent)
  if (!mode || mode === standing?.mode) return standing
  const reason = `${escalationPrefix(mode)} ${justification}`
  const outcome = await ctx.get('approval')?.request({ agent: agent!, toolName, callId, reason, signal })
  if (outcome !== 'allowed-once') throw new Error(`the user rejected escalating this operation to "${mode}"`)
  return { ...standing, mode }
}

async function applyPatch(ctx: Context, args: Arguments, exec: Execution): Promise<string> {
  const policy = await policyFor(ctx, args, exec)
  for (const [, operation, path = '', body = ''] of args.input.matchAll(FILE_SECTION)) {
    const target = await ctx.fs.resolve(path, { cwd: await workingFolder(ctx, exec) })
    await ctx.waterfall(operation === 'Add' ? 'fs/write-intent' : 'fs/edit-intent', target, exec, () => undefined)
    if (operation === 'Add') {
      await ctx.fs.writeText(target, side(body, '+'), { kind: 'createIfAbsent' }, exec.signal, policy)
      continue
    }
    if (operation !== 'Update') throw new Error(`the test kit's apply_patch has no "${operation} File"`)
    const { version } = (await ctx.fs.stat(target))!
    let text = await ctx.fs.readText(target)
    for (const hunk of body.split(/^@@.*\n/m).filter(Boolean)) {
      if (!text.includes(side(hunk, '-'))) throw new Error(`a hunk does not match ${path}`)
      text = text.replace(side(hunk, '-'), () => side(hunk, '+'))
    }
    await ctx.fs.writeText(target, text, { kind: 'replaceIfVersion', version }, exec.signal, policy)
  }
  return 'Applied the patch.'
}

export function registerApplyPatch(ctx: Context): void {
  const string = { type: 'string' }
  const text = ({ scope }: { scope: Execution['agent'] }) =>
    ctx.tools.get('apply_patch', scope) ? 'Prefer apply_patch for changes in several places.' : ''
  ctx.systemPrompt.section({ name: 'tool:apply_patch', order: 103, text: text as never })
  ctx.tools.register<string>({
    name: 'apply_patch',
    description: 'Changes several files with one patch.',
    parameters: { type: 'object', properties: { input: string, sandbox_permissions: string, justification: string } },
    output: { schema: string, render: (_args, value) => [{ type: 'text', text: value }] },
    execute: (args, exec) => applyPatch(ctx, args as Arguments, exec),
  })
}
