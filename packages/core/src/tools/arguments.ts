import * as z from 'zod/mini'
import { abridge, HashlineError } from '../errors.ts'
import { isRecord, listFields, normalise, type Shape } from './normalise.ts'
import type { ToolDefinition } from './tool.ts'

export interface JsonSchema {
  type: 'object'
  properties: Record<string, unknown>
  required?: string[]
  additionalProperties: false
}

const MAX_PROBLEM_CHARACTERS = 4000

export const shapeOf = (schema: z.ZodMiniType): Shape => z.toJSONSchema(schema, { io: 'input' }) as Shape

/** Gives the function that turns what a model sent into the tool's arguments, or refuses it. */
export function argumentParser<Args>(tool: ToolDefinition<Args>): (input: unknown) => Args {
  let schema: z.ZodMiniType<Args> | undefined
  let shape: Shape | undefined
  return (input) => {
    schema ??= tool.schema()
    shape ??= shapeOf(schema)
    const plain = normalise(shape, input)
    const result = schema.safeParse(tool.tidy && isRecord(plain) ? tool.tidy(plain) : plain, { reportInput: true })
    if (result.success) return result.data
    const problems = abridge(result.error.issues.map(describeIssue).join('; '), MAX_PROBLEM_CHARACTERS)
    throw new HashlineError('E_BAD_SHAPE', `${problems}. Send ${listFields(shape)}${tool.usage ?? ''}.`)
  }
}

function describeIssue(issue: z.core.$ZodIssue): string {
  const field = issue.path
    .map((key, depth) => (typeof key === 'number' ? `[${key}]` : `${depth ? '.' : ''}${String(key)}`))
    .join('')
  if (!field) return 'The arguments must be an object'
  return `"${field}" ${issue.input === undefined ? 'is missing or empty' : issue.message}`
}

/** Bounds are left to the descriptions and the errors: some hosts cannot show a schema that has them. */
export function toJsonSchema(tool: ToolDefinition): JsonSchema {
  const { $schema: _dialect, ...json } = z.toJSONSchema(tool.schema(), {
    io: 'input',
    override({ jsonSchema }) {
      for (const bound of ['minimum', 'maximum', 'minItems', 'maxItems', 'maxLength']) delete jsonSchema[bound]
    },
  })
  return json as JsonSchema
}
