import * as z from 'zod/mini'

export interface Config {
  /** The SQLite database. A relative path starts at the DSH home. Default: `hashline/state.db`. */
  statePath?: string
  /** Hides the built-in `edit`, `str_replace_editor` and `apply_patch` from every agent. Default: false. */
  hideBuiltinEdit?: boolean
  /** Warns when an edit gives a file a syntax error. Default: true. */
  syntaxCheck?: boolean
}

// DSH passes undefined for a row that has no config.
export const Config: { '~standard': object } = z.prefault(
  z.strictObject(
    {
      statePath: z.optional(z.string('must be a path').check(z.minLength(1, 'must not be empty'))),
      hideBuiltinEdit: z._default(z.boolean('must be true or false'), false),
      syntaxCheck: z._default(z.boolean('must be true or false'), true),
    },
    {
      error: (issue) =>
        `takes only statePath, hideBuiltinEdit and syntaxCheck${issue.code === 'unrecognized_keys' ? `, not ${issue.keys.join(', ')}` : ''}`,
    },
  ),
  {},
)
