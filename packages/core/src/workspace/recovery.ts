import { HashlineError } from '../errors.ts'
import { MAX_FILE_BYTES } from '../limits.ts'
import { commonPrefixLength, equalsJoined, patchPieces } from '../text/bytes.ts'
import type { FindEncoding } from '../text/encoding.ts'
import { type DiskBytes, put, readBytes, toDiskBytes } from './disk.ts'
import type { OpenFile } from './open-file.ts'

// What becomes of writes that were announced and not seen through: their process was killed, or one of them failed.

type Side = 'old' | 'new'

export interface Interrupted {
  file: OpenFile
  wave: number
  sides: Record<Side, DiskBytes>
  /** `torn` by a write in place. `foreign` if someone has changed the file since, and it must be left alone. */
  standing: Side | 'torn' | 'foreign'
}

/** The items in the order of their waves. Those of one wave are written together. */
export const inWaves = <Item extends { wave: number }>(items: readonly Item[]): Item[][] => [
  ...Map.groupBy(
    items.toSorted((a, b) => a.wave - b.wave),
    ({ wave }) => wave,
  ).values(),
]

/** Compares a file on disk with both sides of the write that was announced for it. */
export async function examine(file: OpenFile, findEncoding?: FindEncoding): Promise<Interrupted> {
  const { handle, record, text, state } = file
  const { change, absent, newFolders, transaction } = state.intent!
  await handle.cleanUp?.(newFolders)
  const info = await handle.stat()
  file.version = info?.version
  const interrupted: Interrupted = {
    file,
    wave: transaction?.wave ?? 0,
    sides: { old: undefined, new: undefined },
    standing: 'foreign',
  }
  if (info && (info.type !== 'file' || info.size > MAX_FILE_BYTES)) return interrupted
  const bytes = info && (await readBytes(file))
  record.encoding = bytes && (await findEncoding?.(bytes, state.encoding))
  const { sides } = interrupted
  if (absent !== 'before') sides.old = toDiskBytes(file, text.pieces)
  if (absent !== 'after') sides.new = toDiskBytes(file, patchPieces(text.pieces, change.patches).pieces)

  const holds = (side: DiskBytes) =>
    side && bytes ? equalsJoined([side], bytes) : !side && (!bytes || (!handle.remove && !bytes.length))
  if (holds(sides.old)) interrupted.standing = 'old'
  else if (holds(sides.new)) interrupted.standing = 'new'
  else if (bytes && sides.old && sides.new && isTorn(bytes, sides.old, sides.new)) interrupted.standing = 'torn'
  return interrupted
}

/** A write in place adds what the file gains at its end, then overwrites from the start, then cuts off the rest. */
function isTorn(bytes: Uint8Array, old: Uint8Array, written: Uint8Array): boolean {
  const reached = Math.min(commonPrefixLength(bytes, written), old.length)
  const rest = [old.subarray(reached), written.subarray(old.length, bytes.length)]
  return equalsJoined(rest, bytes.subarray(reached))
}

/** Makes the files of one interrupted change wholly old or wholly new. */
export async function recover(files: readonly Interrupted[]): Promise<void> {
  const waves = inWaves(files)
  const stopped = waves.findIndex((wave) => wave.some(({ standing }) => standing === 'old' || standing === 'torn'))
  if (stopped < 0) return settle(files, [], 'new')
  const begun = waves.slice(0, stopped + 1)
  // A foreign file may have given up moved text already, so the files that received it must keep it.
  const mayHaveMoved = begun.slice(1).some((wave) => wave.some(isForeign))
  // A file with no such write pending cannot be rolled back. Either the change had not begun, or it has that file.
  const isPartial = files.length < (files[0]!.file.state.intent!.transaction?.members.length ?? 0)
  const mustFinish = isPartial ? files.some(({ standing }) => standing === 'new') : mayHaveMoved
  return mustFinish ? settle(files, waves.slice(stopped), 'new') : settle(files, begun.reverse(), 'old')
}

export const rollBack = (files: readonly Interrupted[]): Promise<void> => settle(files, inWaves(files).reverse(), 'old')

const isForeign = ({ standing }: Interrupted): boolean => standing === 'foreign'

/** Takes the waves to one side, and logs where each file ends up. It rejects if the change is left half made. */
async function settle(files: readonly Interrupted[], waves: readonly Interrupted[][], side: Side): Promise<void> {
  const isAstray = (item: Interrupted) => item.standing !== side && !isForeign(item)
  for (const wave of waves) {
    await Promise.allSettled(
      wave.filter(isAstray).map(async (item) => {
        item.standing = (await put(item.file, item.sides[side])) ? side : 'foreign'
      }),
    )
    // The next wave gives up moved text, which must be safe in this one.
    if (wave.some(({ standing }) => standing !== side)) break
  }
  for (const { file, standing } of files) file.log({ type: standing === 'new' ? 'written' : 'abandoned' })
  if (!files.some(isAstray)) return
  const changed = files.filter(({ standing }) => standing === 'new' || standing === 'torn').map(({ file }) => file.name)
  const cause = 'A change was interrupted, and could be neither finished nor rolled back.'
  throw new HashlineError('E_ACCESS', `${cause} It was written to ${changed.slice(0, 20).join(', ')}. Check the files.`)
}
