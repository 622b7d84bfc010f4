// A user's own rules: a hook that goes by the built-in tools' names, and an approval policy for sub-agents.
// Also two ways for DSH to end, and a slow plugin.

import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

export function apply(ctx) {
  ctx.on('tools/pre-execute', async ({ name, arguments: args }, next) => {
    const path = ['write', 'edit'].includes(name) ? String(args.file_path) : ''
    if (path.endsWith('locked.txt')) return { kind: 'deny', reason: 'That file is locked.' }
    return path.endsWith('guarded.txt') ? { kind: 'ask', reason: 'That file is guarded.' } : next()
  })

  ctx.on('tools/post-execute', (exec, _result, next) =>
    exec.arguments.pattern === 'crash DSH' ? process.kill(process.pid, 'SIGKILL') : next(),
  )

  ctx.on('agent/created', ({ agent }) => {
    const { session } = agent
    const { origin, cwd } = session.header
    if (existsSync(join(cwd, 'agent-closes'))) closeAtShutdown(agent)
    if (origin !== 'subagent') stallSteps(agent, cwd)
    if (origin === 'subagent' && existsSync(join(cwd, 'sub-agents-may-ask'))) {
      session.append('approval/policy', { policy: 'ask' })
    }
  })
}

/** Takes its time before or after the other plugins decide on a step, for as long as a file is there. */
function stallSteps(agent, cwd) {
  async function stall(file) {
    if (existsSync(file)) writeFileSync(file, 'stalled')
    while (existsSync(file)) await sleep(10)
  }
  agent.ctx.on(
    'agent/pre-step',
    async (_step, next) => {
      await stall(join(cwd, 'stall-before'))
      const decision = await next()
      await stall(join(cwd, 'stall-after'))
      return decision
    },
    { prepend: true },
  )
}

/** As hosts after 0.2.2-rc.1 do (the upgrade guide agent-closed-admission). */
function closeAtShutdown(agent) {
  const cancel = agent.cancel.bind(agent)
  agent.cancel = (cause, options) => {
    if (cause.kind === 'disposed') {
      agent.inject = () => {
        throw Object.assign(new Error('the agent is closed'), { code: 'AGENT_CLOSED' })
      }
    }
    cancel(cause, options)
  }
}
