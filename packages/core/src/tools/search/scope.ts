import type { Call } from '../../call.ts'
import { abridge, HashlineError } from '../../errors.ts'
import { globFilter, isGlob, segmentsOf } from './glob.ts'

/** Where to search. */
export interface Scope {
  /** An existing file or folder. */
  path: string
  /** Takes a path as the search reports it. */
  wants: (path: string) => boolean
  /** The globs that narrow it, for a message. */
  globs: string[]
}

export async function scopeOf({ fs }: Call, spelled: string, glob?: string): Promise<Scope> {
  let path = spelled
  let handle = await fs.resolve(path)
  let info = await handle.stat()
  const globs = glob?.trim() ? [glob] : []
  const filters = globs.map(globFilter)
  if (!info && isGlob(spelled)) {
    const cut = spelled.slice(0, spelled.search(/[*?[{]/)).search(/[^\\/]*$/)
    const rest = spelled.slice(cut)
    path = spelled.slice(0, cut) || '.'
    globs.push(spelled)
    filters.push(globFilter(cut ? `./${rest.replace(/(?<=^|\/)\*$/, '**')}` : rest))
    handle = await fs.resolve(path)
    info = await handle.stat()
  }
  if (!info || info.type === 'other') {
    const twin = info ? undefined : await handle.twin?.()
    const advice = twin ? `Did you mean ${abridge(twin)}?` : 'Check the path.'
    throw new HashlineError('E_NOT_FOUND', `${abridge(path)} is no file or directory. ${advice}`)
  }

  const isFile = info.type === 'file'
  const [named, real] = [segmentsOf(path), segmentsOf(handle.path ?? handle.key)]
  function wants(reported: string): boolean {
    const names = segmentsOf(reported)
    // A host may report a path in another way than it was asked for.
    const root = [named, real].find((each) => each.every((name, at) => name === names[at])) ?? []
    const place = isFile
      ? { inside: names.slice(-1), roots: [names.slice(0, -1), real.slice(0, -1)] }
      : { inside: names.slice(root.length), roots: [named, real] }
    return filters.every((filter) => filter(place))
  }
  return { path: path.startsWith('-') ? `./${path}` : path, wants: filters.length ? wants : () => true, globs }
}
