import { abridge, HashlineError } from '../errors.ts'
import { MAX_EDITS } from '../limits.ts'
import { listFields, type Shape } from './tool.ts'

const MAX_JSON_VALUES = 100 * MAX_EDITS

/** What other file tools call our fields, without case or punctuation. */
const OTHER_NAMES: Record<string, RegExp> = {
  path: /^(file|(file|absolute|relative|dir)path|filename|targetfile)$/,
  paths: /^(files|filepaths)$/,
  old: /^old(string|str|text)$/,
  text: /^(new(string|str|text)|content)$/,
  all: /^replaceall$/,
  glob: /^include$/,
  ignore_case: /^(i|caseinsensitive)$/,
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

const isBlank = (value: unknown): boolean => !value || (typeof value === 'object' && !Object.keys(value).length)

const simplify = (name: string): string => name.toLowerCase().replaceAll(/[_-]/g, '')

/**
 * Rewrites arguments whose meaning is plain into the form that the schema wants: other spellings of a name,
 * unused fields that were filled with an empty value, quoted values and counts past their bound.
 * It refuses an unknown field and a string that is not text. Types are left to the schema.
 */
export function normalise(shape: Shape, input: unknown, place = ''): unknown {
  const value = typeof input === 'string' && shape.type && shape.type !== 'string' ? unquote(input) : input
  if (shape.type === 'boolean' && value === 1) return true
  if (shape.type === 'integer' && typeof value === 'number') {
    return value < (shape.minimum ?? value) ? undefined : Math.min(value, shape.maximum ?? value)
  }
  if (typeof value === 'string') assertIsText(value, place)
  if (shape.items && (Array.isArray(value) || isRecord(value))) {
    // One past the bound is enough for the schema to refuse, however long the list is.
    const items = Array.isArray(value) ? value.slice(0, (shape.maxItems ?? Infinity) + 1) : [value]
    return items.map((item, index) => normalise(shape.items!, item, `${place}[${index}]`))
  }
  return shape.properties && isRecord(value) ? normaliseFields(shape, value, place) : value
}

/** NUL would make a file binary, and half a surrogate pair has no UTF-8 form. */
function assertIsText(value: string, place: string): void {
  if (value.isWellFormed() && !value.includes('\0')) return
  const flaw = value.includes('\0') ? 'a NUL character' : 'half of a surrogate pair'
  throw new HashlineError('E_BAD_SHAPE', `"${place}" holds ${flaw}. Send it again without that.`)
}

/** Parsing takes many times a list's size in memory, so one that no call could hold is refused first. */
export function assertFewValues(json: string): void {
  let values = 0
  for (let at = 0, isInString = false; at < json.length && values <= MAX_JSON_VALUES; at++) {
    const character = json[at]
    if (character === '\\') at++
    else if (character === '"') isInString = !isInString
    else if (!isInString && (character === ',' || character === '[')) values++
  }
  if (values <= MAX_JSON_VALUES) return
  throw new HashlineError('E_BAD_SHAPE', `The list is too long. One call takes up to ${MAX_EDITS} edits.`)
}

function unquote(text: string): unknown {
  assertFewValues(text)
  try {
    return JSON.parse(/^(true|false)$/i.test(text) ? text.toLowerCase() : text)
  } catch {
    return text
  }
}

function normaliseFields(shape: Shape, input: Record<string, unknown>, place: string): object {
  const { properties = {}, required = [] } = shape
  const fields: Record<string, unknown> = {}
  const isExact = (key: string) => Number(Object.hasOwn(properties, key))
  for (const key of Object.keys(input).sort((a, b) => isExact(b) - isExact(a))) {
    const name = Object.keys(properties).find(
      (known) => simplify(known) === simplify(key) || OTHER_NAMES[known]?.test(simplify(key)),
    )
    const value = name && normalise(properties[name]!, input[key], place ? `${place}.${name}` : name)
    // An empty text deletes, and an empty object may stand for its defaults.
    const isDefaults = isRecord(value) && !!properties[name!]!.properties
    // Without an `old` that lost its quotes, the edit would replace the whole line.
    const isUnquoted = name === 'old' && (value === 0 || value === false)
    const isMeant = value === '' ? name === 'text' || required.includes(name!) : isDefaults || isUnquoted
    if (isBlank(name ? value : input[key]) && (!isMeant || name! in fields)) continue
    if (!name || (name in fields && fields[name] !== value)) {
      const cause = `Unknown field "${abridge(key)}"${place && ` in ${place}`}`
      throw new HashlineError('E_BAD_SHAPE', `${cause}. Send ${listFields(shape)}.`)
    }
    fields[name] = value
  }
  return fields
}
