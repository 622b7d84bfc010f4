import { isRecord } from './normalise.ts'

/**
 * Drops the two kinds of empty value that could have a meaning, where the rest of the edit shows that they have none:
 * `text: ""`, which deletes, and a destination with no fields, which is the end of the same file.
 * If it is not plain which is meant, both stay, and the edit has none of the forms.
 */
export function withoutFillers(input: unknown): unknown {
  if (!isRecord(input)) return input
  const edit = { ...input }
  const destinations = ['move_to', 'copy_to'].filter((name) => name in edit)
  const blank = destinations.filter((name) => isRecord(edit[name]) && !Object.keys(edit[name]).length)
  const isOtherForm = destinations.length > 1 || edit.text || edit.old || edit.from === undefined
  if (isOtherForm) for (const name of blank) delete edit[name]
  const hasDestination = destinations.length > blank.length
  if (edit.text === '' && (edit.indent || hasDestination) && (isOtherForm || !blank.length)) delete edit.text
  return edit
}
