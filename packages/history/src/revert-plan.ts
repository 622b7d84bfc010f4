// Works out a revert: the inverse of a total, rebased onto what is on disk now. It writes nothing.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import {
  changesAnything,
  changesMode,
  type FileSide,
  foldersAbove,
  invertHunks,
  isBinary,
  isSameContent,
  isWithin,
  overwrite,
  rebase,
} from '@hashline/core'
import { isInGitFolder } from './disk.ts'
import { isKept, type Transition } from './files.ts'
import { isSameSide } from './known.ts'
import type { Lineage } from './selection.ts'
import { hunkId, notKept, type OpenPart, type Stretch, partsOf, type Texts } from './total.ts'

export interface Clash {
  path: string
  /** 1-based, in the file as it is now. */
  lines?: [first: number, last: number]
  /** The id of the file or hunk, as a total has it. */
  part: string
  message: string
  canOverwrite: boolean
}

export interface Wishes {
  /** Only these files and folders, by their real paths. */
  paths?: readonly string[]
  /** Only these files and hunks, by their ids. */
  parts?: ReadonlySet<string>
  overwrites: boolean
}

/** What is at a path now. Its bytes can be had from the `Texts`. */
export type Looker = (path: string) => Promise<FileSide | undefined>

/** What becomes of one file: `before` is on disk, and `after` is wanted. */
interface Move extends Transition {
  /** The last part that it takes back. */
  part: string
  /** The ids of the files and hunks that it takes back, and of their changes. */
  parts: string[]
  changes: string[]
}

export class RevertPlan {
  readonly clashes: Clash[] = []
  /** Every id of a file or a hunk that it met, and every wished path that held something. */
  readonly metParts = new Set<string>()
  readonly metPaths = new Set<string>()
  isPartial = false
  /** Those that it would remove, but for what else is in them. */
  stayingFolders: string[] = []
  readonly #texts: Texts
  readonly #look: Looker
  readonly #wishes: Wishes
  readonly #moves: Move[] = []
  readonly #folders: Stretch[] = []

  constructor(texts: Texts, look: Looker, wishes: Wishes) {
    this.#texts = texts
    this.#look = look
    this.#wishes = wishes
  }

  get parts(): string[] {
    return this.#moves.flatMap(({ parts }) => parts)
  }

  get changes(): Set<string> {
    return new Set(this.#moves.flatMap(({ changes }) => changes))
  }

  async add(lineage: Lineage): Promise<void> {
    const parts = await partsOf(lineage, this.#texts)
    const names = [
      lineage.path,
      ...parts.flatMap(({ before, after }) => [before?.path ?? [], after?.path ?? []].flat()),
    ]
    const wished = this.#wishes.paths?.filter((path) => names.some((name) => isWithin(name, path)))
    for (const path of wished ?? []) this.metPaths.add(path)
    if (lineage.isFolder) return void this.#folders.push(...parts.toReversed())
    if (!parts.length) return
    if (wished?.length === 0) return void (this.isPartial = true)

    const found = lineage.isDisplaced ? undefined : await this.#look(lineage.path)
    const current = found?.type === 'folder' ? undefined : found
    const move: Move = { before: current, after: current, part: '', parts: [], changes: [] }
    for (const part of parts.toReversed()) await this.#takeBack(await this.#texts.open(part), move, lineage.path)
    this.#moves.push(move)
  }

  /** What to write at each path, once every file has a place. */
  async finish(): Promise<Transition[]> {
    let folders
    do folders = await this.#planFolders()
    while (await this.#holdBlocked(folders))

    const vacated = this.#vacated()
    const files: Transition[] = [...folders.values()]
    for (const { before, after } of this.#moves) {
      const found = after && after.path !== before?.path && !vacated.has(after.path) && (await this.#look(after.path))
      const overwritten = found && found.type !== 'folder' ? found : undefined
      if (before && overwritten) files.push({ before: overwritten })
      files.push({ before: before ?? overwritten, after })
    }
    for (const path of new Set(files.flatMap(({ after }) => (after ? foldersAbove(after.path) : [])))) {
      const isThere = folders.get(path)?.after ?? (await this.#look(path))?.type === 'folder'
      if (!isThere) files.push({ after: { path, type: 'folder' } })
    }
    return files.filter((file) => changesAnything({ ...file, hunks: [] }))
  }

  async #takeBack(part: OpenPart, move: Move, lastPath: string): Promise<void> {
    const { before, after, id } = part
    const hunkIds = part.hunks.map((_, index) => hunkId(part, index))
    for (const met of [id, ...hunkIds]) this.metParts.add(met)
    const wished = this.#wishes.parts
    const chosen = hunkIds.filter((hunk) => !wished || wished.has(id) || wished.has(hunk))
    const isWhole = !wished || wished.has(id) || (chosen.length > 0 && !(before && after))
    if (!isWhole)
      this.isPartial ||=
        chosen.length < hunkIds.length || !chosen.length || before?.path !== after?.path || changesMode(part)
    if (!isWhole && !chosen.length) return

    const current = move.after
    const path = current?.path ?? lastPath
    const clashCount = this.clashes.length
    const gives = (cause: string, canOverwrite = true) =>
      this.#clash({ path, part: id, message: `${path} ${cause}.`, canOverwrite })
    if (!part.old || !part.now) return void this.#clash({ path, part: id, message: notKept(part), canOverwrite: false })
    if (!isKept(current)) return void gives('is too large to keep now, or cannot be read', false)
    if ([path, before?.path ?? ''].some(isInGitFolder))
      return void gives("is git's own, and a revert never writes there", false)

    if (!before) {
      const isAsLeft = !current || (isSameSide(current, after) && current.path === after!.path)
      const cause = !isAsLeft
        ? 'was changed or moved after it was created'
        : current &&
          part.steps[0]!.file.isMovedIn &&
          'was moved here from a place that is not recorded, and may be the only copy'
      if (!cause || gives(cause)) move.after = undefined
    } else if (!current) {
      if (!after || gives('has been deleted since')) move.after = before
    } else if (!after) {
      if (!isSameContent(current, before) && gives('was deleted, but another file has taken its place'))
        move.after = before
    } else {
      let side = await this.#takeBackBytes(part, current, chosen, () => gives('has been changed since'))
      if (isWhole && before.type === 'file' && side.type === 'file' && after.type === 'file' && changesMode(part)) {
        // Only the bits that it changed, so that a later change to the others stays.
        const bits = before.mode! ^ after.mode!
        side = { ...side, mode: ((side.mode ?? after.mode!) & ~bits) | (before.mode! & bits) }
      }
      const isRenamed = isWhole && before.path !== after.path && path !== before.path
      if (isRenamed && (path === after.path || gives('has been moved again since')))
        side = { ...side, path: before.path }
      move.after = side
    }

    const left = new Set(
      this.clashes.slice(clashCount).flatMap((clash) => (this.#wishes.overwrites ? [] : [clash.part])),
    )
    const taken = left.has(id) ? [] : chosen.filter((hunk) => !left.has(hunk))
    move.parts.push(...taken, ...(!left.size && (isWhole || taken.length === hunkIds.length) ? [id] : []))
    move.changes.push(...part.steps.map(({ change }) => change.id))
    move.part = id
  }

  async #takeBackBytes(part: OpenPart, current: FileSide, chosen: string[], gives: () => boolean): Promise<FileSide> {
    const { before, after } = part
    const isAll = chosen.length === part.hunks.length
    const restored = { ...before!, path: current.path, ...(current.type === before!.type && { mode: current.mode }) }
    if (isSameContent(before, after) || isSameContent(current, before)) return current
    if (isAll && isSameContent(current, after)) return restored
    const bytes = (await this.#texts.of(current))!
    if (!part.isText || current.type !== 'file' || isBinary(bytes)) return gives() ? restored : current

    const wished = new Set(chosen)
    const ids = new Map(invertHunks(part.hunks).map((hunk, index) => [hunk, hunkId(part, index)]))
    const revision = {
      before: part.now!,
      after: part.old!,
      hunks: [...ids.keys()].filter((hunk) => wished.has(ids.get(hunk)!)),
    }
    const rebased = rebase(revision, bytes)
    for (const hunk of rebased.clashes) {
      const { start, end } = rebased.locate(hunk)
      const lines: Clash['lines'] = [start + 1, Math.max(start + 1, end)]
      const message = `${current.path}:${[...new Set(lines)].join('-')} has been changed since.`
      this.#clash({ path: current.path, lines, part: ids.get(hunk)!, message, canOverwrite: true })
    }
    const isForced = rebased.clashes.length > 0 && this.#wishes.overwrites
    return this.#texts.with(current, isForced ? overwrite(revision, bytes) : rebased.bytes)
  }

  /** Says whether to go ahead all the same. */
  #clash(clash: Clash): boolean {
    const isOverwritten = clash.canOverwrite && this.#wishes.overwrites
    if (!this.clashes.some(({ message }) => message === clash.message)) this.clashes.push(clash)
    this.isPartial ||= !isOverwritten
    return isOverwritten
  }

  /** A folder that was deleted comes back, and one that was created goes if it is left empty. */
  async #planFolders(): Promise<Map<string, Transition>> {
    const { paths, parts } = this.#wishes
    const staying = new Set(this.#moves.flatMap(({ after }) => (after ? foldersAbove(after.path) : [])))
    const wanted = new Set(this.#moves.flatMap(({ after }) => after?.path ?? []))
    const vacated = this.#vacated()
    const leaving = new Set(vacated)
    const touched = new Set([...wanted, ...staying, ...leaving.values().flatMap(foldersAbove)])
    const planned = new Map<string, Transition>()
    this.stayingFolders = []
    for (const { before, after } of this.#folders) {
      const { path } = (before ?? after)!
      const isWished = !parts && (paths?.some((wished) => isWithin(path, wished)) ?? true)
      if ((!isWished && !touched.has(path)) || isInGitFolder(path)) continue
      const found = await this.#look(path)
      const current = planned.has(path) ? planned.get(path)!.after : found?.type === 'folder' ? found : undefined
      const side = !before
        ? undefined
        : !current
          ? after
            ? undefined
            : before
          : after && current.mode === after.mode
            ? before
            : current
      planned.set(path, { before: found?.type === 'folder' ? found : undefined, after: side })
    }

    for (const [path, { before, after }] of planned) {
      if (before || !after) continue
      if (await this.#obstacleOf([path, ...foldersAbove(path)], vacated)) planned.delete(path)
      else for (const above of foldersAbove(path)) staying.add(above)
    }
    for (const [path, { before, after }] of [...planned].sort(([a], [b]) => b.length - a.length)) {
      if (after) continue
      const goes = before && !staying.has(path) && namesIn(path).every((name) => leaving.has(join(path, name)))
      if (goes) leaving.add(path)
      else planned.delete(path)
      const isNamed = this.stayingFolders.some((inner) => isWithin(inner, path))
      if (before && !goes && !staying.has(path) && !isNamed && !this.isPartial) this.stayingFolders.push(path)
    }
    return planned
  }

  #vacated(): Set<string> {
    return new Set(
      this.#moves.flatMap(({ before, after }) => (before && before.path !== after?.path ? [before.path] : [])),
    )
  }

  /** The first of these paths that must be a folder and holds something else, which stays. */
  async #obstacleOf(folders: readonly string[], vacated: ReadonlySet<string>): Promise<string | undefined> {
    for (const path of folders) {
      const found = await this.#look(path)
      if (found && found.type !== 'folder' && !vacated.has(path)) return path
    }
    return undefined
  }

  /** Keeps files from going where something else is. One that stays may block another, so it says whether any did. */
  async #holdBlocked(folders: ReadonlyMap<string, Transition>): Promise<boolean> {
    const vacated = this.#vacated()
    const claimed = new Set(
      this.#moves.flatMap(({ before, after }) => (after && before?.path === after.path ? [after.path] : [])),
    )
    let isAnyBlocked = false
    for (const move of this.#moves) {
      const { before, after, part } = move
      if (!after || after.path === before?.path) continue
      const { path } = after
      const found = vacated.has(path) ? undefined : await this.#look(path)
      const occupant = found?.type === 'folder' && folders.has(path) && !folders.get(path)!.after ? undefined : found
      if (!before && !claimed.has(path) && occupant && isSameSide(occupant, after)) {
        move.after = undefined
        continue
      }
      const above = foldersAbove(path)
      const obstacle = above.find((folder) => claimed.has(folder)) ?? (await this.#obstacleOf(above, vacated))
      const message = obstacle ? `${obstacle} is no longer a folder.` : `Something else is at ${path} now.`
      const canOverwrite = !obstacle && !claimed.has(path) && occupant?.type !== 'folder' && isKept(occupant)
      const isBlocked =
        (obstacle || occupant || claimed.has(path)) && !this.#clash({ path, part, message, canOverwrite })
      if (!isBlocked) claimed.add(path)
      else {
        move.after = before && { ...after, path: before.path }
        move.parts = before ? move.parts.filter((id) => id !== part) : []
        isAnyBlocked = true
      }
    }
    return isAnyBlocked
  }
}

/** A folder that cannot be listed is not known to be empty. */
function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    return ['.']
  }
}
