// Turns what differs at each path into the files of a change: with renames found, and hunks.
import { basename } from 'node:path'
import { crc32 } from 'node:zlib'
import {
  ByteLines,
  type ChangeStore,
  diffBytes,
  type FileChange,
  type FileSide,
  isBinary,
  pathOf,
} from '@hashline/core'

/** Git's own threshold. */
const MIN_SIMILARITY = 0.5
/** Past this many deleted or created files, only those of one name are compared by their lines. */
const MAX_COMPARED_FILES = 100
const MAX_COMPARED_BYTES = 2 ** 20
const NOTHING = new Uint8Array()

/** What was at one path, and what is there now. */
export interface Transition {
  before?: FileSide
  after?: FileSide
  /** Of the file that was deleted or created, if known. A rename keeps it. */
  identity?: string
  isMovedIn?: boolean
}

export const isKept = (side: FileSide | undefined): boolean =>
  !side || side.type === 'folder' || side.hash !== undefined

export const byPath = (a: FileChange, b: FileChange): number =>
  Number(pathOf(a) > pathOf(b)) - Number(pathOf(a) < pathOf(b))

/** A folder is never renamed or replaced as such: one goes, and another thing comes. */
export function splitFolders<File extends Transition>(file: File): File[] {
  const { before, after } = file
  const isApart =
    before &&
    after &&
    [before, after].some(({ type }) => type === 'folder') &&
    (before.type !== after.type || before.path !== after.path)
  return isApart
    ? [
        { ...file, after: undefined },
        { ...file, before: undefined },
      ]
    : [file]
}

export async function filesOf(transitions: readonly Transition[], changes: ChangeStore): Promise<FileChange[]> {
  const bytesOf = async (side: FileSide | undefined) =>
    !side ? NOTHING : side.hash ? changes.content(side.hash) : undefined
  const files: FileChange[] = []
  for (const { before, after, isMovedIn } of await joinRenames(transitions.flatMap(splitFolders), bytesOf)) {
    const isText = before?.hash !== after?.hash && [before, after].every((side) => !side || side.type === 'file')
    const [old, now] = isText ? [await bytesOf(before), await bytesOf(after)] : []
    files.push({
      ...(before && { before }),
      ...(after && { after }),
      ...(isMovedIn && { isMovedIn }),
      hunks: old && now ? diffBytes(old, now) : [],
    })
  }
  return files.sort(byPath)
}

async function joinRenames(
  transitions: readonly Transition[],
  bytesOf: (side: FileSide) => Promise<Uint8Array | undefined>,
): Promise<Transition[]> {
  const all = new Set(transitions)
  const sideOf = ({ before, after }: Transition) => (before ?? after)!
  const deleted = new Set(transitions.filter((file) => !file.after && sideOf(file).type !== 'folder'))
  const created = new Set(transitions.filter((file) => !file.before && sideOf(file).type !== 'folder'))
  function join(from: Transition, to: Transition): void {
    deleted.delete(from)
    created.delete(to)
    all.delete(from)
    all.delete(to)
    all.add({ before: from.before, after: to.after })
  }
  /** The deleted and the created file that alone have some key. */
  function pairsBy(keyOf: (file: Transition) => string | undefined): [Transition, Transition][] {
    const [sources, targets] = [Map.groupBy(deleted, keyOf), Map.groupBy(created, keyOf)]
    const isPair = (key: string | undefined) => key && sources.get(key)!.length === 1 && targets.get(key)?.length === 1
    return [...sources.keys()].filter(isPair).map((key) => [sources.get(key)![0]!, targets.get(key)![0]!])
  }
  const nameOf = (file: Transition) => basename(sideOf(file).path)
  const contentOf = (file: Transition) => {
    const { type, hash, size } = sideOf(file)
    return hash && size ? `${type} ${hash}` : undefined
  }
  const namedContentOf = (file: Transition) => contentOf(file) && `${contentOf(file)} ${nameOf(file)}`
  for (const keyOf of [({ identity }: Transition) => identity, namedContentOf, contentOf]) {
    for (const pair of pairsBy(keyOf)) join(...pair)
  }

  async function linesOf(file: Transition): Promise<Lines | undefined> {
    const side = sideOf(file)
    const bytes = side.type === 'file' && side.size! <= MAX_COMPARED_BYTES ? await bytesOf(side) : undefined
    return bytes?.length && !isBinary(bytes) ? countLines(bytes) : undefined
  }
  for (const [from, to] of pairsBy(nameOf)) {
    if (similarity(await linesOf(from), await linesOf(to)) >= MIN_SIMILARITY) join(from, to)
  }
  if (!deleted.size || !created.size || Math.max(deleted.size, created.size) > MAX_COMPARED_FILES) return [...all]
  const lines = new Map<Transition, Lines | undefined>()
  for (const file of [...deleted, ...created]) lines.set(file, await linesOf(file))
  const scored = [...deleted].flatMap((from) =>
    [...created].map((to) => ({ from, to, score: similarity(lines.get(from), lines.get(to)) })),
  )
  for (const { from, to, score } of scored.sort((a, b) => b.score - a.score)) {
    if (score >= MIN_SIMILARITY && deleted.has(from) && created.has(to)) join(from, to)
  }
  return [...all]
}

/** How many bytes a file has of each distinct line, and in all. */
interface Lines {
  bytesByLine: Map<number, number>
  size: number
}

function countLines(bytes: Uint8Array): Lines {
  const lines = new ByteLines(bytes)
  const bytesByLine = new Map<number, number>()
  for (let index = 0; index < lines.count; index++) {
    const line = lines.slice(index)
    bytesByLine.set(crc32(line), (bytesByLine.get(crc32(line)) ?? 0) + line.length)
  }
  return { bytesByLine, size: bytes.length }
}

function similarity(a: Lines | undefined, b: Lines | undefined): number {
  if (!a || !b) return 0
  let shared = 0
  for (const [line, bytes] of a.bytesByLine) shared += Math.min(bytes, b.bytesByLine.get(line) ?? 0)
  return shared / Math.max(a.size, b.size)
}
