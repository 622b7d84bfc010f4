import * as z from 'zod/mini'
import { validated } from '@hashline/dsh-shared/host'
import type { ReviewMode } from './mode.ts'

const MAX_ID_LENGTH = 200

const schema = z.strictObject({
  sessionId: z.string('must be text').check(z.maxLength(MAX_ID_LENGTH, `is over ${MAX_ID_LENGTH} characters`)),
  isOn: z.optional(z.boolean('must be true or false')),
})

export const reviewEndpoint = (mode: ReviewMode): ((payload: unknown) => Promise<unknown>) =>
  validated(schema, async ({ sessionId, isOn }) => {
    if (isOn !== undefined) await mode.set(sessionId, isOn)
    return { value: await mode.stateOf(sessionId) }
  })
