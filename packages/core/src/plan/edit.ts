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

/** Undefined if its fields make up no form. */
export function formOf(edit: Edit): Origin['form'] | undefined {
  const fields = (Object.keys(edit) as (keyof Edit)[]).filter((name) => name !== 'path' && edit[name] !== undefined)
  return FORMS.find(
    ([, required, optional]) =>
      required.every((name) => fields.includes(name)) &&
      fields.every((name) => required.includes(name) || optional.includes(name)),
  )?.[0]
}
