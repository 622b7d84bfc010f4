import type { Context } from '@hashline/dsh-shared/host'
import { mountEndpoints } from './adapter.ts'
import { handleApprovals } from './approvals.ts'
import { Asks } from './asks.ts'
import type { Config } from './config.ts'
import { createEndpoints } from './endpoints.ts'

// No default export: Cordis would take that for the plugin and lose `Config`.
export { Config } from './config.ts'
export const name = 'hashline-approval'

export function apply(cordisContext: object, { grantNext = 'opt-in' }: Config = {}): void {
  // Typed in here, so that the published types need no private package.
  const ctx = cordisContext as Context
  // With no web UI this never starts, and DSH boots even if it throws.
  ctx.inject(['connection'], (scope) => {
    const asks = new Asks()
    mountEndpoints(scope.connection, createEndpoints(scope, asks, grantNext))
    handleApprovals(scope, asks)
  })
}
