import type { Warning } from '../errors.ts'
import { assertWithinSizeLimit } from '../limits.ts'
import type { Hunk, TextChange } from '../text/change.ts'
import type { Text } from '../text/text.ts'
import { EditRefusal } from './refusal.ts'
import { applyPieces, linesHeldBy, type Piece } from './splice.ts'
import { isAbsent, type View } from './view.ts'

/** Writes that have passed every guard and not yet happened. It lists only the files that would change. */
export interface LinesPlan {
  files: FilePlan[]
  warnings: Warning[]
}

export interface FilePlan {
  view: View
  change: TextChange
  after: Text
  /** Set if the file is absent before the write, or after it. */
  absent?: 'before' | 'after'
  /** The path that the call then renames it to. */
  newName?: string
  /** Set for the undo of the caller's own edit, which brings back lines that it knows. */
  isOwnUndo?: boolean
  /** What each hunk is made of. An undo has none, and cannot be made in part. */
  pieces?: Piece[]
  /** Files of a lower wave are written first. */
  wave: number
}

const CONVERT_ADVICE = 'Convert it to UTF-8 first, for example with iconv.'

/** An empty list if the pieces change nothing. */
export function planFile(view: View, pieces: Piece[], wave = 0): FilePlan[] {
  const { text, tools } = view
  const { change, after } = applyPieces(text, pieces)
  const absent = isAbsent(view) ? 'before' : undefined
  if (!change.patches.length && !absent) return []
  // A new empty file has a hunk too, which a person can accept or not.
  if (!change.hunks.length) change.hunks.push({ start: 0, end: 1, newStart: 0, newEnd: 1 })

  const isMovedAway = pieces.every(({ origins }) => origins.some(({ form }) => form === 'move'))
  if (after.isEmpty && !text.isEmpty && !isMovedAway) {
    const deleting = tools.edit ? ` To delete it, use ${tools.edit} and {path, delete: true}.` : ''
    const advice = `If you mean that, use ${tools.write ?? 'a shell command'}.${deleting}`
    throw new EditRefusal(view, 'E_WOULD_EMPTY', 'This would leave the file empty.', advice)
  }
  assertWithinSizeLimit(after.size, `After this edit ${view.name} would be`)
  assertWritable(view, after)
  if (!change.hunks.every((hunk) => isAsciiChange(text, after, hunk)) && !text.isUtf8) {
    throw notUtf8(view, 'so only ASCII lines can be changed, to ASCII text')
  }
  const anchored = pieces.map((piece) => ({ ...piece, anchor: view.anchors.anchorAt(linesHeldBy(piece).start) }))
  return [{ view, change, after, pieces: anchored, absent, wave }]
}

/** Refuses a text that the host or the file's encoding could not store with every other byte intact. */
export function assertWritable(view: View, after: Text): void {
  const { text, encoding, call } = view
  if (call.fs.textOnly && (encoding || !text.isUtf8))
    throw notUtf8(view, 'and this host could not write it back intact')
  const cause = encoding?.whyUnfit(after.bytes())
  if (cause) throw new EditRefusal(view, 'E_NOT_UTF8', cause, CONVERT_ADVICE)
}

export function notUtf8(view: View, consequence: string): EditRefusal {
  const { call, tools } = view
  const advice = call.fs.textOnly ? CONVERT_ADVICE : `Name its encoding to ${tools.read}, then edit it.`
  return new EditRefusal(view, 'E_NOT_UTF8', `The file is not valid UTF-8, ${consequence}.`, advice)
}

/** Whole ASCII lines mean the same in the encodings that a file that is not UTF-8 may have. */
function isAsciiChange(before: Text, after: Text, { start, end, newStart, newEnd }: Hunk): boolean {
  const isAscii = (text: Text, from: number, to: number) =>
    text.bytes(text.start(from), text.start(to)).every((byte) => byte < 0x80)
  return isAscii(before, start, end) && isAscii(after, newStart, newEnd)
}
