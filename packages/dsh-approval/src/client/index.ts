import { createElement } from 'react'
import { claimApprovals, PANEL_SLOT } from './claim.ts'
import { Drafts } from './drafts.ts'
import type { Context } from './dsh.ts'
import { Host } from './host-link.ts'
import { LeftoverDock } from './leftover-notice.tsx'
import { dictionaries, NAMESPACE } from './locales.ts'
import { keepAsksThroughReconnection } from './reconnection.ts'

const DOCK_SLOT = 'conversation.input.dock'

// No `inject` export, and nothing thrown: a missing service or an error here would replace the whole page.
export function apply(ctx: Context): void {
  ctx.inject(['slots', 'locale', 'connection'], (scope) => {
    scope.effect(() => scope.locale.register(NAMESPACE, dictionaries))
    const host = new Host(scope.connection)
    const drafts = new Drafts(host)
    fillSlot(scope, PANEL_SLOT, () => claimApprovals(scope, host, drafts))
    fillSlot(scope, DOCK_SLOT, () =>
      scope.slots.register({ name: DOCK_SLOT, id: NAMESPACE, order: -1, locale: NAMESPACE }, (props) =>
        createElement(LeftoverDock, { ...props, drafts }),
      ),
    )
  })
  ctx.inject(['sessions', 'connection'], keepAsksThroughReconnection)
}

function fillSlot({ slots }: Context, slot: string, fill: () => () => void): void {
  slots.inject(slot, () => {
    try {
      return fill()
    } catch (error) {
      console.error(`@hashline/dsh-approval could not use ${slot}:`, error)
      return () => {}
    }
  })
}
