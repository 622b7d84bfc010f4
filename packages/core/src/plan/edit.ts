import type { Place } from './forms/lines.ts'
import type { Origin } from './splice.ts'

export interface Destination extends Place {
  /** Default: the edit's own file. */
  path?: string
}

/** One of the forms that `formOf` knows. */
export interface Edit extends Place {
  /** Default: the call's `path`, or else that of the edit before. */
  path?: string
  from?: string
  to?: string
  /** `from` stands for the whole definition that starts there, with its comment. So does `to`, where no text is lost. */
  block?: boolean
  old?: string
  regex?: string
  text?: string
  all?: boolean
  word?: boolean
  count?: number
  indent?: number
  move_to?: Destination
  copy_to?: Destination
  rename_to?: string
  delete?: boolean
}

export const destinationOf = (edit: Edit): string | undefined => (edit.move_to ?? edit.copy_to)?.path

const FORMS: [Origin['form'], required: (keyof Edit)[], optional: (keyof Edit)[]][] = [
  ['lines', ['from', 'text'], ['to']],
  ['lines', ['from', 'text'], ['block']],
  ['lines', ['after', 'text'], []],
  ['lines', ['before', 'text'], []],
  ['part', ['from', 'old', 'text'], ['to', 'word']],
  ['part', ['from', 'old', 'text'], ['block', 'word']],
  ['part', ['old', 'text'], ['word']],
  ['all', ['all', 'old', 'text'], ['word', 'count']],
  ['all', ['all', 'old', 'text', 'from'], ['to', 'block', 'word', 'count']],
  ['all', ['all', 'regex', 'text'], ['count']],
  ['all', ['all', 'regex', 'text', 'from'], ['to', 'block', 'count']],
  ['indent', ['from', 'indent'], ['to', 'block']],
  ['move', ['from', 'move_to'], ['to', 'block', 'indent']],
  ['copy', ['from', 'copy_to'], ['to', 'block', 'indent']],
  ['create', ['text'], []],
  ['rename', ['rename_to'], []],
  ['delete', ['delete'], []],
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

/** The smallest changes that would give an edit a form. One with a place or an `old` was not meant for a whole file. */
export function remediesFor(edit: Edit): string {
  const distances = distancesOf(edit).filter(
    ({ form }) =>
      form !== 'create' && (form !== 'delete' || (edit.delete && !edit.from)) && (form !== 'rename' || edit.rename_to),
  )
  const fewest = Math.min(...distances.map(({ steps }) => steps.length))
  return [...new Set(distances.flatMap(({ steps }) => (steps.length === fewest ? [steps.join(' and ')] : [])))].join(
    ', or ',
  )
}
