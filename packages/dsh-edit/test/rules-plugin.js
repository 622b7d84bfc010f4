// A user's hook and guard, and a person who answers at once. Each workspace has its rules and its log beside it.

import { appendFileSync, readFileSync } from 'node:fs'

export const inject = ['tools']

const besideWorkspace = ({ session }, extension) => `${session.header.cwd}.${extension}`
const settingsOf = (agent) => JSON.parse(readFileSync(besideWorkspace(agent, 'json'), 'utf8'))
const log = (agent, entry) => appendFileSync(besideWorkspace(agent, 'log'), `${JSON.stringify(entry)}\n`)

function ruleFor({ agent, name, arguments: args }, kinds) {
  const applies = ({ kind, tools = [name], path = '', adds = '' }) =>
    kinds.includes(kind) &&
    tools.includes(name) &&
    new RegExp(path).test(args.file_path ?? args.path ?? '') &&
    (args.new_string ?? args.content ?? '').includes(adds)
  return settingsOf(agent).rules.find(applies)
}

export function apply(ctx) {
  ctx.on('agent/created', ({ agent }) => {
    agent.ctx.on('tools/pre-execute', async (exec, next) => {
      log(agent, { call: [exec.name, exec.arguments] })
      const rule = ruleFor(exec, ['deny', 'ask'])
      return rule ? { kind: rule.kind, reason: 'House rule.' } : next()
    })
  })
  ctx.tools.guard((exec) => ruleFor(exec, ['guard']) && 'Guarded.')
  ctx.on(
    'approval/request',
    async ({ agent, toolName, reason, displayReason }) => {
      log(agent, { panel: { toolName, reason, displayReason } })
      return settingsOf(agent).answer
    },
    { prepend: true },
  )
}
