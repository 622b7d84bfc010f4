import * as z from 'zod/mini'

/** What each tool's module says of its tool. */
export interface ToolDefinition<Args = unknown> {
  name: string
  /** For people. */
  title: string
  kind: 'read' | 'search' | 'edit'
  description: string
  schema: z.ZodMiniType<Args>
  /** Settles what only this tool can know of loosely written arguments, before they are checked. */
  tidy?: (args: Record<string, unknown>) => Record<string, unknown>
  /** Follows the list of fields when the arguments are refused. */
  usage?: string
}

/** As much of JSON Schema as the tools use. */
export interface Shape {
  type?: string
  properties?: Record<string, Shape>
  required?: string[]
  items?: Shape
  minimum?: number
  maximum?: number
  maxItems?: number
}

export interface JsonSchema {
  type: 'object'
  properties: Record<string, unknown>
  required?: string[]
  additionalProperties: false
}

/** Bounds are left to the descriptions and the errors: some hosts cannot show a schema that has them. */
export const withoutBounds = (shape: Shape): JsonSchema =>
  JSON.parse(JSON.stringify(shape), (key, value: unknown) =>
    /^(min|max)(imum|Items|Length)$/.test(key) ? undefined : value,
  ) as JsonSchema

export const listFields = ({ properties = {}, required = [] }: Shape): string =>
  `{ ${Object.keys(properties)
    .map((name) => (required.includes(name) ? name : `${name}?`))
    .join(', ')} }`

// The kinds of field that the tools' schemas are made of. A message follows the field's name.

export const string = () => z.string('must be a string')

export const flag = () => z.optional(z.boolean('must be true or false'))

export function count(min: number, max?: number) {
  const expected = `must be a whole number from ${min}${max ? ` to ${max}` : ''}`
  return z.optional(z.int(expected).check(z.gte(min, expected), z.lte(max ?? Number.MAX_SAFE_INTEGER, expected)))
}

export const filled = () => string().check(z.refine((value) => value !== '', 'must not be empty'))

export const path = () => string().check(z.refine((value) => value.trim() !== '', 'must not be empty'))
