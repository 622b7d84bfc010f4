// DSH's sources after 0.2.3-alpha.2. Follows, under packages/:
// - core/tools/src/{index,batch,pipeline}.ts (74cf97c): batches, the registry in code mode, `definition`, guards
// - fs/fs/src/index.ts (0808eb8): `writeBytes` and `deleteFile`
// - deliverables/workspace-changes/src/index.ts (07cc469): the changed-files card
// - experimental/auto-review/src/index.ts (014d02b): the Auto preset, on when DSH_AUTO_REVIEW is set
// - bundle/base/cordis.patch.yml (01138b2): no read-before-write guard

import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import type {
  Agent,
  Context,
  Execution,
  HostFileSystem,
  HostTools,
  SandboxPolicy,
  Session,
  Target,
  WriteGuard,
} from '@hashline/dsh-shared/host'
import { registerApplyPatch } from './apply-patch.ts'
import { type Layer, note } from './layer.ts'

/** With members that are private in the installed host. */
interface InstalledTools extends HostTools {
  guardReason(exec: Execution): string | undefined
  modeFor(agent?: Agent): string
}

interface Batch {
  calls: { id: string; name: string; arguments: string }[]
  agent?: Agent
  signal: AbortSignal
}

const tools = (installed: InstalledTools) => ({
  setRoot() {},
  get: (name: string, agent?: Agent) =>
    installed.modeFor(agent) === 'code' && name !== 'run_code' ? undefined : installed.get(name, agent),
  guardReason: undefined,
  checkGuards(exec: Execution) {
    const reason = installed.guardReason(exec)
    return reason === undefined ? undefined : { reason }
  },
  async execute({ calls, agent, signal }: Batch) {
    if (!calls) throw new Error('Tool batch execution failed')
    const results = []
    for (const { id: callId, name, arguments: json } of calls) {
      const call = { callId, rootCallId: callId, name, arguments: JSON.parse(json) as unknown, agent, signal }
      results.push({ callId, result: await installed.execute(call) })
    }
    return { results, additionalContexts: [], concluded: false }
  },
})

/** An empty write first, so that the installed host's own guard and sandbox decide. */
const fs = (installed: HostFileSystem) => ({
  async writeBytes(target: Target, data: Uint8Array, guard: WriteGuard, signal?: AbortSignal, policy?: SandboxPolicy) {
    await installed.writeText(target, '', guard, signal, policy)
    writeFileSync(installed.processPath(target), data)
    return { version: (await installed.stat(target))!.version }
  },
  async deleteFile(target: Target, { version }: { version: string }, signal?: AbortSignal, policy?: SandboxPolicy) {
    await installed.writeText(target, '', { kind: 'replaceIfVersion', version }, signal, policy)
    rmSync(installed.processPath(target))
    return { before: null }
  },
})

function followRegistry(ctx: Context): void {
  ctx.on(
    'internal/dispatch',
    (_mode, name, [subject]) => {
      const exec = subject as Execution
      if (name === 'tools/pre-execute' && !Object.isFrozen(exec)) exec.definition = ctx.tools.get(exec.name, exec.agent)
    },
    { global: true },
  )
  // A plugin calls this on an agent's own context, which no layer stands in front of.
  const prototype = Object.getPrototypeOf(ctx.tools) as { restrict: HostTools['restrict'] }
  const { restrict } = prototype
  prototype.restrict = function (filter) {
    if (Object.keys(filter).join() !== 'deny') return restrict.call(this, filter)
    for (const name of filter.deny) {
      try {
        restrict.call(this, { deny: [name] })
      } catch (error) {
        if (!String(error).includes('names unknown')) throw error
      }
    }
  }
}

/** Notes the text that the card would take for a file's "before". */
function recordChangedFiles(ctx: Context): void {
  const calls = new WeakSet<Execution>()
  ctx.on('tools/pre-execute', (exec, next) => (calls.add(exec), next()))
  async function capture(target: Target, actor: Execution, next: () => Promise<unknown>) {
    const intent = await next()
    const path = ctx.fs.processPath(target)
    if (calls.has(actor)) note('changed-file', { path, before: existsSync(path) ? readFileSync(path, 'utf8') : null })
    return intent
  }
  for (const event of ['fs/write-intent', 'fs/edit-intent', 'fs/delete-intent']) {
    ctx.on(event as never, capture as never, { prepend: true })
  }
}

/** The reviewer allows all that it is given, but it is given only calls that are in the session's log. */
function autoReview(ctx: Context): void {
  type Logged = Session & { events: { type: string; data: { callId?: string; name?: string } }[] }
  ctx.on(
    'tools/pre-execute',
    async ({ agent, callId, name }, next) => {
      const { events } = agent!.session as Logged
      if (events.some(({ type, data }) => type === 'tool/call' && data.callId === callId && data.name === name)) {
        return next()
      }
      const reason = `Auto review of tool "${name}" failed; its body was not executed: the call is not in the log`
      return { kind: 'deny', reason }
    },
    { prepend: true },
  )
}

export const newest: Layer = {
  services: { tools, fs },
  patch: [{ id: 'fs-observation-policy', disabled: true }],
  install(ctx) {
    followRegistry(ctx)
    recordChangedFiles(ctx)
    registerApplyPatch(ctx)
    if (process.env.DSH_AUTO_REVIEW) autoReview(ctx)
    ctx.provide('workingDirectory', {
      ensure: async ({ session }) => process.env.DSH_WORKING_DIRECTORY ?? session.header.cwd!,
    })
  },
}
