import * as z from 'zod/mini'

// The kinds of field that the tools' schemas are made of. A message follows the field's name.

export const string = () => z.string('must be a string')

export const flag = () => z.optional(z.boolean('must be true or false'))

export function count(min: number, max?: number) {
  const expected = `must be a whole number from ${min}${max ? ` to ${max}` : ''}`
  return z.optional(z.int(expected).check(z.gte(min, expected), z.lte(max ?? Number.MAX_SAFE_INTEGER, expected)))
}

export const filled = () => string().check(z.refine((value) => value !== '', 'must not be empty'))

export const path = () => string().check(z.refine((value) => value.trim() !== '', 'must not be empty'))
