import { type FileChange, type FileSide, isSameContent, pathOf } from '../change/change-set.ts'
import { decodeUtf8 } from '../text/bytes.ts'
import type { DiffHunk } from '../text/line-diff.ts'
import { Text } from '../text/text.ts'
import { splitText } from './review-bytes.ts'
import { compareLines, type ReviewFile, reviewFile, type ReviewSide } from './review.ts'

/** The bytes of each side's file or link, if they were kept. */
type SideBytes = Partial<Record<'before' | 'after', Uint8Array>>

/**
 * One file of a stored change, for a person. A hunk's `id` is the index in `change.hunks` of the one that it shows.
 * `nameOf` gives a path as it is to be shown.
 */
export function reviewChange(change: FileChange, contents: SideBytes, nameOf = (path: string) => path): ReviewFile {
  const isUnchanged = change.before?.hash !== undefined && isSameContent(change.before, change.after)
  const describe = (side: keyof SideBytes) => change[side] && sideOf(change[side], contents[side], isUnchanged)
  const sides = { before: describe('before'), after: describe('after') }
  const hasRows = !isUnchanged && !sides.before?.unshown && !sides.after?.unshown
  const textOf = (side: keyof SideBytes) =>
    hasRows && change[side]?.type === 'file' ? decodeUtf8(contents[side]!) : ''
  const [before, after] = [textOf('before'), textOf('after')]
  return reviewFile({
    path: nameOf(pathOf(change)),
    oldPath: change.before && nameOf(change.before.path),
    sides,
    before: change.before ? before : null,
    after: change.after ? after : null,
    hunks: hasRows ? hunksOf(change, before, after) : [],
  })
}

function sideOf({ type, mode, size }: FileSide, bytes: Uint8Array | undefined, isUnchanged: boolean): ReviewSide {
  const side = { type, mode, size: size ?? bytes?.length }
  if (type === 'link') return { ...side, target: bytes && decodeUtf8(bytes) }
  if (type === 'folder' || isUnchanged) return side
  if (!bytes) return { ...side, unshown: 'tooLarge' }
  return bytes.includes(0) || !Text.of(bytes).isUtf8 ? { ...side, unshown: 'binary' } : side
}

function hunksOf({ hunks }: FileChange, before: string, after: string): (DiffHunk & { id?: string })[] {
  const [old, result] = [splitText(before), splitText(after)]
  // Stored hunks count lines by LF alone, so to them a file with CR endings is one line.
  if (!hunks.length || [old, result].some(({ endings }) => endings[0] === '\r')) {
    return compareLines(old.lines, result.lines).map((hunk) => ({ ...hunk, id: hunks[0] && '0' }))
  }
  return hunks.map(({ start, end, newStart, newEnd }, index) => ({
    id: String(index),
    line: start + 1,
    removed: old.lines.slice(start, end),
    added: result.lines.slice(newStart, newEnd),
  }))
}
