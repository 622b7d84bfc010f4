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
  /** In place of `to`: the end of the definition that starts at `from`, and its comment. */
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

const FORMS: [Origin['form'], required: (keyof Edit)[], optional: (keyof Edit)[]][] = [
  ['lines', ['from', 'text'], ['to']],
  ['lines', ['after', 'text'], []],
  ['lines', ['before', 'text'], []],
  ['part', ['from', 'old', 'text'], ['to', 'word']],
  ['part', ['old', 'text'], ['word']],
  ['all', ['all', 'old', 'text'], ['word', 'count']],
  ['all', ['all', 'old', 'text', 'from'], ['to', 'word', 'count']],
  ['all', ['all', 'regex', 'text'], ['count']],
  ['all', ['all', 'regex', 'text', 'from'], ['to', 'count']],
  ['indent', ['from', 'indent'], ['to']],
  ['move', ['from', 'move_to'], ['to', 'indent']],
  ['copy', ['from', 'copy_to'], ['to', 'indent']],
  ['create', ['text'], []],
  ['rename', ['rename_to'], []],
  ['delete', ['delete'], []],
]

/** Each form, with what would make this edit one of it. */
function distancesOf(edit: Edit): { form: Origin['form']; steps: string[] }[] {
  const fields = (Object.keys(edit) as (keyof Edit)[]).filter((name) => name !== 'path' && edit[name] !== undefined)
  return FORMS.map(([form, required, optional]) => {
    const missing = required.filter((name) => !fields.includes(name))
    const takes = (name: keyof Edit) => required.includes(name) || optional.includes(name)
    const extra = fields.filter((name) => (name === 'block' ? !takes('to') || edit.to !== undefined : !takes(name)))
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
