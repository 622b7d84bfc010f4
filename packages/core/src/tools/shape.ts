/** As much of JSON Schema as the tools use. */
export interface Shape {
  type?: string
  properties?: Record<string, Shape>
  required?: string[]
  items?: Shape
  minimum?: number
  maximum?: number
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
