// Leaves beside the workspace what the panel would show of each call.

import { writeFileSync } from 'node:fs'

const { changesOf } = await import(process.env.CHANGES_MODULE)

export function apply(ctx) {
  ctx.on('tools/pre-execute', async (exec, next) => {
    writeFileSync(`${exec.agent.session.header.cwd}.json`, JSON.stringify(await changesOf(ctx, exec)))
    return next()
  })
}
