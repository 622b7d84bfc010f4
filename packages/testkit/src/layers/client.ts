// The browser's side of the layers. Follows, under packages/client/, ui-approval/src/client/contract/slots.ts (1018cdd)
// and ui-tool/src/client/contract/slots.ts (066f615).

import type { Page } from 'playwright-core'
import type { LayerName } from './index.ts'

interface Interaction {
  kind: string
  key: string
  sessionId: string
  payload: { approvalId: string; toolName: string; callId?: string; reason?: string }
  respond(result: object): Promise<{ accepted: boolean }>
}

interface SlotEntry {
  name: string
  select?: (owner: object) => unknown
}

type Component = (props: object) => unknown

interface ClientContext {
  slots: { register(entry: SlotEntry, component: Component): unknown }
  inject(services: string[], start: (scope: ClientContext) => void): unknown
}

interface ClientModule {
  id: string
  factory(require: (name: string) => unknown): { apply(ctx: ClientContext): void }
}

declare const window: { __ModuleLoader__: { load(module: ClientModule): void } }
declare const XMLHttpRequest: new () => {
  open(method: string, url: string, isAsync: boolean): void
  send(body?: string): void
  responseText: string
}

/** Runs in the page, as text, so it refers to nothing outside itself. */
function loadUnderLayer(layer: LayerName, module: ClientModule): void {
  const pending = new Map<string, object>()

  function displayReasonOf(callId: string | undefined): unknown {
    const request = new XMLHttpRequest()
    request.open('POST', '/layer/display-reason', false)
    request.send(callId)
    return JSON.parse(request.responseText) ?? undefined
  }

  function toPendingApproval(interaction: Interaction): object {
    const { key, sessionId, payload } = interaction
    const { approvalId, toolName, callId, reason } = payload
    const approval = pending.get(key) ?? {
      kind: 'approval',
      key: `approval:${pending.size + 1}`,
      sessionId,
      toolName,
      callId,
      reason,
      ...(layer !== '0.1.5' && { displayReason: displayReasonOf(callId), answerable: true }),
      async answer(outcome: string) {
        const { accepted } = await interaction.respond({ ok: true, value: { sessionId, approvalId, outcome } })
        if (!accepted) throw new Error('pending approval is already settled')
      },
    }
    pending.set(key, approval)
    return approval
  }

  function toOwner({ interactions: [first], ...owner }: { interactions: Interaction[] }): object {
    return { ...owner, pendingInteraction: first?.kind === 'approval' ? toPendingApproval(first) : first }
  }

  /** The presenters' views are gone, and a call says which phase it is in. */
  function toToolProps({ block: given, ...props }: { block: Record<string, unknown> }): object {
    const { callView: _call, resultView: _result, ...block } = given
    return { ...props, block, phase: 'kind' in block ? 'result' : 'start' }
  }

  function reshape(ctx: ClientContext, wrap: (component: Component) => Component): ClientContext {
    function register(entry: SlotEntry, component: Component): unknown {
      const { name, select } = entry
      if (name === 'tool.call.toolview') return ctx.slots.register(entry, wrap(component))
      if (name !== 'conversation.composer') return ctx.slots.register(entry, component)
      return ctx.slots.register({ ...entry, select: (owner) => select!(toOwner(owner as never)) }, component)
    }
    const withMembers = <Base extends object>(base: Base, members: Record<PropertyKey, () => unknown>) =>
      new Proxy(base, {
        get: (_base, name) => (Object.hasOwn(members, name) ? members[name]!() : Reflect.get(base, name)),
      })
    return withMembers(ctx, {
      slots: () => withMembers(ctx.slots, { register: () => register }),
      inject: (): ClientContext['inject'] => (services, start) =>
        ctx.inject(services, (scope) => start(reshape(scope, wrap))),
    })
  }

  window.__ModuleLoader__.load({
    id: module.id,
    factory(require) {
      const { createElement } = require('react') as { createElement: (type: Component, props: object) => unknown }
      const wrap = (component: Component) => (props: object) => createElement(component, toToolProps(props as never))
      const plugin = module.factory(require)
      return { ...plugin, apply: (ctx) => plugin.apply(reshape(ctx, wrap)) }
    },
  })
}

/** Call it before the page loads. */
export async function putUnderLayer(page: Page, layer: LayerName): Promise<void> {
  await page.route(/\/plugins\/.*hashline/, async (route) => {
    const response = await route.fetch()
    const load = `(${String(loadUnderLayer)})(${JSON.stringify(layer)}, `
    await route.fulfill({
      response,
      body: (await response.text()).replace('window.__ModuleLoader__.load(', () => load),
    })
  })
}
