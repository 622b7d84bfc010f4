import { type Context, mountEndpoints } from '@hashline/dsh-shared/host'
import { CHANNEL } from '../protocol.ts'
import { handleApprovals } from './approvals.ts'
import { Asks } from './asks.ts'
import type { Config } from './config.ts'
import { createEndpoints } from './endpoints.ts'
import { Holds } from './holds.ts'
import { pausedEndpoints } from './paused-endpoints.ts'
import { Pauses } from './pauses.ts'
import { Relay } from './relay.ts'
import { reviewEndpoint } from './review/endpoint.ts'
import { ReviewMode } from './review/mode.ts'
import { Reviews } from './review/reviews.ts'

// No default export: Cordis would take that for the plugin and lose `Config`.
export { Config } from './config.ts'
export const name = 'hashline-approval'

export function apply(cordisContext: object, { grantNext = 'opt-in', reviewEdits = false }: Config = {}): void {
  // Typed in here, so that the published types need no private package.
  const ctx = cordisContext as Context
  const pauses = new Pauses(ctx)
  const holds = new Holds(ctx, pauses)
  const relay = new Relay(ctx)
  const mode = new ReviewMode(ctx, reviewEdits)
  // With or without a web UI: an edit that nobody can be asked about is not written.
  const reviews = new Reviews(ctx, mode, pauses, relay)

  // With no web UI this never starts, and DSH boots even if it throws.
  ctx.inject(['connection'], (scope) => {
    const asks = new Asks()
    mountEndpoints(scope.connection, CHANNEL, {
      ...createEndpoints(scope, asks, grantNext),
      ...pausedEndpoints(scope, pauses),
      review: reviewEndpoint(mode),
    })
    handleApprovals(scope, { asks, holds, pauses, relay, reviews })
  })
}
