import * as z from 'zod/mini'
import { abridge, HashlineError } from '../errors.ts'
import { isRecord, normalise } from './normalise.ts'
import { listFields, type Shape, type ToolDefinition } from './tool.ts'

const MAX_PROBLEM_CHARACTERS = 4000

export function shapeOf(schema: z.ZodMiniType): Shape {
  const { $schema: _dialect, ...shape } = z.toJSONSchema(schema, { io: 'input' })
  return shape as Shape
}

/** Gives the function that turns what a model sent into the tool's arguments, or refuses it. */
export function argumentParser<Args>(tool: ToolDefinition<Args>): (input: unknown) => Args {
  const { schema } = tool
  const shape = shapeOf(schema)
  return (input) => {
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
