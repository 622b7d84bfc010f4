import { type Context, mountEndpoints } from '@hashline/dsh-shared/host'
import { CHANNEL } from '../protocol.ts'
import { Activity } from './activity.ts'
import type { Config } from './config.ts'
import { createEndpoints } from './endpoints.ts'
import { tellOfReverts } from './notice.ts'
import { Recording } from './recording.ts'
import { State } from './state.ts'

// No default export: Cordis would take that for the plugin and lose `inject`.
export { Config } from './config.ts'
export const name = 'hashline-rewind'
export const inject = ['fs']

export function apply(cordisContext: object, { statePath }: Config = {}): void {
  // Typed in here, so that the published types need no private package.
  const ctx = cordisContext as Context
  const state = new State(ctx, statePath)
  const activity = new Activity(ctx, state)
  const recording = new Recording(ctx, state, activity)
  tellOfReverts(ctx, state, activity)

  // With no web UI this never starts, and DSH boots even if it throws.
  ctx.inject(['connection'], ({ connection }) =>
    mountEndpoints(connection, CHANNEL, createEndpoints({ ctx, state, activity, recording })),
  )
}
