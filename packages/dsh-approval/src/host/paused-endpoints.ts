import { type Context, type Endpoints, validated } from '@hashline/dsh-shared/host'
import * as z from 'zod/mini'
import type { Pauses } from './pauses.ts'

const schema = z.strictObject({ sessionId: z.string('must be text') })

export function pausedEndpoints(ctx: Context, pauses: Pauses): Endpoints {
  const agentOf = (sessionId: string) => ctx.get('agents')?.get(sessionId)
  return {
    paused: validated(schema, async ({ sessionId }) => {
      const root = agentOf(sessionId)
      return { value: root ? pauses.listIn(root) : [] }
    }),
    stopPaused: validated(schema, async ({ sessionId }) => {
      const root = agentOf(sessionId)
      if (root) pauses.stopAllIn(root)
      return { value: null }
    }),
  }
}
