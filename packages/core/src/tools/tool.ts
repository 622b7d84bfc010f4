import type * as z from 'zod/mini'

/** What each tool's module says of its tool. */
export interface ToolDefinition<Args = unknown> {
  name: string
  /** For people. */
  title: string
  kind: 'read' | 'search' | 'edit'
  description: string
  /** Built on first use, so that a bundle that takes only the tool's handler holds no zod. */
  schema: () => z.ZodMiniType<Args>
  /** Settles what only this tool can know of loosely written arguments, before they are checked. */
  tidy?: (args: Record<string, unknown>) => Record<string, unknown>
  /** Follows the list of fields when the arguments are refused. */
  usage?: string
}

/** The arguments that a schema function lets through. */
export type ArgsOf<Schema extends () => z.ZodMiniType> = z.infer<ReturnType<Schema>>
