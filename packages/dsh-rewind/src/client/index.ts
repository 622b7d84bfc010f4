import { type Context, fillSlot, HostHalf, sharedStyles } from '@hashline/dsh-shared/client'
import { createElement } from 'react'
import { CHANNEL } from '../protocol.ts'
import { placeUnderTurns } from './adapter.ts'
import { Arrival } from './arrival.tsx'
import { dictionaries, NAMESPACE, type Translate } from './locales.ts'
import styles from './rewind.css'
import type { Host, Services } from './services.ts'
import { Summaries } from './summaries.ts'
import { TurnLine } from './turn-line.tsx'

const DOCK_SLOT = 'conversation.input.dock'
/** A revert compares the whole folder first. */
const TIMEOUT_MS = 120_000

// No `inject` export, and nothing thrown: a missing service or an error here would replace the whole page.
export function apply(cordisContext: Context): void {
  cordisContext.inject(['slots', 'locale', 'connection'], (ctx) => {
    ctx.effect(() => ctx.locale.register(NAMESPACE, dictionaries))
    ctx.effect(addStyles)
    const host: Host = new HostHalf(ctx.connection, CHANNEL, TIMEOUT_MS)
    const services: Services = { ctx, host, summaries: new Summaries(host), arrivals: new Map() }
    placeUnderTurns(ctx, (props, turn) =>
      createElement(TurnLine, { ...props, turn, services, key: `${props.sessionId}:${turn}` }),
    )
    fillSlot(ctx, DOCK_SLOT, () =>
      ctx.slots.register<Translate>({ name: DOCK_SLOT, id: NAMESPACE, order: -1, locale: NAMESPACE }, (props) =>
        createElement(Arrival, { ...props, services, key: props.sessionId }),
      ),
    )
  })
}

/** A long conversation has many lines, which share this one copy. */
function addStyles(): () => void {
  const style = document.head.appendChild(document.createElement('style'))
  style.textContent = sharedStyles + styles
  return () => style.remove()
}
