// Ends DSH as a power cut would, once a command that is described as "Crash" has written `a.txt`.

import { existsSync } from 'node:fs'
import { join } from 'node:path'

export function apply(ctx) {
  ctx.on('tools/pre-execute', (exec, next) => {
    if (exec.arguments?.description !== 'Crash') return next()
    const written = join(exec.agent.session.header.cwd, 'a.txt')
    setInterval(() => existsSync(written) && process.kill(process.pid, 'SIGKILL'), 10)
    return next()
  })
}
