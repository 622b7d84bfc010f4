import { overlaps, type EditPart } from './parts.ts'
import { EditRefusal } from './refusal.ts'
import type { Origin } from './splice.ts'
import { isAbsent, type View } from './view.ts'

/** What to do when another edit overlaps one of these forms, which cannot be merged with it. */
const ADVICE: [Origin['form'], string][] = [
  ['move', 'Change lines that move with {from, old, text}, or in the next call.'],
  ['indent', 'Indent only the lines that no other edit replaces, or change a part of one with {from, old, text}.'],
  ['all', 'Where another edit rewrites what "all" finds, type the new name in its text.'],
]

/** The edits of a call that cannot all be made, by index. Each file's parts are in order. */
export function* findClashes(parts: ReadonlyMap<View, readonly EditPart[]>): Generator<[number, EditRefusal]> {
  for (const [view, sorted] of parts) {
    const clashes = new Map<number, [own: Origin, other: Origin]>()
    for (const [a, b] of overlaps(sorted)) clashes.set(a.edit, [a, b]).set(b.edit, [b, a])
    for (const [index, pair] of clashes) yield [index, overlapRefusal(view, ...pair)]

    const within = isAbsent(view) && parts.keys().find(({ key }) => view.key.startsWith(`${key}/`))
    if (!within) continue
    const cause = `${within.name} would be a file, not a folder.`
    yield [sorted[0]!.origins[0]!.edit, new EditRefusal(view, 'E_BAD_OP', cause, 'Choose another path.')]
  }
}

function overlapRefusal(view: View, own: Origin, other: Origin): EditRefusal {
  if (own.edit === other.edit) {
    return new EditRefusal(view, 'E_BAD_OP', 'It moves lines into themselves.', 'Name a place outside the range.')
  }
  const advice = ADVICE.find(([form]) => (own.form === form) !== (other.form === form))?.[1]
  return new EditRefusal(
    view,
    'E_BAD_OP',
    `It overlaps edits[${other.edit}].`,
    advice ?? 'Merge edits that overlap into one.',
  )
}
