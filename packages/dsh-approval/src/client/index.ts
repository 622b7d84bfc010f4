import { fillSlot, HostHalf } from '@hashline/dsh-shared/client'
import { createElement } from 'react'
import { CHANNEL } from '../protocol.ts'
import { claimApprovals, PANEL_SLOT } from './claim.ts'
import { Drafts } from './drafts.ts'
import type { Context } from './dsh.ts'
import type { Host } from './host-link.ts'
import { LeftoverDock } from './leftover-notice.tsx'
import { dictionaries, NAMESPACE, type Translate } from './locales.ts'
import { PausedDock } from './paused-notice.tsx'
import { keepAsksThroughReconnection } from './reconnection.ts'
import { ReviewSwitch } from './review-switch.tsx'
import { SWITCH_NAMESPACE, switchDictionaries, type SwitchTranslate } from './review-switch-locales.ts'

const DOCK_SLOT = 'conversation.input.dock'
const CONTROLS_SLOT = 'conversation.input.left'

// No `inject` export, and nothing thrown: a missing service or an error here would replace the whole page.
export function apply(ctx: Context): void {
  ctx.inject(['slots', 'locale', 'connection'], (scope) => {
    scope.effect(() => scope.locale.register(NAMESPACE, dictionaries))
    scope.effect(() => scope.locale.register(SWITCH_NAMESPACE, switchDictionaries))
    const host: Host = new HostHalf(scope.connection, CHANNEL)
    const drafts = new Drafts(host)
    scope.effect(() => () => drafts.close())
    fillSlot(scope, PANEL_SLOT, () => claimApprovals(scope, host, drafts))
    fillSlot(scope, DOCK_SLOT, () =>
      scope.slots.register<Translate>({ name: DOCK_SLOT, id: NAMESPACE, order: -1, locale: NAMESPACE }, (props) =>
        createElement(LeftoverDock, { ...props, drafts }),
      ),
    )
    fillSlot(scope, DOCK_SLOT, () =>
      scope.slots.register<Translate>(
        { name: DOCK_SLOT, id: `${NAMESPACE}-paused`, order: -2, locale: NAMESPACE },
        (props) => createElement(PausedDock, { ...props, host, key: props.sessionId }),
      ),
    )
    fillSlot(scope, CONTROLS_SLOT, () =>
      scope.slots.register<SwitchTranslate>(
        { name: CONTROLS_SLOT, id: NAMESPACE, order: 0, locale: SWITCH_NAMESPACE },
        (props) => createElement(ReviewSwitch, { ...props, host, key: props.sessionId }),
      ),
    )
  })
  ctx.inject(['sessions', 'connection'], keepAsksThroughReconnection)
}
