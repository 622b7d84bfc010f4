import type { Place } from './forms/lines.ts'
import type { Origin } from './splice.ts'

export interface Destination extends Place {
  /** Default: the edit's own file. */
  path?: string
}

/** One of the forms that `formOf` knows. */
export interface Edit extends Place {
  /** Default: the call's `path`. */
  path?: string
  from?: string
  to?: string
  old?: string
  text?: string
  all?: boolean
  word?: boolean
  indent?: number
  move_to?: Destination
  copy_to?: Destination
}

const FORMS: [Origin['form'], required: (keyof Edit)[], optional: (keyof Edit)[]][] = [
  ['lines', ['from', 'text'], ['to']],
  ['lines', ['after', 'text'], []],
  ['lines', ['before', 'text'], []],
  ['part', ['from', 'old', 'text'], ['to', 'word']],
  ['all', ['all', 'old', 'text'], ['word']],
  ['all', ['all', 'old', 'text', 'from'], ['to', 'word']],
  ['indent', ['from', 'indent'], ['to']],
  ['move', ['from', 'move_to'], ['to', 'indent']],
  ['copy', ['from', 'copy_to'], ['to', 'indent']],
  ['create', ['text'], []],
]

/** Each form, with what would make this edit one of it. */
function distancesOf(edit: Edit): { form: Origin['form']; steps: string[] }[] {
  const fields = (Object.keys(edit) as (keyof Edit)[]).filter((name) => name !== 'path' && edit[name] !== undefined)
  return FORMS.map(([form, required, optional]) => {
    const missing = required.filter((name) => !fields.includes(name))
    const extra = fields.filter((name) => !required.includes(name) && !optional.includes(name))
    return { form, steps: [...missing.map((name) => `add "${name}"`), ...extra.map((name) => `drop "${name}"`)] }
  })
}

/** Undefined if its fields make up no form. */
export const formOf = (edit: Edit): Origin['form'] | undefined =>
  distancesOf(edit).find(({ steps }) => !steps.length)?.form

/** The smallest changes that would give an edit a form. One with a place or an `old` was not meant to create a file. */
export function remediesFor(edit: Edit): string {
  const distances = distancesOf(edit).filter(({ form }) => form !== 'create')
  const fewest = Math.min(...distances.map(({ steps }) => steps.length))
  return [...new Set(distances.flatMap(({ steps }) => (steps.length === fewest ? [steps.join(' and ')] : [])))].join(
    ', or ',
  )
}
