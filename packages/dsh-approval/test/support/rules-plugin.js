// A user's own rules: a hook that goes by the built-in tools' names, and an approval policy for sub-agents.

import { existsSync } from 'node:fs'
import { join } from 'node:path'

export function apply(ctx) {
  ctx.on('tools/pre-execute', async ({ name, arguments: args }, next) => {
    const path = ['write', 'edit'].includes(name) ? String(args.file_path) : ''
    if (path.endsWith('locked.txt')) return { kind: 'deny', reason: 'That file is locked.' }
    return path.endsWith('guarded.txt') ? { kind: 'ask', reason: 'That file is guarded.' } : next()
  })

  ctx.on('agent/created', ({ agent: { session } }) => {
    const { origin, cwd } = session.header
    if (origin === 'subagent' && existsSync(join(cwd, 'sub-agents-may-ask'))) {
      session.append('approval/policy', { policy: 'ask' })
    }
  })
}
