// Stands in for the other plugins that a user may have: a hook, tools that ask, and the preview service.

import { once } from 'node:events'
import { appendFileSync, existsSync } from 'node:fs'
import { join } from 'node:path'

export const inject = ['tools']

export function apply(ctx) {
  // Registered last and in front, and it does not delegate, so no other listener sees these calls.
  ctx.on('agent/created', ({ agent }) => {
    const hook = async (exec, next) => {
      if (exec.arguments.description === 'hook allows') return { kind: 'allow' }
      if (exec.arguments.description !== 'hook asks') return next()
      return { kind: 'ask', reason: exec.arguments.hookReason ?? 'A hook wants a look.' }
    }
    agent.ctx.on('tools/pre-execute', hook, { prepend: true })
  })

  // Takes as long before a step as a compaction can: once, until the turn is stopped.
  ctx.on('agent/pre-step', async ({ agent, messages, signal }, next) => {
    const marker = join(agent.session.header.cwd, 'held')
    if (JSON.stringify(messages).includes('Hold the step.') && !existsSync(marker)) {
      appendFileSync(marker, '')
      await once(signal, 'abort')
    }
    return next()
  })

  // Later hosts refuse a request that has an undefined field.
  const register = (name, idOf) =>
    ctx.tools.register({
      name,
      description: 'Asks, and then appends its label to ran.txt.',
      parameters: { type: 'object', properties: { label: { type: 'string' } } },
      output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
      isConcurrencySafe: () => true,
      async execute(args, exec) {
        const { agent, signal } = exec
        const reason = `escalate sandbox to ${args.sandbox_permissions}: ${args.justification}`
        const outcome = await ctx.get('approval').request({ agent, toolName: name, ...idOf(exec), reason, signal })
        if (outcome !== 'allowed-once') throw new Error(outcome)
        appendFileSync(join(agent.session.header.cwd, 'ran.txt'), `${args.label}\n`)
        return 'ran'
      },
    })
  register('probe', ({ callId }) => ({ callId }))
  register('anonymous_probe', () => ({}))
  register('mislabelled_probe', () => ({ callId: 'no such call' }))

  ctx.provide('hashlinePreview', {
    async propose({ name, arguments: args, agent, callId, signal }) {
      if (name !== 'probe' || !agent || !callId || !signal) return undefined
      if (args.previewThrows) throw new Error('the preview broke')
      return undefined
    },
  })
}
