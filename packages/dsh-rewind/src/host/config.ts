import * as z from 'zod/mini'

export interface Config {
  /** The SQLite database. A relative path starts at the DSH home. Default: the edit plugin's, or `hashline/state.db`. */
  statePath?: string
}

// DSH passes undefined for a row that has no config.
export const Config: { '~standard': object } = z.prefault(
  z.strictObject(
    { statePath: z.optional(z.string('must be a path').check(z.minLength(1, 'must not be empty'))) },
    {
      error: (issue) =>
        `takes only statePath${issue.code === 'unrecognized_keys' ? `, not ${issue.keys.join(', ')}` : ''}`,
    },
  ),
  {},
)
