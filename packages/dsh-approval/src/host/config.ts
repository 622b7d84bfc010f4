import * as z from 'zod/mini'
import type { GrantNext } from '../protocol.ts'

export interface Config {
  /** The checkbox that lets the next call run unseen: unticked (`opt-in`, the default), ticked (`always`) or absent. */
  grantNext?: GrantNext
  /** Whether a conversation starts in review mode, which asks before every file edit. False by default. */
  reviewEdits?: boolean
}

// DSH passes undefined for a row that has no config.
export const Config: { '~standard': object } = z.prefault(
  z.strictObject(
    {
      grantNext: z.optional(z.enum(['opt-in', 'always', 'off'], 'must be "opt-in", "always" or "off"')),
      reviewEdits: z.optional(z.boolean('must be true or false')),
    },
    {
      error: (issue) =>
        `takes only grantNext and reviewEdits${issue.code === 'unrecognized_keys' ? `, not ${issue.keys.join(', ')}` : ''}`,
    },
  ),
  {},
)
