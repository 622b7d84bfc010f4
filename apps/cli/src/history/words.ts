// How changes are put to a person.
import { dirname, isAbsolute, relative, sep } from 'node:path'
import { type ChangeNote, type ChangeSet, changesMode, type FileChange, pathOf, sidesOf } from '@hashline/core'
import { identifyShell } from '../identity.ts'
import { visible } from '../streams.ts'

/** A command line may hold a whole file. */
export const keptLabel = (label: string): string => label.slice(0, 1000).toWellFormed()

export interface ListedFile {
  path: string
  status: 'created' | 'deleted' | 'renamed' | 'changed'
  oldPath?: string
  /** Such as `644 → 755`. */
  mode?: string
  /** It was too large, or could not be read, so it cannot be reverted. */
  isKept?: false
}

type Sides = Pick<FileChange, 'before' | 'after'>

export const countOf = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

/** Whether a note means that a call may have changed more than is recorded. */
export const isGap = ({ code }: ChangeNote): boolean => code !== 'head-moved' && code !== 'folder-stays'

export function authorOfShell(): string {
  const { agent } = identifyShell(process.env.HASHLINE_SESSION, process.env)
  return agent === identifyShell(undefined, {}).agent ? 'person' : agent
}

/** From `root` if it is under that, and else whole. */
export function nameUnder(root: string, path: string): string {
  const name = relative(root, path)
  return name.split(sep)[0] === '..' || isAbsolute(name) ? path : name.replaceAll(sep, '/')
}

/** A folder is listed only if nothing in it is. */
export function listedFiles({ files }: Pick<ChangeSet, 'files'>, root: string): ListedFile[] {
  const parents = new Set(files.flatMap(sidesOf).map(({ path }) => dirname(path)))
  const isImplied = (file: FileChange) =>
    !changesMode(file) && sidesOf(file).every(({ type, path }) => type === 'folder' && parents.has(path))
  return files.filter((file) => !isImplied(file)).map((file) => listedFile(file, root))
}

export function listedFile({ before, after }: Sides, root: string): ListedFile {
  const file = { before, after, hunks: [] }
  const path = nameUnder(root, pathOf(file)) + ((after ?? before)!.type === 'folder' ? '/' : '')
  const isRenamed = before && after && before.path !== after.path
  const isUnkept = sidesOf(file).some(({ type, hash }) => type !== 'folder' && !hash)
  return {
    path,
    status: !before ? 'created' : !after ? 'deleted' : isRenamed ? 'renamed' : 'changed',
    ...(isRenamed && { oldPath: nameUnder(root, before.path) }),
    ...(changesMode(file) && { mode: `${before!.mode!.toString(8)} → ${after!.mode!.toString(8)}` }),
    ...(isUnkept && { isKept: false }),
  }
}

export function fileLine({ path, status, oldPath, mode, isKept }: ListedFile): string {
  const remarks = [...(mode ? [`mode ${mode}`] : []), ...(isKept === false ? ['its bytes were not kept'] : [])]
  return visible(
    `  ${status}  ${oldPath ? `${oldPath} → ` : ''}${path}${remarks.length ? ` (${remarks.join(', ')})` : ''}`,
  )
}

/** In local time, to the second. */
export function timeOf(time: number): string {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000)
  return local.toISOString().slice(0, 19).replace('T', ' ')
}

/** The start of a session's UUID is enough to tell it from others. */
export const shortAuthor = (author: string): string => author.replaceAll(/(-[\da-f]{4}){3}-[\da-f]{12}/g, '')

export function shortLabel(label: string): string {
  const line = label.trim().replaceAll(/\s*\n\s*/g, ' ⏎ ')
  return visible(line.length > 110 ? `${line.slice(0, 109).toWellFormed()}…` : line)
}
