export type Arguments = Record<string, unknown>

/** A model can send anything, and a hook asks before the tool has checked it. */
export function namedArguments(value: unknown): Arguments {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
    ? (value as Arguments)
    : { arguments: value }
}

export function omit(args: Arguments, names: readonly string[]): Arguments {
  return Object.fromEntries(Object.entries(args).filter(([name]) => !names.includes(name)))
}
